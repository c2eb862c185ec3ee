#include "judge/trace/recording.h"

#include <algorithm>

#include "judge/base/text.h"

namespace wsjudge::trace {
namespace {

void add_prints(Node& frame, std::string_view prints) {
  for (const std::string_view line : lines_of(prints))
    frame.children.push_back({"| " + std::string(line)});
}

Node& line_for_changes(Node& frame) {
  if (frame.kind == Mark::kCall || frame.children.empty()) return frame;
  if (frame.children.back().title != kAfterwards) frame.children.push_back({kAfterwards});
  return frame.children.back();
}

void add_reading(Node& line, const Reading& reading) {
  const auto known = std::ranges::find(line.readings, reading.name, &Reading::name);
  if (known == line.readings.end()) return line.readings.push_back(reading);
  // What has been freed keeps its last value.
  if (reading.value != "?" && reading.value != "<?>") known->value = reading.value;
}

struct Thread {
  std::list<Node*> open_frames;  // The innermost first.
  Reading reading;               // Its value is in the next note.
};

}  // namespace

Recording recording_of(const Outcome& outcome) {
  Recording recording;
  std::map<std::size_t, Thread> threads;
  Node* innermost = &recording.root;
  for (const TraceNote& note : outcome.trace) {
    auto& [open_frames, reading] =
        threads.try_emplace(note.thread, Thread{{&recording.root}}).first->second;
    Node& frame = *open_frames.front();
    const Mark mark = static_cast<Mark>(note.text[0]);
    const std::string text = note.text.substr(1);
    add_prints(frame, note.prints);
    if (mark <= Mark::kPass) {
      open_frames.push_front(&frame.children.emplace_back(Node{text, mark, true}));
      if (mark == Mark::kCall) ++recording.calls;
    } else if (mark == Mark::kEnd) {
      frame.is_open = false;
      frame.end = text;
      open_frames.pop_front();
    } else if (mark == Mark::kValue) {
      reading.value = text;
      Node* const call = *std::ranges::find(open_frames, Mark::kCall, &Node::kind);
      add_reading(reading.role == Mark::kResult ? *call : line_for_changes(frame), reading);
      recording.values[frame.title + ' ' + reading.name].insert(text);
      --recording.unfinished_readings;
    } else {
      reading = {mark, text};
      ++recording.unfinished_readings;
    }
    innermost = open_frames.front();
  }
  add_prints(*innermost, outcome.prints);
  return recording;
}

}  // namespace wsjudge::trace
