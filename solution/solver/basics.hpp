// The types and terms that all of the solver shares.
//
// A position is an index into the word. A cell's colour is the one that it has on a checkerboard,
// so along a path the colours alternate. A link joins two cells that follow each other on a path.
#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "assertions.hpp"

namespace word_search {
using Board = std::vector<std::vector<char>>;
using Path = std::vector<std::pair<int, int>>;  // The (row, column) of each letter.
}  // namespace word_search

namespace word_search::detail {

using Byte = unsigned char;
constexpr int kByteValues = 256;

// Budgets count steps and not seconds, so an input always gives the same path.
using Budget = std::int64_t;

// kUnknown means that the budget ran out, or that this search cannot decide this input.
enum Answer { kNo, kUnknown, kYes };

template <class Items>
int size_of(const Items& items) {
  return static_cast<int>(items.size());
}

}  // namespace word_search::detail
