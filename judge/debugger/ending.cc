#include "judge/debugger/ending.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "judge/debugger/call_tree.h"

namespace wsjudge {
namespace {

constexpr std::size_t kWidestHeadline = 76;  // The verdict stands before it.

TraceEnding answer_ending(Verdict verdict, const Json& got, const Value& expected) {
  if (!expected) return {.headline = "got " + shown(got)};
  const std::string line = fmt::format("expected {}, got {}", shown(*expected), shown(got));
  if (line.size() <= kWidestHeadline) return {verdict, line};
  return {verdict, "expected " + shown(*expected), "got      " + shown(got)};
}

}  // namespace

TraceEnding trace_ending(const Outcome& outcome, const Value& got, const Value& expected,
                         const std::optional<Halt>& halt) {
  if (!outcome.answered()) {
    const std::size_t end = std::min(outcome.cause.find('\n'), outcome.cause.size());
    return {outcome.verdict, outcome.cause.substr(0, end),
            outcome.cause.substr(std::min(end + 1, outcome.cause.size()))};
  }
  TraceEnding ending = answer_ending(outcome.verdict, *got, expected);
  if (halt) {
    if (!ending.details.empty()) ending.details += '\n';
    ending.details += fmt::format(
        "That is the answer of an ordinary run. The traced build is not optimised, and it {}.",
        ran_out_of_time(*halt) ? "was too slow to finish"
                               : "crashed, most often for lack of stack");
  }
  return ending;
}

}  // namespace wsjudge
