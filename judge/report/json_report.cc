// The part of report.h that prints for programs.
#include <cmath>
#include <nlohmann/json.hpp>

#include "judge/report/report.h"
#include "judge/report/terminal.h"

namespace wsjudge {
namespace {

using Json = nlohmann::ordered_json;

Json parsed(const std::string& text) { return text.empty() ? Json() : Json::parse(text); }

double milliseconds(double seconds) { return std::round(seconds * 1e7) / 1e4; }

// In ASCII; bytes that are not UTF-8, as in a print or a file name, become U+FFFD.
void print(const Json& document) {
  print_lines(document.dump(-1, ' ', true, Json::error_handler_t::replace));
}

}  // namespace

void print_json(const RunReport& report) {
  Json cases = Json::array();
  for (const CaseReport& c : report.cases) {
    cases.push_back({{"name", c.name},
                     {"verdict", name_of(c.verdict)},
                     {"expected", parsed(c.expected)},
                     {"actual", parsed(c.actual)},
                     {"time_ms", milliseconds(c.seconds)},
                     {"message", c.message},
                     {"file", c.file},
                     {"line", c.line == 0 ? Json() : Json(c.line)}});
  }
  print({{"verdict", name_of(report.verdict())},
         {"message", report.compile_error},
         {"solution", report.solution},
         {"not_run", report.not_run},
         {"cases", std::move(cases)}});
}

void print_json(const StressReport& report) {
  Json earlier = Json::array();
  for (std::size_t i = 0; i + 1 < report.calls.size(); ++i) {
    earlier.push_back(parsed(report.calls[i]));
  }
  print({{"verdict", name_of(report.verdict)},
         {"message", report.message},
         {"solution", report.solution},
         {"seed", report.seed},
         {"tried", report.tried},
         {"time_ms", milliseconds(report.seconds)},
         {"counterexample", parsed(report.calls.empty() ? "" : report.calls.back())},
         {"earlier", std::move(earlier)}});
}

void print_error(const std::string& message, bool json) {
  print_note(message);
  if (!json) return;
  print({{"verdict", name_of(Verdict::kBAD)},
         {"message", message},
         {"cases", Json::array()},
         {"seed", nullptr},
         {"tried", 0},
         {"counterexample", nullptr}});
}

}  // namespace wsjudge
