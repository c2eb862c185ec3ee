// The part of report.h that prints for programs.
#include <cmath>
#include <nlohmann/json.hpp>

#include "judge/report/report.h"
#include "judge/report/terminal.h"

namespace wsjudge {
namespace {

double milliseconds(double seconds) { return std::round(seconds * 1e7) / 1e4; }

double megabytes(std::size_t bytes) {
  constexpr double kTenths = 10.0 / (1 << 20);
  return std::round(static_cast<double>(bytes) * kTenths) / 10;
}

Json hints_json(const std::vector<Hint>& hints) {
  Json list = Json::array();
  for (const Hint& hint : hints) list.push_back({{"kind", hint.kind}, {"text", hint.text}});
  return list;
}

Json case_json(const CaseResult& one) {
  const CasePtr& test = one.found.test;
  return {{"name", one.found.name},
          {"verdict", name_of(one.verdict)},
          {"expected", test && test->bound().expected ? test->expected() : Json()},
          {"actual", one.answer ? test->actual(*one.answer) : Json()},
          {"time_ms", milliseconds(one.seconds)},
          {"message", one.message},
          {"file", one.found.file},
          {"line", one.found.number == 0 ? Json() : Json(one.found.place.line)}};
}

// Its inputs by name, and then the expected answer.
Json counterexample_json(const TestCase& test) {
  Json fields = Json::object();
  for (std::size_t i = 0; i < test.inputs().size(); ++i) {
    const std::string name = test.problem().contract().input_name(i);
    fields[name == "expected" ? "parameter expected" : name] = *test.inputs()[i];
  }
  fields["expected"] = test.bound().expected ? test.expected() : Json();
  return fields;
}

Json last_call_json(const Calls& calls) {
  return calls.empty() ? Json() : counterexample_json(*calls.back());
}

Json earlier_calls_json(const Calls& calls) {
  Json earlier = Json::array();
  for (std::size_t i = 0; i + 1 < calls.size(); ++i)
    earlier.push_back(counterexample_json(*calls[i]));
  return earlier;
}

Json timings_json(const std::vector<Timing>& timings) {
  Json list = Json::array();
  for (const Timing& timing : timings) {
    const bool has_time = timing.verdict == Verdict::kAC || timing.verdict == Verdict::kTLE;
    list.push_back({{"name", timing.family},
                    {"verdict", name_of(timing.verdict)},
                    {"time_ms", has_time ? Json(milliseconds(timing.seconds)) : Json()},
                    {"beaten", timing.beaten}});
  }
  return list;
}

Json idea_json(const NextIdea& idea) {
  return {{"family", idea.family},   {"idea", idea.name},   {"text", idea.text},
          {"example", idea.picture}, {"file", idea.manual}, {"section", idea.section}};
}

}  // namespace

// In ASCII; bytes that are not UTF-8, as in a print or a file name, become U+FFFD.
void print_json(const Json& document) {
  print_lines(document.dump(-1, ' ', true, Json::error_handler_t::replace));
}

void print_json(const RunResult& result) {
  const Calls calls = result.suite_failure ? result.suite_failure->counterexample.calls : Calls();
  Json document = {{"verdict", name_of(result.verdict())},
                   {"message", result.suite_time_out ? describe_time_out(*result.suite_time_out)
                                                     : result.compile_error},
                   {"solution", result.solution},
                   {"method", result.method.empty() ? Json() : Json(result.method)},
                   {"not_run", result.not_run},
                   {"passed", result.count(Verdict::kAC)},
                   {"total", result.total()},
                   {"stopped", result.stopped},
                   {"memory_mb", megabytes(result.peak_bytes)},
                   {"warnings", result.warnings},
                   {"hints", hints_json(result.hints)},
                   {"counterexample", last_call_json(calls)},
                   {"earlier", earlier_calls_json(calls)},
                   {"cases", Json::array()}};
  Json& cases = document["cases"];
  for (const CaseResult& one : result.cases) cases.push_back(case_json(one));
  print_json(document);
}

void print_json(const StressResult& result) {
  const Calls calls = result.counterexample ? result.counterexample->calls : Calls();
  print_json(Json{{"verdict", name_of(result.verdict)},
                  {"message", result.message},
                  {"solution", result.solution},
                  {"method", result.method.empty() ? Json() : Json(result.method)},
                  {"seed", result.seed},
                  {"tried", result.tried},
                  {"rejected", result.rejected},
                  {"unread", result.coverage.value_or(Coverage()).unread},
                  {"time_ms", milliseconds(result.seconds)},
                  {"counterexample", last_call_json(calls)},
                  {"earlier", earlier_calls_json(calls)},
                  {"warnings", result.warnings},
                  {"hints", hints_json(result.hints)}});
}

void print_json(const SpeedResult& result) {
  Json ladder = Json::array();
  for (const Rung& rung : result.ladder)
    ladder.push_back({{"level", rung.level}, {"families", timings_json(rung.timings)}});
  print_json(Json{{"verdict", name_of(result.verdict)},
                  {"message", result.message},
                  {"solution", result.solution},
                  {"level", result.level.empty() ? Json() : Json(result.level)},
                  {"passed", result.passed},
                  {"total", result.total},
                  {"warnings", result.warnings},
                  {"hints", hints_json(result.hints)},
                  {"next", result.next ? idea_json(*result.next) : Json()},
                  {"families", timings_json(result.timings)},
                  {"ladder", std::move(ladder)}});
}

void print_error(const std::string& message, bool json, const std::string& solution) {
  print_note(message);
  if (!json) return;
  print_json(Json{{"verdict", name_of(Verdict::kBAD)},
                  {"message", message},
                  {"solution", solution},
                  {"passed", 0},
                  {"total", 0},
                  {"warnings", Json::array()},
                  {"hints", Json::array()},
                  {"cases", Json::array()},
                  {"seed", nullptr},
                  {"tried", 0},
                  {"counterexample", nullptr}});
}

}  // namespace wsjudge
