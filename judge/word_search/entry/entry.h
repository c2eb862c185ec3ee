// Finds the function to call in a user's file. It is compiled before that file, so the file's
// macros cannot reach it, and its few global names begin with "wsjudge".
#pragma once

#include <string>
#include <type_traits>
#include <utility>
#include <vector>

using WsjudgeBoard = std::vector<std::vector<char>>;

// A string from the global namespace, so that a call looks there for a function declared later.
struct WsjudgeWord : std::string {};

// The line that follows the user's file defines this.
using WsjudgeEntry = bool (*)(WsjudgeBoard&, WsjudgeWord&);
extern WsjudgeEntry wsjudge_entry;

namespace wsjudge {

// Of the overloads that compile, the one with the highest rank is chosen.
template <int kRank>
struct Rank : Rank<kRank - 1> {};
template <>
struct Rank<0> {};

// As on LeetCode, each call gets a fresh Solution. It is on the heap, as it may hold large arrays.
#define WSJUDGE_TRY(NAME, RANK)                                                 \
  template <typename Class, typename Word>                                      \
  auto call(Rank<(RANK) + 4>, WsjudgeBoard& board, Word& word)                  \
      ->decltype(static_cast<bool>(std::declval<Class&>().NAME(board, word))) { \
    Class* const solution = new Class();                                        \
    const bool answer = static_cast<bool>(solution->NAME(board, word));         \
    delete solution;                                                            \
    return answer;                                                              \
  }                                                                             \
  template <typename Class, typename Word>                                      \
  auto call(Rank<RANK>, WsjudgeBoard& board, Word& word)                        \
      ->decltype(static_cast<bool>(NAME(board, word))) {                        \
    return static_cast<bool>(NAME(board, word));                                \
  }
WSJUDGE_TRY(exist, 4)
WSJUDGE_TRY(isWordExist, 3)
WSJUDGE_TRY(wordPuzzle, 2)
WSJUDGE_TRY(hasPath, 1)
#undef WSJUDGE_TRY

template <typename Class, typename Word>
bool call(Rank<0> /*last resort*/, WsjudgeBoard& /*board*/, Word& /*word*/) {
  static_assert(std::is_void_v<Word>, "wsjudge: no entry point");
  return false;
}

}  // namespace wsjudge

template <typename Class>
bool wsjudge_call(WsjudgeBoard& board, WsjudgeWord& word) {
  return wsjudge::call<Class>(wsjudge::Rank<8>(), board, word);
}
