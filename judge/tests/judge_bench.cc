// Measures scripts/judge beside what a user would otherwise do. The two take turns within one run,
// and the table gives the median of each.
#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <functional>
#include <nlohmann/json.hpp>
#include <numeric>
#include <stdexcept>

#include "judge/base/clock.h"
#include "judge/process/child.h"
#include "judge/tests/invocation.h"
#include "judge/tests/samples.h"

namespace wsjudge {
namespace {

constexpr const char* kJudge = WS_SOURCE_DIR "/scripts/judge";
constexpr const char* kRow = "{:<40}{:>12}{:>12}{:>10}  {}";

// A folder with a plain right solution in mine.cpp, which the judge has compiled.
class Desk {
 public:
  Desk() {
    edit();
    run({kJudge, "mine.cpp"});
  }

  fs::path path(const std::string& name) const { return folder_.path() / name; }

  std::string edit(const std::string& statements = "") {
    ++edits_;
    std::string source = solution_with(fmt::format("{} // Edit {}", statements, edits_));
    write_file(path("mine.cpp"), source);
    return source;
  }

  Result run(const std::vector<std::string>& words, int status = 0) const {
    const Launch launch = {folder_.path(),
                           {{"XDG_CACHE_HOME", path("cache")}, {"CXX", ""}, {"CXXFLAGS", ""}}};
    Result result = Invocation(words, launch).wait();
    if (result.status != status) throw std::runtime_error(result.out + result.err);
    return result;
  }

 private:
  TempDir folder_{fs::temp_directory_path()};
  int edits_ = 0;
};

double median(std::vector<double> values) {
  std::ranges::sort(values);
  return values[values.size() / 2];
}

void compare(benchmark::State& state, const std::string& name, const std::function<Result()>& ours,
             const std::string& baseline_name, const std::function<Result()>& baseline) {
  std::vector<double> our_ms;
  std::vector<double> baseline_ms;
  while (state.KeepRunning()) {
    const double start = now();
    ours();
    const double middle = now();
    baseline();
    our_ms.push_back((middle - start) * 1000);
    baseline_ms.push_back((now() - middle) * 1000);
  }
  state.SetLabel(fmt::format(kRow, name, fmt::format("{:.0f} ms", median(our_ms)),
                             fmt::format("{:.0f} ms", median(baseline_ms)),
                             fmt::format("{:.1f}x", median(baseline_ms) / median(our_ms)),
                             baseline_name));
}

void pairs(benchmark::State& state, Desk* desk) {
  const std::string folder = std::to_string(state.range(0));
  fs::create_directory(desk->path(folder));
  for (int i = 0; i < state.range(0); ++i) {
    const std::string stem = desk->path(folder) / std::to_string(i);
    write_file(stem + ".in", input_for(i % 2 == 0 ? "SEE" : "ABCB"));
    write_file(stem + ".out", i % 2 == 0 ? "true\n" : "false\n");
  }
  const auto judge = [&] { return desk->run({kJudge, "mine.cpp", folder}); };
  judge();
  const char* const loop = R"(for file in "$1"/*.in; do "$0" <"$file"; done)";
  compare(state, folder + " pairs", judge, "a shell loop of empty programs", [&] {
    return desk->run({"sh", "-c", loop, find_program("true"), folder});
  });
}

struct EditRow {
  const char* name;
  const char* statements;  // That the solution begins with.
  bool whole_suite;
  bool sanitized_baseline;
};
constexpr const char* kSlowAndWrong =
    "this_thread::sleep_for(10us * board.size() * board[0].size() * word.size());"
    "if (word.size() == 1) return false;";
constexpr std::array kEditRows = {
    EditRow{"edit to a failing verdict, examples", "if (word.size() > 3) return true;", false,
            false},
    EditRow{"edit to a slow attempt's WA and hint", kSlowAndWrong, true, true},
    EditRow{"edit to a pass, examples", "", false, true},
    EditRow{"edit to a pass, default suite", "", true, true}};

void edit(benchmark::State& state, Desk* desk) {
  const EditRow& row = kEditRows.at(state.range(0));
  std::vector<std::string> words = {kJudge, "mine.cpp"};
  if (!row.whole_suite) words.emplace_back(WS_SOURCE_DIR "/testcases/examples");
  write_file(desk->path("plain.cpp"),
             "#include <bits/stdc++.h>\nusing namespace std;\n" + desk->edit(row.statements) +
                 "int main(int, char** v) { vector<vector<char>> b(1, {*v[0]});\n"
                 "  return Solution().exist(b, v[0]); }\n");
  const auto edit_and_judge = [&] {
    desk->edit(row.statements);
    return desk->run(words, row.statements[0] == '\0' ? 0 : 1);
  };
  std::vector<std::string> compiler = {"g++", "-O2", "plain.cpp", "-o", "plain"};
  if (row.sanitized_baseline) compiler.emplace_back("-fsanitize=address,undefined");
  compare(state, row.name, edit_and_judge,
          row.sanitized_baseline ? "g++ -O2 with sanitizers" : "g++ -O2",
          [&] { return desk->run(compiler); });
}

void stress(benchmark::State& state, Desk* desk) {
  desk->edit();
  while (state.KeepRunning()) {
    const nlohmann::json run = nlohmann::json::parse(
        desk->run({kJudge, "stress", "mine.cpp", "--seed", "1", "--json"}).out);
    const double rate = run["tried"].get<double>() / run["time_ms"].get<double>() * 1000;
    state.SetLabel(fmt::format("{:<40}{:>12.0f}", "stress, cases a second", rate));
  }
}

// A job that has no baseline.
void time_alone(benchmark::State& state, const std::string& name,
                const std::function<Result()>& job) {
  std::vector<double> milliseconds;
  while (state.KeepRunning()) {
    const double start = now();
    job();
    milliseconds.push_back((now() - start) * 1000);
  }
  state.SetLabel(fmt::format("{:<40}{:>9.0f} ms", name, median(milliseconds)));
}

void million_integers(benchmark::State& state, Desk* desk) {
  constexpr int kCount = 1'000'000;
  std::vector<int> numbers(kCount);
  std::iota(numbers.begin(), numbers.end(), 0);
  write_file(desk->path("numbers.in"), nlohmann::json(numbers).dump());
  fs::copy_file(desk->path("numbers.in"), desk->path("numbers.out"));
  write_file(desk->path("echo.cpp"), "vector<int> echo(vector<int>& numbers) { return numbers; }");
  const auto judge = [&] { return desk->run({kJudge, "echo.cpp", "numbers.in"}); };
  judge();
  time_alone(state, "a million integers in and out", judge);
}

void large_board(benchmark::State& state, Desk* desk) {
  constexpr int kSide = 1000;
  const std::vector board(kSide, std::vector<std::string>(kSide, "A"));
  write_file(desk->path("large.in"), nlohmann::json(board).dump() + "\n\"AAA\"\n");
  write_file(desk->path("large.out"), "true\n");
  const auto judge = [&] { return desk->run({kJudge, "mine.cpp", "large.in"}); };
  judge();
  time_alone(state, "a 1000x1000 board", judge);
}

// In a copy of the kit that was never built, with an empty cache.
void first_run(benchmark::State& state) {
  const TempDir copy(fs::temp_directory_path());
  for (const char* name : {"CMakeLists.txt", "judge", "scripts", "solution", "testcases"})
    fs::copy(fs::path(WS_SOURCE_DIR) / name, copy.path() / name, fs::copy_options::recursive);
  const Launch launch = {copy.path(), {{"XDG_CACHE_HOME", copy.path() / "cache"}, {"CXX", ""}}};
  time_alone(state, "a first scripts/judge", [&] {
    Result result = Invocation({copy.path() / "scripts/judge"}, launch).wait();
    if (result.status != 0) throw std::runtime_error(result.out + result.err);
    return result;
  });
}

class Table : public benchmark::BenchmarkReporter {
  bool ReportContext(const Context& /*context*/) override {
    GetOutputStream() << fmt::format(kRow, "job", "judge", "baseline", "speed-up", "over\n");
    return true;
  }
  void ReportRuns(const std::vector<Run>& runs) override {
    for (const Run& run : runs) {
      if (run.run_type == Run::RT_Iteration) GetOutputStream() << run.report_label << std::endl;
    }
  }
};

}  // namespace
}  // namespace wsjudge

int main(int argc, char** argv) try {
  using namespace wsjudge;
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  Desk desk;
  benchmark::RegisterBenchmark("pairs", pairs, &desk)->Arg(1000)->Iterations(9);
  benchmark::RegisterBenchmark("pairs", pairs, &desk)->Arg(10000)->Iterations(3);
  benchmark::RegisterBenchmark("edit", edit, &desk)
      ->DenseRange(0, kEditRows.size() - 1)
      ->Iterations(5);
  benchmark::RegisterBenchmark("stress", stress, &desk)->Iterations(1);
  benchmark::RegisterBenchmark("integers", million_integers, &desk)->Iterations(3);
  benchmark::RegisterBenchmark("board", large_board, &desk)->Iterations(3);
  benchmark::RegisterBenchmark("first", first_run)->Iterations(1);
  Table table;
  return benchmark::RunSpecifiedBenchmarks(&table) == 0 ? 2 : 0;
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
