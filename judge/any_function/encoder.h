// Writes a call's arguments as the bytes that entry/values.h takes.
//
// All is in 64-bit words. A vector or a string is its length and its items. Nodes are numbered
// from 1 through the whole call, and a link is such a number, or 0 for null. A list or a tree is
// the count of its new nodes, each one's value and links, and a link to its first.
#pragma once

#include <cstdint>
#include <string>

#include "judge/any_function/type.h"
#include "judge/judging/problem.h"

namespace wsjudge::any_function {

class Encoder {
 public:
  // The value is as read_value() gave it.
  void add(const Json& value, const Type& type);

  // Its last node links back to the one at `position`, or to none if that is -1.
  void add_list(const Json& values, std::int64_t position);

  // A node that an earlier argument has.
  void add_link(std::uint64_t node);

  const std::string& bytes() const { return bytes_; }

 private:
  void add_word(std::uint64_t word);
  void add_tree(const Json& places);

  std::string bytes_;
  std::uint64_t nodes_ = 0;
};

}  // namespace wsjudge::any_function
