// The values of a call in the solution's process: taken from the judge's bytes, and put as JSON.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "judge/driver/type_codes.h"

namespace wsjudge::entry {

// A type as so many vectors round an element.
struct Shape {
  Element element = Element::kUnsupported;
  int depth = 0;
};

template <typename Shapes>
constexpr bool are_supported(const Shapes& shapes) {
  for (const Shape& shape : shapes) {
    if (shape.element == Element::kUnsupported) return false;
  }
  return true;
}

// What function/encoder.h wrote.
struct Wire {
  std::string_view bytes;
  std::vector<void*> nodes;  // Those made so far. A link counts them from 1.

  std::uint64_t take_word();
  double take_real();
  std::string_view take_text();
};

// A node of either kind. A list goes on to the left.
struct NodeView {
  long long value;
  const void* left;
  const void* right;
};
using Viewer = NodeView (*)(const void* node);

// Fails the call if the nodes have a cycle. `what` names them in the message.
void require_no_cycle(const void* root, Viewer view, const char* what);

// These append JSON.
void put_signed(std::string& json, long long number);
void put_unsigned(std::string& json, unsigned long long number);
void put_real(std::string& json, double number);
void put_text(std::string& json, std::string_view text);
void put_list(std::string& json, const void* head, Viewer view);
void put_tree(std::string& json, const void* root, Viewer view);

template <typename T>
inline constexpr bool kIsVector = false;
template <typename T>
inline constexpr bool kIsVector<std::vector<T>> = true;

// Nodes are known by their members, since the user's file may define them.
template <typename T, typename = void>
inline constexpr bool kIsList = false;
template <typename T>
inline constexpr bool kIsList<T*, std::void_t<decltype(T::val), decltype(T::next)>> = true;
template <typename T, typename = void>
inline constexpr bool kIsTree = false;
template <typename T>
inline constexpr bool kIsTree<T*, std::void_t<decltype(T::val), decltype(T::right)>> = true;

// What holds the value of a parameter or a result.
template <typename T>
using Held = std::conditional_t<std::is_same_v<std::decay_t<T>, std::string_view>, std::string,
                                std::decay_t<T>>;

template <typename T>
constexpr Element element_of() {
  if (std::is_same_v<T, bool>) return Element::kBool;
  if (std::is_same_v<T, char>) return Element::kChar;
  if (std::is_same_v<T, std::string>) return Element::kString;
  if (std::is_floating_point_v<T>) return Element::kDouble;
  if (std::is_void_v<T>) return Element::kVoid;
  if (kIsTree<T>) return Element::kTree;
  if (kIsList<T>) return Element::kList;
  if constexpr (std::is_integral_v<T>) {
    if (sizeof(T) == sizeof(int)) return std::is_signed_v<T> ? Element::kInt : Element::kUnsigned;
    if (sizeof(T) == sizeof(long long))
      return std::is_signed_v<T> ? Element::kLongLong : Element::kUnsignedLongLong;
  }
  return Element::kUnsupported;
}

template <typename T>
inline constexpr Shape kShape = {element_of<T>(), 0};
template <typename T>
inline constexpr Shape kShape<std::vector<T>> = {kShape<T>.element, kShape<T>.depth + 1};

// Each node has an allocation of its own, so the solution may delete it. Nothing here does.
template <typename Node>
Node* take_nodes(Wire& wire) {
  using Value = decltype(Node::val);
  const std::size_t first = wire.nodes.size();
  for (std::uint64_t count = wire.take_word(); count > 0; --count) {
    if constexpr (std::is_constructible_v<Node, Value>) {
      wire.nodes.push_back(new Node(Value()));
    } else {
      wire.nodes.push_back(new Node());
    }
  }
  const auto take_link = [&] {
    const std::uint64_t link = wire.take_word();
    return link == 0 ? nullptr : static_cast<Node*>(wire.nodes[link - 1]);
  };
  for (std::size_t i = first; i < wire.nodes.size(); ++i) {
    Node& node = *static_cast<Node*>(wire.nodes[i]);
    node.val = static_cast<Value>(static_cast<std::int64_t>(wire.take_word()));
    if constexpr (kIsTree<Node*>) {
      node.left = take_link();
      node.right = take_link();
    } else {
      node.next = take_link();
    }
  }
  return take_link();
}

template <typename T>
T take(Wire& wire) {
  if constexpr (std::is_same_v<T, std::string> || std::is_same_v<T, std::vector<char>>) {
    const std::string_view text = wire.take_text();
    return T(text.begin(), text.end());
  } else if constexpr (kIsVector<T>) {
    // With no spare capacity, so that AddressSanitizer sees a step past the end.
    T items(wire.take_word());
    for (auto&& item : items) item = entry::take<typename T::value_type>(wire);
    return items;
  } else if constexpr (std::is_pointer_v<T>) {
    return entry::take_nodes<std::remove_const_t<std::remove_pointer_t<T>>>(wire);
  } else if constexpr (std::is_floating_point_v<T>) {
    return static_cast<T>(wire.take_real());
  } else {
    return static_cast<T>(wire.take_word());
  }
}

template <typename Node>
NodeView view_node(const void* address) {
  const Node& node = *static_cast<const Node*>(address);
  if constexpr (kIsTree<Node*>) {
    return {static_cast<long long>(node.val), node.left, node.right};
  } else {
    return {static_cast<long long>(node.val), node.next, nullptr};
  }
}

template <typename T>
void put(std::string& json, const T& value) {
  if constexpr (kIsVector<T>) {
    json += '[';
    for (std::size_t i = 0; i < value.size(); ++i) {
      if (i > 0) json += ',';
      entry::put<typename T::value_type>(json, value[i]);
    }
    json += ']';
  } else if constexpr (std::is_pointer_v<T>) {
    (kIsTree<T> ? put_tree : put_list)(json, value, view_node<std::remove_pointer_t<T>>);
  } else if constexpr (std::is_same_v<T, bool>) {
    json += value ? "true" : "false";
  } else if constexpr (std::is_same_v<T, char>) {
    put_text(json, {&value, 1});
  } else if constexpr (std::is_floating_point_v<T>) {
    put_real(json, static_cast<double>(value));
  } else if constexpr (std::is_unsigned_v<T>) {
    put_unsigned(json, value);
  } else if constexpr (std::is_signed_v<T>) {
    put_signed(json, value);
  } else {
    put_text(json, value);
  }
}

// The driver has the code for the commonest types, so that no solution has to compile it again.
#define WSJUDGE_FOR_COMMON_TYPES(DO)  \
  DO(bool);                           \
  DO(int);                            \
  DO(std::string);                    \
  DO(std::vector<int>);               \
  DO(std::vector<std::string>);       \
  DO(std::vector<std::vector<char>>); \
  DO(std::vector<std::vector<int>>)

// NOLINTBEGIN(bugprone-macro-parentheses)
#define WSJUDGE_DECLARE(TYPE)             \
  extern template TYPE take<TYPE>(Wire&); \
  extern template void put<TYPE>(std::string&, const TYPE&)
// NOLINTEND(bugprone-macro-parentheses)
WSJUDGE_FOR_COMMON_TYPES(WSJUDGE_DECLARE);

}  // namespace wsjudge::entry
