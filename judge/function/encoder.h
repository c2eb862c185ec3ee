// Writes a call's arguments as the bytes that driver/values.h takes.
//
// A string or a vector<char> is its length and its bytes. All else is in 64-bit words, and any
// other vector is its length and its items. Nodes are numbered
// from 1 through the whole call, and a link is such a number, or 0 for null. A list or a tree is
// the count of its new nodes, each one's value and links, and a link to its first.
#pragma once

#include <cstdint>
#include <string>

#include "judge/base/json.h"
#include "judge/function/type.h"

namespace wsjudge {

class Encoder {
 public:
  // The value must fit the type.
  void add(const Json& value, Type type);

  // Its last node links back to the one at `position`, or to none if that is -1.
  void add_list(const Json& values, std::int64_t position);

  // A node that an earlier argument has.
  void add_link(std::uint64_t node);

  void add_word(std::uint64_t word);

  std::string take_bytes() { return std::move(bytes_); }

 private:
  void add_tree(const Json& places);

  std::string bytes_;
  std::uint64_t nodes_ = 0;
};

}  // namespace wsjudge
