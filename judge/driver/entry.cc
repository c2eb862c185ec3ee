// The part of entry.h that does not depend on the solution's types.
#include "judge/driver/entry.h"

#include <array>
#include <cmath>
#include <cstdio>
#include <cstring>
#include <deque>
#include <unordered_map>

#include "judge/driver/protocol.h"

namespace wsjudge::entry {
namespace {

std::string_view take_bytes(Wire& wire, std::size_t count) {
  if (count > wire.bytes.size()) fail_call("the input that the judge sent is cut short");
  const std::string_view bytes = wire.bytes.substr(0, count);
  wire.bytes.remove_prefix(count);
  return bytes;
}

template <typename Number>
Number take_number(Wire& wire) {
  Number number = 0;
  std::memcpy(&number, take_bytes(wire, sizeof number).data(), sizeof number);
  return number;
}

}  // namespace

// Two parents may share a node, as the trees of a memoised solution do. So a cycle is only a link
// back to a node on the path from the root.
void require_no_cycle(const void* root, Viewer view, const char* what) {
  struct Step {
    const void* node;
    bool leaves;
  };
  std::unordered_map<const void*, bool> is_on_path;
  std::vector<Step> steps = {{root, false}};
  while (!steps.empty()) {
    const Step step = steps.back();
    steps.pop_back();
    if (step.node == nullptr) continue;
    const auto [known, is_new] = is_on_path.try_emplace(step.node, true);
    if (step.leaves) {
      known->second = false;
    } else if (is_new) {
      const NodeView node = view(step.node);
      steps.insert(steps.end(), {{step.node, true}, {node.right, false}, {node.left, false}});
    } else if (known->second) {
      fail_call(std::string(what) + " has a cycle: a link leads back to the node with value " +
                std::to_string(view(step.node).value));
    }
  }
}

std::uint64_t Wire::take_word() { return take_number<std::uint64_t>(*this); }
double Wire::take_real() { return take_number<double>(*this); }
std::string_view Wire::take_text() { return take_bytes(*this, take_word()); }

void put_signed(std::string& json, long long number) { json += std::to_string(number); }
void put_unsigned(std::string& json, unsigned long long number) { json += std::to_string(number); }

// JSON has no number for NaN or infinity, so they go as strings, which equal no number.
void put_real(std::string& json, double number) {
  if (std::isnan(number)) return put_text(json, "NaN");
  if (std::isinf(number)) return put_text(json, number > 0 ? "Infinity" : "-Infinity");
  std::array<char, 32> digits = {};
  std::snprintf(digits.data(), digits.size(), "%.17g", number);
  json += digits.data();
}

void put_text(std::string& json, std::string_view text) {
  json += '"';
  for (const char c : text) {
    if (static_cast<unsigned char>(c) < ' ') {
      std::array<char, sizeof "\\u0000"> escape = {};
      std::snprintf(escape.data(), escape.size(), "\\u%04x", static_cast<unsigned char>(c));
      json += escape.data();
      continue;
    }
    if (c == '"' || c == '\\') json += '\\';
    json += c;
  }
  json += '"';
}

void put_list(std::string& json, const void* head, Viewer view) {
  require_no_cycle(head, view, "the answer's list");
  json += '[';
  for (const void* node = head; node != nullptr; node = view(node).left) {
    if (node != head) json += ',';
    put_signed(json, view(node).value);
  }
  json += ']';
}

// Level by level, with no nulls at the end, as LeetCode writes a tree.
void put_tree(std::string& json, const void* root, Viewer view) {
  require_no_cycle(root, view, "the answer's tree");
  json += '[';
  std::size_t end_of_values = json.size();
  // Shared nodes can make a small tree endless to write. The driver refuses so long an answer.
  for (std::deque<const void*> queue = {root}; !queue.empty() && end_of_values <= kMaxAnswerBytes;
       queue.pop_front()) {
    if (queue.front() == nullptr) {
      json += "null,";
      continue;
    }
    const NodeView node = view(queue.front());
    put_signed(json, node.value);
    end_of_values = json.size();
    json += ',';
    queue.push_back(node.left);
    queue.push_back(node.right);
  }
  json.resize(end_of_values);
  json += ']';
}

// NOLINTBEGIN(bugprone-macro-parentheses)
#define WSJUDGE_INSTANTIATE(TYPE)  \
  template TYPE take<TYPE>(Wire&); \
  template void put<TYPE>(std::string&, const TYPE&)
// NOLINTEND(bugprone-macro-parentheses)
WSJUDGE_FOR_COMMON_TYPES(WSJUDGE_INSTANTIATE);

}  // namespace wsjudge::entry

std::string wsjudge::answer_input(std::string_view input) { return wsjudge_answer(input); }
