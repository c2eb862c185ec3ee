#include "judge/trace/tree.h"

#include <algorithm>

#include "judge/base/text.h"

namespace wsjudge::trace {
namespace {

constexpr std::size_t kIndentPerLevel = 2;
constexpr const char* kGap = "  ";

using View = std::map<std::string, std::string>;  // The values of variables, by name.

// It breaks a line between two variables, or else between two items, or else anywhere.
std::string folded(std::string line, std::size_t indent, std::size_t columns) {
  const std::size_t deepest = columns * 3 / 4;  // The rest of the screen is kept for the text.
  const std::size_t hanging = std::min(indent + 2 * kIndentPerLevel, deepest);  // Past its callees.
  std::string text;
  for (indent = std::min(indent, deepest); indent + line.size() > columns; indent = hanging) {
    std::size_t size = line.rfind(kGap, columns - indent);
    if (size == std::string::npos) size = line.find_last_of(" ,/", columns - indent - 1) + 1;
    if (size == 0) size = columns - indent;
    while (continues_character(line[size])) ++size;
    text += std::string(indent, ' ').append(trimmed(line.substr(0, size))) + '\n';
    line.erase(0, line.find_first_not_of(' ', size));
  }
  return text + std::string(indent, ' ') + line + '\n';
}

struct TreeWriter {
  const Recording& recording;
  std::string failure;
  std::size_t columns;
  std::set<std::string> shown_arguments;

  // A container is held against what the caller had, and a single value against the last call's. A
  // member, a capture or a global has not changed when it is first seen.
  std::string call_line(const Node& call, View& callers, bool is_outermost) {
    std::string arguments;
    std::string result;
    std::string changes;
    for (const auto& [role, name, value] : call.readings) {
      if (role == Mark::kResult) result = " -> " + (value.empty() ? "{...}" : value);
      if (role == Mark::kResult || value.empty()) continue;
      const std::string text = name + '=' + value;
      const bool is_container = value.starts_with('[');
      const auto [known, is_new] = callers.try_emplace(name, value);
      if (role == Mark::kArgument && !is_container) {
        const auto& values = recording.values.at(call.title + ' ' + name);
        const bool never_changes = values.size() > 1 && values.count(value) == values.size();
        const bool is_repeated = !shown_arguments.insert(text).second && never_changes;
        if (!is_repeated || is_outermost) arguments += (arguments.empty() ? "" : ", ") + text;
        continue;
      }
      const bool is_news = role == Mark::kArgument && (is_new || is_outermost);
      if (is_news || known->second != value) changes += kGap + text;
      if (is_outermost || !is_container) known->second = value;
    }
    return call.title + '(' + arguments + ')' + result + end_of(call) + changes;
  }

  // Of a loop, a pass or a print. `view` is that of the call that they are in.
  std::string other_line(const Node& node, View& view) const {
    std::string locals;
    std::string changes;
    for (const auto& [role, name, value] : node.readings) {
      const std::string text = value.empty() ? "" : kGap + name + '=' + value;
      if (role == Mark::kLocal) locals += text;
      if (role == Mark::kOuter && view[name] != value) changes += text;
      view[name] = value;
    }
    const std::string line = node.title + end_of(node) + locals + changes;
    return line == kAfterwards ? "" : line;
  }

  std::string end_of(const Node& frame) const {
    const bool is_innermost = std::ranges::none_of(frame.children, &Node::is_open);
    if (frame.is_open) return is_innermost ? failure : " ...";
    if (frame.end.empty()) return " threw";
    if (frame.kind != Mark::kLoop) return frame.end == "0" ? "" : " (line " + frame.end + ')';
    const auto shown = std::to_string(std::ranges::count(frame.children, Mark::kPass, &Node::kind));
    return shown == frame.end ? "" : ", cut after " + shown + " of " + frame.end + " passes";
  }

  std::string children_text(const Node& parent, View& view, std::size_t depth) {
    std::string text;
    for (const Node& node : parent.children) {
      const bool is_call = node.kind == Mark::kCall;
      const std::string line = is_call ? call_line(node, view, depth == 0) : other_line(node, view);
      if (!line.empty()) text += folded(printable(line), depth * kIndentPerLevel, columns);
      View own = view;
      for (const Reading& reading : node.readings) own[reading.name] = reading.value;
      text += children_text(node, is_call ? own : view, depth + 1);
      view.merge(own);  // What was first seen there is known from now on.
    }
    return text;
  }
};

}  // namespace

std::string tree_text(const Recording& recording, const std::string& failure, std::size_t columns) {
  View view;
  return TreeWriter{recording, failure, columns}.children_text(recording.root, view, 0);
}

}  // namespace wsjudge::trace
