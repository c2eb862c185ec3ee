#include "judge/debugger/recording.h"

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>

#include "judge/base/text.h"

namespace wsjudge {
namespace {

std::vector<Variable> variables_of(const Json& list) {
  std::vector<Variable> variables;
  for (const Json& item : list)
    variables.push_back(
        {item.at("name"), item.at("address"), make_value(item.at("value")), item.at("is_corner")});
  return variables;
}

class EventReader {
 public:
  explicit EventReader(const std::vector<Definition>& definitions) : definitions_(definitions) {}

  void take(const Json& event) {
    const std::string kind = event.at("event");
    if (kind == "start") recording_.has_started = true;
    if (kind == "call") take_call(event);
    if (kind == "return") take_return(event);
    if (kind == "signal") take_signal(event);
    if (kind == "end") {
      recording_.has_ended = true;
      recording_.calls_counted = event.at("calls");
      recording_.has_more_calls = event.at("has_more_calls");
    }
  }

  const Recording& recording() const { return recording_; }

 private:
  struct OpenCall {
    std::size_t index;
    std::uint64_t frame;
  };

  // Of the lambdas that share a line, it is the one that has these parameters.
  const Definition& definition_of(const Json& call) const {
    const std::vector<std::size_t> candidates = call.at("definitions");
    const auto fits = [&](std::size_t candidate) {
      return std::ranges::all_of(call.at("arguments"), [&](const Json& argument) {
        return definitions_.at(candidate).head_words.contains(argument.at("name"));
      });
    };
    const auto found = std::ranges::find_if(candidates, fits);
    return definitions_.at(found != candidates.end() ? *found : candidates.at(0));
  }

  std::size_t add(const Json& call) {
    const Definition& definition = definition_of(call);
    TracedCall traced = {.name = definition.name, .arguments = variables_of(call.at("arguments"))};
    // As a constructor begins, the members hold nothing yet.
    if (!definition.is_constructor) traced.surroundings = variables_of(call.at("surroundings"));
    recording_.calls.push_back(std::move(traced));
    return recording_.calls.size() - 1;
  }

  // The thread's open calls, less those that are deeper than this frame: an exception ended them.
  std::vector<OpenCall>& unwind(const Json& event, std::uint64_t frame) {
    std::vector<OpenCall>& stack = stacks_[event.at("thread")];
    for (; !stack.empty() && stack.back().frame < frame; stack.pop_back())
      recording_.calls[stack.back().index].end = TracedCall::End::kThrew;
    return stack;
  }

  // The call that the event is about, which is then no longer open.
  std::optional<std::size_t> close(const Json& event) {
    const std::uint64_t frame = event.at("frame");
    std::vector<OpenCall>& stack = unwind(event, frame);
    if (stack.empty() || stack.back().frame != frame) return std::nullopt;
    const std::size_t index = stack.back().index;
    stack.pop_back();
    return index;
  }

  void take_call(const Json& event) {
    const std::uint64_t frame = event.at("frame");
    std::vector<OpenCall>& stack = unwind(event, frame + 1);
    const std::size_t index = add(event);
    auto& siblings =
        stack.empty() ? recording_.roots : recording_.calls[stack.back().index].callees;
    siblings.push_back(index);
    stack.push_back({index, frame});
    ++recording_.calls_counted;
  }

  void take_return(const Json& event) {
    const std::optional<std::size_t> index = close(event);
    if (!index) return;
    TracedCall& call = recording_.calls[*index];
    call.end = TracedCall::End::kReturned;
    if (event.contains("result")) call.result = make_value(event.at("result"));
  }

  void take_signal(const Json& event) {
    Halt& halt = recording_.halt.emplace(Halt{.signal = event.at("signal")});
    if (!event.contains("call")) return;
    const Json& call = event.at("call");
    // A long search is run a second time, where the same frame may be another call's.
    const std::optional<std::size_t> recorded =
        recording_.has_more_calls ? std::nullopt : close(call);
    halt.call = recorded ? *recorded : add(call);
    halt.line = event.at("line");
    recording_.calls[*halt.call].end = TracedCall::End::kHalted;
  }

  const std::vector<Definition>& definitions_;
  Recording recording_;
  std::map<int, std::vector<OpenCall>> stacks_;  // By thread.
};

}  // namespace

Recording read_recording(std::string_view events, const std::vector<Definition>& definitions) {
  EventReader reader(definitions);
  for (const std::string_view line : lines_of(events.substr(0, events.rfind('\n') + 1)))
    reader.take(Json::parse(line));
  return reader.recording();
}

}  // namespace wsjudge
