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
  if (halt && !ran_out_of_time(*halt)) {
    return {Verdict::kRE, "it crashed here, though an optimised build answers " + shown(*got),
            "That points to undefined behaviour, or to a very deep recursion."};
  }
  return answer_ending(outcome.verdict, *got, expected);
}

}  // namespace wsjudge
