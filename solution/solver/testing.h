// What the tests of the solver's parts share: small puzzles, and a comparison with backtracking. In
// use the later searches rarely see a small input, so each is tested on its own.
#pragma once

#include <gtest/gtest.h>

#include <functional>

#include "solution/solver/find_path.hpp"
#include "solution/support/baselines.h"
#include "solution/support/families.h"
#include "solution/support/frontier.h"

namespace word_search::support {

using namespace detail;

inline bool by_solver(Board& board, const std::string& word) { return solve(board, word, nullptr); }

inline Grid grid_of(const Case& c) { return {to_grid(c), c.word}; }

inline Tally tally_of(const Rows& rows) {
  Tally tally;
  for (std::size_t row = 0; row < rows.size(); ++row) tally.add_row(rows[row], row);
  return tally;
}

// The cells of the grid that have a letter. The grid must be one that MemoSearch takes.
inline SmallArea cells_with(const Grid& grid, Letter letter) {
  SmallArea area = {};
  for (int cell = 0; cell < grid.size; ++cell) {
    if (grid.letters[cell] == letter) area[cell % 2] |= Bits{1} << (cell / 2);
  }
  return area;
}

inline bool has_path(const Case& c) {
  Board board = to_grid(c);
  return textbook(board, c.word);
}

// A few letters along a path, often with one changed, and now and then on a ragged board.
inline Puzzle tight_puzzle(Random& random) {
  const int rows = random.between(1, 5), cols = random.between(1, 6);
  Puzzle puzzle = random.percent(50) ? near_miss(random, rows, cols) : sparse(random, rows, cols);
  if (random.percent(30)) {
    puzzle.board = random_board(random, rows, cols, 3);
    puzzle.word = word_along_random_path(random, puzzle.board, random.between(1, rows * cols));
  }
  if (random.percent(20)) puzzle.board[random.below(rows)].resize(random.below(cols + 1));
  return puzzle;
}

// A short word on a board whose rows, or whose sets of cells, straddle machine words.
inline Puzzle wide_puzzle(Random& random) {
  const int rows = random.percent(50) ? random.between(120, 135) : random.between(2, 30);
  Puzzle puzzle{{random_board(random, rows, random.between(1, 9) * 15, 6)}, "wide"};
  puzzle.word = word_along_random_path(random, puzzle.board, 16);
  if (random.percent(60)) puzzle.word[random.below(16)] = 'a';
  return puzzle;
}

// The path reaches the edges of the largest board that the bitboard search takes.
inline Puzzle seven_by_seven(Random& random) {
  Puzzle puzzle{{random_board(random, 7, 7, random.between(2, 5))}, "7x7"};
  puzzle.word = word_along_random_path(random, puzzle.board, random.between(2, 18));
  if (random.percent(70)) random.pick(puzzle.word) = 'a';
  return puzzle;
}

inline Puzzle small_maze(Random& random) {
  Puzzle puzzle = planted(random, random.between(1, 6), random.between(2, 5));
  puzzle.word.assign(puzzle.word.size() + 1, 'a');
  return puzzle;
}

// A word whose letters repeat, from any point of its period, and about as long as can be found.
inline Puzzle periodic_maze(Random& random) {
  const std::string units[] = {"a", "ab", "aab", "abc", "aabb", "abac"};
  const std::string unit = random.pick(units);
  Puzzle puzzle = periodic(random, random.between(2, 5), unit);
  for (int walls = puzzle.rows() * (unit == "a" ? 2 : random.below(2)); walls > 0; --walls) {
    random.pick(random.pick(puzzle.board)) = 'x';
  }
  const int phase = random.below(size_of(unit));
  puzzle.word.resize(std::max(2, size_of(puzzle.word) + random.between(-4, 2)));
  for (int i = 0; i < size_of(puzzle.word); ++i) puzzle.word[i] = unit[(i + phase) % unit.size()];
  return puzzle;
}

// Rare letters pin the word in several places, among walls, and it often has to cross itself.
inline Puzzle pinned_puzzle(Random& random) {
  Puzzle puzzle{{random_board(random, random.between(3, 6), random.between(4, 6), 1)}, "pinned"};
  const int cells = static_cast<int>(puzzle.cells());
  for (int i = 0; i < cells / 4; ++i) {
    const char letter = static_cast<char>(random.percent(70) ? 'b' + i : 'b');
    random.pick(random.pick(puzzle.board)) = letter;
  }
  puzzle.word = word_along_random_path(random, puzzle.board, cells * random.between(50, 90) / 100);
  const int at = random.below(static_cast<int>(puzzle.word.size()) - 2);
  std::swap(puzzle.word[at], puzzle.word[at + 2]);
  return puzzle;
}

// A maze that the word nearly fills, with a few rare letters.
inline Puzzle crowded_puzzle(Random& random) {
  const int rows = random.between(3, 5);
  return rare_letter_maze(random, rows, random.between(4, 5));
}

using Search = std::function<Answer(const Puzzle&, Path&)>;

inline void expect_agreement(const Search& search, Puzzle (*make)(Random&), int count) {
  Random random(count);
  int found = 0;
  for (int i = 0; i < count; ++i) {
    const Puzzle puzzle = make(random);
    const bool expected = has_path(puzzle);
    Path path;
    ASSERT_EQ(search(puzzle, path), expected ? kYes : kNo) << to_line(puzzle);
    ASSERT_TRUE(!expected || is_real_path(puzzle, path)) << to_line(puzzle);
    found += expected;
  }
  EXPECT_GT(found, count / 10) << "too few true cases to mean much";
  EXPECT_LT(found, count - count / 10) << "too few false cases to mean much";
}

// Starts from the least budget, so that stopping and starting again is tested too.
inline Answer until_answered(Grid& grid, Path& path, const std::function<Answer(Budget)>& search) {
  Answer answer = kUnknown;
  for (Budget budget = 1; answer == kUnknown; budget *= 2) answer = search(budget);
  if (answer == kYes) path = grid.path_on_board();
  return answer;
}

inline Answer by_portfolio(const Puzzle& puzzle, Path& path) {
  Grid grid = grid_of(puzzle);
  if (!Portfolio(grid, tally_of(puzzle.board)).run()) return kNo;
  path = grid.path_on_board();
  return kYes;
}

inline void reach_there_and_back(Grid& grid, Budget budget = INT32_MAX) {
  Reachability reach(grid, budget);
  reach.go_forwards();
  reach.go_back();
}

// Calls `visit` with the cells of every path of the grid.
inline void for_each_path(const Grid& grid, const std::function<void(const Cells&)>& visit) {
  Cells cells;
  const std::function<void(int)> step_to = [&](int cell) {
    if (grid.letters[cell] != grid.word[cells.size()]) return;
    if (std::find(cells.begin(), cells.end(), cell) != cells.end()) return;
    cells.push_back(cell);
    if (size_of(cells) == grid.length) {
      visit(cells);
    } else {
      for (const int next : grid.around(cell)) step_to(next);
    }
    cells.pop_back();
  };
  for (int cell = 0; cell < grid.size; ++cell) step_to(cell);
}

// Reduces the domains of each colour by `rule`, and expects every path to be still in them. Returns
// how many of the puzzles the rule refutes.
inline int expect_every_path_kept(const std::function<bool(Domains&)>& rule,
                                  Puzzle (*make)(Random&), int count) {
  Random random(count);
  int refuted = 0;
  for (int round = 0; round < count; ++round) {
    const Puzzle puzzle = make(random);
    const Grid grid = grid_of(puzzle);
    Domains domains[] = {{grid, 0}, {grid, 1}};
    const bool fits[] = {rule(domains[0]), rule(domains[1])};
    bool is_kept = true;
    for_each_path(grid, [&](const Cells& cells) {
      const int colour = cells[0] % 2;
      is_kept &= fits[colour];
      for (int i = 0; i < grid.length; ++i) is_kept &= domains[colour].cells().has(i, cells[i] / 2);
    });
    EXPECT_TRUE(is_kept) << to_line(puzzle);
    refuted += !fits[0] && !fits[1];
  }
  return refuted;
}

}  // namespace word_search::support
