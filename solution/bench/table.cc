#include "solution/bench/table.h"

#include <algorithm>
#include <cmath>
#include <iomanip>
#include <sstream>

namespace word_search::bench {
namespace {

// Three significant digits, or more where they stand before the point.
std::string number(double value) {
  std::ostringstream text;
  text << std::fixed << std::setprecision(value < 10 ? 2 : value < 100 ? 1 : 0) << value;
  return text.str();
}

std::string duration(double seconds) {
  if (seconds == 0) return "-";
  if (seconds < 1e-3) return number(seconds * 1e6) + " us";
  return seconds < 1 ? number(seconds * 1e3) + " ms" : number(seconds) + " s";
}

std::string whole(double value) { return std::to_string(std::lround(value)); }

}  // namespace

bool Table::ReportContext(const Context& /*context*/) {
  print_line({"workload", "cases", "ours", "slowest", "heap", "in-place", "pruned", "speed-up"});
  return true;
}

void Table::ReportRuns(const std::vector<Run>& runs) {
  for (const Run& run : runs) {
    if (run.run_type != Run::RT_Iteration) continue;
    const std::string& name = run.run_name.function_name;
    const std::size_t slash = name.rfind('/');
    if (name.substr(0, slash) != workload_) print_row();
    workload_ = name.substr(0, slash);
    Cell& cell =
        cells_[std::ranges::find(kSolverNames, name.substr(slash + 1)) - kSolverNames.begin()];
    const double seconds = run.real_accumulated_time / static_cast<double>(run.iterations);
    if (cell.counters.empty() || seconds < cell.seconds) cell = {seconds, run.counters};
  }
}

void Table::Finalize() { print_row(); }

void Table::print_row() {
  if (workload_.empty()) return;
  std::array<std::string, 3> totals;
  double cases = 0, best = INFINITY;
  bool best_is_capped = false;
  for (std::size_t i = 0; i < cells_.size(); ++i) {
    auto& [seconds, counters] = cells_[i];
    const double capped = counters["capped"], crashed = counters["crashed"];
    cases = std::max(cases, counters["cases"].value);
    totals[i] = crashed > 0  ? whole(crashed) + " crashed"
                : capped > 0 ? "> " + duration(seconds) + ", " + whole(capped) + " capped"
                             : duration(seconds);
    if (i > 0 && crashed == 0 && seconds > 0 && seconds < best) {
      best = seconds;
      best_is_capped = capped > 0;
    }
  }
  auto& [seconds, ours] = cells_[0];
  const bool comparable = seconds > 0 && best < INFINITY && ours["capped"] + ours["crashed"] == 0;
  print_line({workload_, whole(cases), totals[0], duration(ours["slowest"]),
              ours["heap"] > 0 ? number(ours["heap"] / 1e6) + " MB" : "-", totals[1], totals[2],
              comparable ? (best_is_capped ? "> " : "") + number(best / seconds) + "x" : "-"});
  cells_ = {};
}

void Table::print_line(const std::array<std::string, 8>& texts) {
  constexpr std::array kWidths{25, 5, 18, 8, 8, 19, 19, 9};
  std::ostream& out = GetOutputStream();
  out << std::left << std::setw(kWidths[0]) << texts[0] << std::right;
  for (std::size_t i = 1; i < texts.size(); ++i) out << ' ' << std::setw(kWidths[i]) << texts[i];
  out << std::endl;
}

}  // namespace word_search::bench
