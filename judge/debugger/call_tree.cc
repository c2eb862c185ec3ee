#include "judge/debugger/call_tree.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <csignal>
#include <map>
#include <nlohmann/json.hpp>
#include <set>
#include <utility>

#include "judge/debugger/value_text.h"

namespace wsjudge {
namespace {

constexpr std::size_t kIndentPerCall = 2;
constexpr std::string_view kGap = "  ";

// Empty if every call is shown.
std::string cut_line(const Recording& recording) {
  const std::size_t counted = recording.calls_counted;
  if (counted > kCallsRecorded) {
    return fmt::format("... cut after {} of {}{} calls\n", kCallsRecorded,
                       recording.has_more_calls ? "more than " : "", counted);
  }
  if (!recording.has_more_calls) return "";
  return fmt::format("... cut after {} calls, as the next is more than {} deep\n", counted,
                     kDeepestCall);
}

class TreeWriter {
 public:
  TreeWriter(const Recording& recording, std::size_t columns)
      : recording_(recording), columns_(columns) {}

  std::string text() {
    for (const std::size_t root : recording_.roots) write_tree(recording_.calls[root]);
    text_ += cut_line(recording_);
    if (recording_.halt && recording_.halt->call && !is_halt_marked_)
      write_call(recording_.calls[*recording_.halt->call]);
    return text_;
  }

 private:
  // What the nearest caller had at this address, or else under this name.
  const Variable* callers_view(const Variable& variable) const {
    for (auto caller = callers_.rbegin(); caller != callers_.rend(); ++caller) {
      const Variable* namesake = nullptr;
      for (const auto* variables : {&(*caller)->arguments, &(*caller)->surroundings}) {
        for (const Variable& theirs : *variables) {
          if (theirs.value->type() != variable.value->type()) continue;
          if (variable.address != 0 && theirs.address == variable.address) return &theirs;
          if (namesake == nullptr && theirs.name == variable.name) namesake = &theirs;
        }
      }
      if (namesake != nullptr) return namesake;
    }
    return nullptr;
  }

  // Null if it has not been seen before. Another object's member of that name is another variable.
  Value earlier_surrounding(const Variable& variable) {
    const Variable* theirs = callers_view(variable);
    if (theirs != nullptr && theirs->address == variable.address) return theirs->value;
    return std::exchange(outermost_surroundings_[{variable.name, variable.address}],
                         variable.value);
  }

  // Null if it has not been seen before. It may be a copy of what the caller had.
  Value earlier_argument(const Variable& variable) {
    if (const Variable* theirs = callers_view(variable)) return theirs->value;
    return std::exchange(outermost_arguments_[variable.name], variable.value);
  }

  // A size that the caller has set is told to its first callee, and not to each.
  bool repeats_sibling(const Variable& variable) {
    const TracedCall* const caller = callers_.empty() ? nullptr : callers_.back();
    const Value told = std::exchange(siblings_values_[{caller, variable.name}], variable.value);
    return !variable.value->is_array() && told && *told == *variable.value;
  }

  bool is_callers_string(const Variable& variable) const {
    const Variable* theirs = variable.value->is_string() ? callers_view(variable) : nullptr;
    return theirs != nullptr && theirs->address == variable.address &&
           *theirs->value == *variable.value;
  }

  static void add_text(const Variable& variable, std::vector<std::string>& texts) {
    const std::optional<std::string> text = value_text(*variable.value);
    if (text)
      texts.push_back(variable.name + '=' + *text + (variable.is_corner ? " (rest 0)" : ""));
  }

  std::string head_of(const TracedCall& call) const {
    std::vector<std::string> texts;
    for (const Variable& argument : call.arguments) {
      if (!argument.value->is_array() && !is_callers_string(argument)) add_text(argument, texts);
    }
    return fmt::format("{}({})", call.name, fmt::join(texts, ", "));
  }

  std::string end_of(const TracedCall& call) const {
    switch (call.end) {
      case TracedCall::End::kReturned:
        return call.result ? " -> " + value_text(*call.result).value_or("{...}") : "";
      case TracedCall::End::kThrew:
        return " threw";
      case TracedCall::End::kHalted:
        return fmt::format("  <- {} line {}",
                           ran_out_of_time(*recording_.halt) ? "still running at" : "crashed at",
                           recording_.halt->line);
      default:
        return " ...";
    }
  }

  std::vector<std::string> changes_of(const TracedCall& call) {
    std::vector<std::string> texts;
    std::set<std::string> names;  // An argument hides a member, and a member hides a global.
    for (const Variable& argument : call.arguments) {
      names.insert(argument.name);
      if (!argument.value->is_array()) continue;
      const Value earlier = earlier_argument(argument);
      if (callers_.empty() || !earlier || *earlier != *argument.value) add_text(argument, texts);
    }
    for (const Variable& variable : call.surroundings) {
      const bool is_passed_too =
          variable.value->is_array() &&
          std::ranges::count(call.arguments, variable.address, &Variable::address) != 0;
      if (!names.insert(variable.name).second || is_passed_too) continue;
      const Value earlier = earlier_surrounding(variable);
      const bool is_repeated = repeats_sibling(variable);
      if (earlier && *earlier != *variable.value && !is_repeated) add_text(variable, texts);
    }
    return texts;
  }

  std::string indent() const { return std::string(callers_.size() * kIndentPerCall, ' '); }

  void write_call(const TracedCall& call) {
    std::string line = indent() + head_of(call) + end_of(call);
    for (const std::string& change : changes_of(call)) {
      if (line.size() + kGap.size() + change.size() > columns_) {
        text_ += line + '\n';
        line = indent() + "  |";
      }
      line.append(kGap).append(change);
    }
    text_ += line + '\n';
    if (call.end == TracedCall::End::kHalted) is_halt_marked_ = true;
  }

  void write_tree(const TracedCall& call) {
    write_call(call);
    callers_.push_back(&call);
    for (const std::size_t callee : call.callees) write_tree(recording_.calls[callee]);
    callers_.pop_back();
  }

  const Recording& recording_;
  std::size_t columns_;
  std::string text_;
  std::vector<const TracedCall*> callers_;
  std::map<std::string, Value> outermost_arguments_;
  std::map<std::pair<std::string, std::uint64_t>, Value> outermost_surroundings_;
  std::map<std::pair<const TracedCall*, std::string>, Value> siblings_values_;
  bool is_halt_marked_ = false;
};

}  // namespace

std::string call_tree(const Recording& recording, std::size_t columns) {
  return TreeWriter(recording, columns).text();
}

bool ran_out_of_time(const Halt& halt) { return halt.signal == SIGXCPU; }

}  // namespace wsjudge
