// The words that all parts of the solver share. A position is an index into the word. A cell's
// colour is the one it has on a checkerboard; along a path, the colours alternate.
#pragma once

#include <cstdint>
#include <cstdlib>
#include <utility>
#include <vector>

// The tests define WORD_SEARCH_CHECKED. Without it an assertion costs nothing.
#ifdef WORD_SEARCH_CHECKED
#define WORD_SEARCH_ASSERT(condition) ((condition) ? void() : std::abort())
#else
#define WORD_SEARCH_ASSERT(condition) void()
#endif

namespace word_search {
using Board = std::vector<std::vector<char>>;
using Path = std::vector<std::pair<int, int>>;  // The (row, column) of each letter.
}  // namespace word_search

namespace word_search::detail {

using Byte = unsigned char;
constexpr int kByteValues = 256;

// Budgets count steps and not seconds, so an input always gives the same path.
using Budget = std::int64_t;

// kUnknown: the budget ran out, or the input is not for this search.
enum class Answer { kNo, kUnknown, kYes };

template <class Items>
int size_of(const Items& items) {
  return static_cast<int>(items.size());
}

}  // namespace word_search::detail
