// The part of report.h that prints for programs.
#include <cmath>

#include "judge/base/terminal.h"
#include "judge/report/report.h"

namespace wsjudge {
namespace {

double milliseconds(double seconds) { return std::round(seconds * 1e7) / 1e4; }

double megabytes(std::size_t bytes) {
  constexpr double kTenths = 10.0 / kMegabyte;
  return std::round(static_cast<double>(bytes) * kTenths) / 10;
}

Json or_null(const std::string& text) { return text.empty() ? Json() : Json(text); }
Json or_null(const Value& value) { return value ? *value : Json(); }

// Its inputs by name, and then the expected answer.
Json call_json(const TestCase& test, const Problem& problem) {
  Json fields;
  for (std::size_t i = 0; i < test.inputs.size(); ++i) {
    const std::string& name = problem.input_name(i);
    fields[name == "expected" ? "parameter expected" : name] = *test.inputs[i];
  }
  fields["expected"] = or_null(test.expected);
  return fields;
}

Json timings_json(const Rung& rung) {
  Json list = Json::array();
  for (const Timing& timing : rung.timings) {
    const bool has_time = timing.verdict == Verdict::kAC || timing.verdict == Verdict::kTLE;
    list.push_back({{"name", timing.family},
                    {"verdict", name_of(timing.verdict)},
                    {"time_ms", has_time ? Json(milliseconds(timing.seconds)) : Json()},
                    {"beaten", timing.beaten}});
  }
  return list;
}

// Prints what every document has, with the command's own fields.
void print_document(const Result& result, const Json& own_fields) {
  Json document = {{"verdict", name_of(result.verdict)}, {"message", result.message},
                   {"solution", result.solution},        {"method", or_null(result.method)},
                   {"warnings", result.warnings},        {"hints", Json::array()},
                   {"counterexample", nullptr},          {"earlier", Json::array()}};
  for (const Hint& hint : result.hints)
    document["hints"].push_back({{"kind", hint.kind}, {"text", hint.text}});
  if (const std::optional<CaseResult>& failure = result.counterexample) {
    document["counterexample"] = call_json(failure->test, *result.problem);
    for (const TestCase& call : failure->earlier)
      document["earlier"].push_back(call_json(call, *result.problem));
  }
  // A command that could not do its work has the counts of `stress` too, as it may have been that.
  if (result.verdict == Verdict::kBAD)
    document.update({{"seed", nullptr}, {"tried", 0}, {"rejected", 0}, {"time_ms", 0}});
  document.update(own_fields);
  print_lines(ascii_line(document));
}

}  // namespace

void print_json(const RunResult& result) {
  Json cases = Json::array();
  for (const CaseResult& one : result.cases) {
    const TestCase& test = one.test;
    const Outcome& outcome = one.outcome;
    cases.push_back(
        {{"name", test.name},
         {"verdict", name_of(outcome.verdict)},
         {"expected", or_null(test.expected)},
         {"actual", outcome.answer.empty() ? Json() : result.problem->actual(test, outcome.answer)},
         {"time_ms", milliseconds(outcome.seconds)},
         {"message", one.message},
         {"file", test.file},
         {"line", test.line ? Json(*test.line) : Json()}});
  }
  print_document(result, {{"not_run", result.not_run},
                          {"passed", result.count(Verdict::kAC)},
                          {"total", result.total()},
                          {"stopped", result.stopped},
                          {"memory_mb", megabytes(result.peak_bytes)},
                          {"cases", std::move(cases)}});
}

void print_speed_json(const RunResult& result) {
  Json ladder = Json::array();
  for (const Rung& rung : result.ladder)
    ladder.push_back({{"level", rung.level}, {"families", timings_json(rung)}});

  Json next;
  if (const std::optional<NextIdea>& idea = result.next) {
    next = {{"family", idea->family},   {"idea", idea->name},   {"text", idea->text},
            {"example", idea->picture}, {"file", idea->manual}, {"section", idea->section}};
  }

  const CaseResult* const failure = result.leading_failure();
  print_document(result, {{"message", failure ? failure->message : result.message},
                          {"passed", result.count(Verdict::kAC)},
                          {"total", result.total()},
                          {"level", or_null(result.rung.level)},
                          {"next", next},
                          {"families", timings_json(result.rung)},
                          {"ladder", ladder}});
}

void print_json(const StressResult& result) {
  print_document(
      result, {{"message", result.counterexample ? result.counterexample->message : result.message},
               {"seed", result.seed},
               {"tried", result.tried},
               {"rejected", result.rejected},
               {"unread", result.coverage.unread},
               {"time_ms", milliseconds(result.seconds)}});
}

}  // namespace wsjudge
