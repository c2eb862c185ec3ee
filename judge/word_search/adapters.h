// Other sites' ways to take a board and a word. Each turns a caller of driver/entry.h into one that
// takes just those two. The judge includes this file before the user's.
#pragma once

#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "judge/driver/entry.h"

namespace wsjudge::entry {

using Cells = std::vector<std::vector<char>>;
using Rows = std::vector<std::string>;

// Whether the function can be called with these.
template <typename Caller, typename Class, typename Arguments, typename = void>
inline constexpr bool kTakes = false;
template <typename Caller, typename Class, typename... Arguments>
inline constexpr bool kTakes<Caller, Class, WsjudgeTypes<Arguments...>,
                             std::void_t<decltype(Caller::wsjudge_call(
                                 std::declval<Class*&>(), std::declval<Arguments&>()...))>> = true;

// The two kinds of board are the same bytes on the wire.
template <typename Caller, typename... Sizes>
struct TakesBoardAndWord {
  using WsjudgeIndices = WsjudgeFirst<2>;
  template <typename Class>
  using WsjudgeParameters = WsjudgeTypes<
      std::conditional_t<kTakes<Caller, Class, WsjudgeTypes<Cells, std::string, Sizes...>>, Cells&,
                         Rows&>,
      std::string&>;
};

template <typename Board>
int columns_of(const Board& board) {
  return board.empty() ? 0 : static_cast<int>(board[0].size());
}

}  // namespace wsjudge::entry

// exist(board, word)
template <typename Caller>
struct WsjudgeBoardAndWord : wsjudge::entry::TakesBoardAndWord<Caller> {
  template <typename Class, typename Board>
  static auto wsjudge_call(Class*& object, Board& board, std::string& word)
      -> decltype(static_cast<bool>(Caller::wsjudge_call(object, board, word))) {
    return static_cast<bool>(Caller::wsjudge_call(object, board, word));
  }
};

// present(board, word, rows, columns)
template <typename Caller>
struct WsjudgeSizedBoard : wsjudge::entry::TakesBoardAndWord<Caller, int, int> {
  template <typename Class, typename Board, typename Size = int&>
  static auto wsjudge_call(Class*& object, Board& board, std::string& word)
      -> decltype(static_cast<bool>(Caller::wsjudge_call(object, board, word, std::declval<Size>(),
                                                         std::declval<Size>()))) {
    int rows = static_cast<int>(board.size());
    int columns = wsjudge::entry::columns_of(board);
    return static_cast<bool>(Caller::wsjudge_call(object, board, word, rows, columns));
  }
};

// hasPath(cells, rows, columns, word), where the cells and the word are strings or char*
template <typename Caller>
struct WsjudgeFlatBoard {
  using WsjudgeIndices = WsjudgeFirst<2>;
  template <typename Class>
  using WsjudgeParameters = WsjudgeTypes<wsjudge::entry::Rows&, std::string&>;

  template <typename Class, typename Text>
  static constexpr bool kTakesText =
      wsjudge::entry::kTakes<Caller, Class, WsjudgeTypes<Text, int, int, Text>>;

  template <typename Class,
            typename = std::enable_if_t<kTakesText<Class, std::string> || kTakesText<Class, char*>>>
  static bool wsjudge_call(Class*& object, wsjudge::entry::Rows& board, std::string& word) {
    int rows = static_cast<int>(board.size());
    int columns = wsjudge::entry::columns_of(board);
    std::string cells;
    for (const std::string& row : board) cells += row;
    if constexpr (kTakesText<Class, std::string>) {
      return static_cast<bool>(Caller::wsjudge_call(object, cells, rows, columns, word));
    } else {
      // With no spare capacity, so that AddressSanitizer sees a step past the final zero.
      std::vector<char> cell_bytes(cells.c_str(), cells.c_str() + cells.size() + 1);
      std::vector<char> word_bytes(word.c_str(), word.c_str() + word.size() + 1);
      char* first_cell = cell_bytes.data();
      char* first_letter = word_bytes.data();
      return static_cast<bool>(
          Caller::wsjudge_call(object, first_cell, rows, columns, first_letter));
    }
  }
};
