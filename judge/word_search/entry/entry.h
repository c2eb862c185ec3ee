// Finds the function to call in a user's file. It is compiled before that file, so the file's
// macros cannot reach it, and its few global names begin with "wsjudge".
#pragma once

#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "judge/driver/call.h"

// These two are in the global namespace, so that a call looks there for a function declared later.
struct WsjudgeWord : std::string {};
struct WsjudgeChars {
  std::vector<char> with_nul;
  operator char*() { return with_nul.data(); }
};

// A case, in each form that some online judge passes.
struct WsjudgeInput {
  std::vector<std::vector<char>> board;
  WsjudgeWord word;
  int height = 0, width = 0;

  // Empty until add_rarer_forms().
  std::vector<std::string> rows;
  std::string flat;
  WsjudgeChars flat_chars, word_chars;
  void add_rarer_forms();
};

// The line that follows the user's file defines this.
using WsjudgeEntry = bool (*)(WsjudgeInput&);
extern WsjudgeEntry wsjudge_entry;

namespace wsjudge {

// Of the overloads that compile, the one with the highest rank is chosen.
template <int kRank>
struct Rank : Rank<kRank - 1> {};
template <>
struct Rank<0> {};

// The forms are numbered from the rarest. The usual ones come first, and then the rarer ones;
// within each group, a method comes before any free function.
inline constexpr int kRarerForms = 9;
inline constexpr int kUsualForms = 4;
constexpr int function_rank(int form) { return form <= kRarerForms ? form : form + kRarerForms; }
constexpr int method_rank(int form) {
  return function_rank(form) + (form <= kRarerForms ? kRarerForms : kUsualForms);
}
using TopRank = Rank<method_rank(kRarerForms + kUsualForms)>;

// As on LeetCode, each call gets a fresh Solution. It is
// on the heap, as it may hold large arrays.
#define WSJUDGE_TRY(FORM, NAME, ...)                                            \
  template <typename Class, typename Input>                                     \
  auto call(Rank<method_rank(FORM)>, Input& in)                                 \
      ->decltype(static_cast<bool>(std::declval<Class&>().NAME(__VA_ARGS__))) { \
    if ((FORM) <= kRarerForms) in.add_rarer_forms();                            \
    begin_call();                                                               \
    Class* const solution = new Class();                                        \
    const bool answer = static_cast<bool>(solution->NAME(__VA_ARGS__));         \
    delete solution;                                                            \
    return answer;                                                              \
  }                                                                             \
  template <typename Class, typename Input>                                     \
  auto call(Rank<function_rank(FORM)>, Input& in)                               \
      ->decltype(static_cast<bool>(NAME(__VA_ARGS__))) {                        \
    if ((FORM) <= kRarerForms) in.add_rarer_forms();                            \
    begin_call();                                                               \
    return static_cast<bool>(NAME(__VA_ARGS__));                                \
  }
WSJUDGE_TRY(13, exist, in.board, in.word)
WSJUDGE_TRY(12, isWordExist, in.board, in.word)
WSJUDGE_TRY(11, wordPuzzle, in.board, in.word)
WSJUDGE_TRY(10, hasPath, in.board, in.word)
WSJUDGE_TRY(9, exist, in.rows, in.word)
WSJUDGE_TRY(8, isWordExist, in.rows, in.word)
WSJUDGE_TRY(7, wordPuzzle, in.rows, in.word)
WSJUDGE_TRY(6, hasPath, in.rows, in.word)
WSJUDGE_TRY(5, present, in.board, in.word, in.height, in.width)
WSJUDGE_TRY(4, present, in.rows, in.word, in.height, in.width)
WSJUDGE_TRY(3, present, in.board, in.word)
WSJUDGE_TRY(2, hasPath, in.flat, in.height, in.width, in.word)
WSJUDGE_TRY(1, hasPath, in.flat_chars, in.height, in.width, in.word_chars)
#undef WSJUDGE_TRY

template <typename Class, typename Input>
bool call(Rank<0> /*last resort*/, Input& /*in*/) {
  static_assert(std::is_void_v<Input>, "wsjudge: no entry point");
  return false;
}

}  // namespace wsjudge

template <typename Class>
bool wsjudge_call(WsjudgeInput& in) {
  return wsjudge::call<Class>(wsjudge::TopRank(), in);
}
