// Word Search (LeetCode 79), exact at any size. C++17, standard library only.
// An empty word is always found. Rows may differ in length: a short row just has fewer cells.
// To see how the parts fit, start with solve().
#ifndef WORD_SEARCH_FIND_PATH_HPP
#define WORD_SEARCH_FIND_PATH_HPP

#include <optional>
#include <string>

#include "bitboard_search.hpp"
#include "portfolio.hpp"

namespace word_search {
namespace detail {

inline bool solve_on_grid(const Board& board, const std::string& word, Path* path) {
  Tally cells;
  for (std::size_t row = 0; row < board.size(); ++row) cells.add_row(board[row], row);
  Tally needed;
  needed.add_row(word, 0);
  if (!cells.covers(needed)) return false;
  Grid grid(board, word);
  const bool found = Portfolio(grid, cells).run();
  if (found && path != nullptr) *path = grid.path_on_board();
  return found;
}

// After a yes, the path is in `path`, unless that is null.
inline bool solve(const Board& board, const std::string& word, Path* path) {
  if (word.empty()) return true;
  BitboardSearch small;
  const Answer answer = small.run(board, word);
  if (answer == kUnknown) return solve_on_grid(board, word, path);
  if (path != nullptr && answer == kYes) *path = small.path();
  return answer == kYes;
}

}  // namespace detail

// The (row, column) of each letter of the word, or nothing when no path spells it.
inline std::optional<Path> find_path(const Board& board, const std::string& word) {
  Path path;
  if (!detail::solve(board, word, &path)) return std::nullopt;
  return path;
}

}  // namespace word_search

#endif  // WORD_SEARCH_FIND_PATH_HPP
