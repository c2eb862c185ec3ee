// What the recorder saw of one run, as a tree.
#pragma once

#include <list>
#include <map>
#include <set>

#include "judge/engine/outcome.h"
#include "judge/trace/recorder/notes.h"

namespace wsjudge::trace {

// The title of what a loop or a pass changes after the lines within it.
inline constexpr const char* kAfterwards = "then";

struct Reading {
  Mark role;
  std::string name, value;
};

// A frame, or a line that stands among frames.
struct Node {
  std::string title;
  Mark kind = Mark::kEnd;  // Unless it is a frame.
  bool is_open = false;
  std::string end = "0";          // The text of its kEnd.
  std::vector<Reading> readings;  // The last of each variable.
  std::list<Node> children;
};

struct Recording {
  Node root;
  std::size_t calls = 0;
  std::map<std::string, std::multiset<std::string>> values;  // By a frame's title and then a name.
  int unfinished_readings = 0;  // If there is one, the recorder may be what crashed.
};

Recording recording_of(const Outcome& outcome);

}  // namespace wsjudge::trace
