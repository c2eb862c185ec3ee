#include "judge/function/encoder.h"

#include <bit>

namespace wsjudge {

void Encoder::add_word(std::uint64_t word) {
  bytes_.append(reinterpret_cast<const char*>(&word), sizeof word);
}

void Encoder::add_link(std::uint64_t node) {
  add_word(0);
  add_word(node);
}

void Encoder::add_list(const Json& values, std::int64_t position) {
  const std::uint64_t head = nodes_ + 1;
  const std::uint64_t after_last = position < 0 ? 0 : head + position;
  nodes_ += values.size();
  add_word(values.size());
  for (std::size_t i = 0; i < values.size(); ++i) {
    add_word(values[i].get<std::uint64_t>());
    add_word(i + 1 < values.size() ? head + i + 1 : after_last);
  }
  add_word(values.empty() ? 0 : head);
}

// After the root's place, each node in turn has two places for its children.
void Encoder::add_tree(const Json& places) {
  const std::uint64_t earlier = nodes_;
  std::vector<std::uint64_t> links;
  for (const Json& place : places) {
    if (!place.is_null()) ++nodes_;
    links.push_back(place.is_null() ? 0 : nodes_);
  }
  links.resize(1 + 2 * (nodes_ - earlier));
  add_word(nodes_ - earlier);
  std::size_t children = 1;
  for (const Json& place : places) {
    if (place.is_null()) continue;
    add_word(place.get<std::uint64_t>());
    add_word(links[children]);
    add_word(links[children + 1]);
    children += 2;
  }
  add_word(links[0]);
}

void Encoder::add(const Json& value, Type type) {
  if (type == Type{Element::kChar, 1}) {
    add_word(value.size());
    for (const Json& item : value) bytes_ += item.get_ref<const std::string&>();
  } else if (type.depth > 0) {
    add_word(value.size());
    for (const Json& item : value) add(item, type.item());
  } else if (type.holds_integers()) {
    add_word(value.get<std::uint64_t>());
  } else if (type.element == Element::kDouble) {
    add_word(std::bit_cast<std::uint64_t>(value.get<double>()));
  } else if (type.element == Element::kBool) {
    add_word(value.get<bool>() ? 1 : 0);
  } else if (type.element == Element::kChar) {
    add_word(static_cast<unsigned char>(value.get_ref<const std::string&>()[0]));
  } else if (type.element == Element::kString) {
    add_word(value.get_ref<const std::string&>().size());
    bytes_ += value.get_ref<const std::string&>();
  } else if (type.element == Element::kList) {
    add_list(value, -1);
  } else {
    add_tree(value);
  }
}

}  // namespace wsjudge
