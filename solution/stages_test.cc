// Each later search on its own, against plain backtracking. In use they rarely see a small input,
// because the first stage has settled it.
#include <gtest/gtest.h>

#include <functional>

#include "solution/support/baselines.h"
#include "solution/support/families.h"
#include "solution/word_search.hpp"

namespace word_search::support {
namespace {

using detail::Answer;
using detail::Budget;
using detail::Grid;
using Search = std::function<Answer(const Puzzle&, Path&)>;

// A few letters along a path, often with one changed, and now and then on a ragged board.
Puzzle tight_puzzle(Random& random) {
  const int rows = random.between(1, 5), cols = random.between(1, 6);
  Puzzle puzzle = random.percent(50) ? near_miss(random, rows, cols) : sparse(random, rows, cols);
  if (random.percent(30)) {
    puzzle.board = random_board(random, rows, cols, 3);
    puzzle.word = word_along_random_path(random, puzzle.board, random.between(1, rows * cols));
  }
  if (random.percent(20)) puzzle.board[random.below(rows)].resize(random.below(cols + 1));
  return puzzle;
}

// A short word on a board whose rows, or whose sets, straddle machine words.
Puzzle wide_puzzle(Random& random) {
  const int rows = random.percent(50) ? random.between(60, 70) : random.between(2, 20);
  Puzzle puzzle{"wide", random_board(random, rows, random.between(60, 70), 6)};
  puzzle.word = word_along_random_path(random, puzzle.board, 16);
  if (random.percent(60)) puzzle.word[random.below(16)] = 'a';
  return puzzle;
}

Puzzle small_maze(Random& random) {
  Puzzle puzzle = planted(random, random.between(1, 6), random.between(2, 5));
  puzzle.word.assign(puzzle.word.size() + 1, 'a');
  return puzzle;
}

void expect_agreement(const Search& search, Puzzle (*make)(Random&), int count) {
  Random random(count);
  int found = 0;
  for (int i = 0; i < count; ++i) {
    Puzzle puzzle = make(random);
    const bool expected = textbook(puzzle.board, puzzle.word);
    Path path;
    ASSERT_EQ(search(puzzle, path), expected ? Answer::kYes : Answer::kNo) << to_line(puzzle);
    ASSERT_TRUE(!expected || is_real_path(puzzle, path)) << to_line(puzzle);
    found += expected;
  }
  EXPECT_GT(found, count / 10) << "too few true cases to mean much";
  EXPECT_LT(found, count - count / 10) << "too few false cases to mean much";
}

// Starts from the least budget, so that stopping and starting again is tested too.
Answer until_answered(Grid& grid, Path& path, const std::function<Answer(Budget)>& run) {
  Answer answer = Answer::kUnknown;
  for (Budget budget = 1; answer == Answer::kUnknown; budget *= 2) answer = run(budget);
  if (answer == Answer::kYes) grid.read_path(path);
  return answer;
}

template <class Stage>
Answer by_stage(const Puzzle& puzzle, Path& path) {
  Grid grid(puzzle.board, puzzle.word);
  Stage stage(grid);
  return until_answered(grid, path, [&](Budget budget) { return stage.run(budget); });
}

Answer by_turns(const Puzzle& puzzle, Path& path) {
  return detail::take_turns(puzzle.board, puzzle.word, &path);
}

TEST(Stage, PinningAndRoomChecks) {
  const Search without_first_try = [](const Puzzle& puzzle, Path& path) {
    const Answer answer = detail::SmallSearch().run(puzzle.board, puzzle.word, &path, -1);
    return answer == Answer::kUnknown ? by_turns(puzzle, path) : answer;
  };
  expect_agreement(without_first_try, tight_puzzle, 20'000);
  expect_agreement(without_first_try, small_maze, 5000);
  expect_agreement(without_first_try, walls, 2000);
}

TEST(Stage, WalkFromAnyPositionWithAnyTieBreak) {
  Random random(1);
  const Search by_walk = [&](const Puzzle& puzzle, Path& path) {
    Grid grid(puzzle.board, puzzle.word);
    const int anchor = random.below(grid.length), turn = random.below(5);
    return until_answered(grid, path, [&](Budget left) { return walk(grid, anchor, turn, left); });
  };
  expect_agreement(by_walk, tight_puzzle, 10'000);
  expect_agreement(by_walk, wide_puzzle, 200);
}

TEST(Stage, Narrowing) {
  expect_agreement(by_stage<detail::Narrowing>, tight_puzzle, 20'000);
  expect_agreement(by_stage<detail::Narrowing>, small_maze, 2000);
  expect_agreement(by_stage<detail::Narrowing>, wide_puzzle, 400);
}

TEST(Stage, WalkOverTheSetsThatNarrowingLeft) {
  Random random(2);
  const Search by_both = [&](const Puzzle& puzzle, Path& path) {
    Grid grid(puzzle.board, puzzle.word);
    detail::Narrowing(grid).run(random.between(1, 8));
    const int anchor = random.below(grid.length);
    return until_answered(grid, path, [&](Budget left) { return walk(grid, anchor, 0, left); });
  };
  expect_agreement(by_both, tight_puzzle, 20'000);
  expect_agreement(by_both, small_maze, 2000);
  expect_agreement(by_both, wide_puzzle, 400);
}

TEST(Stage, MazeScan) {
  expect_agreement(by_stage<detail::MazeScan>, small_maze, 20'000);
  expect_agreement(by_stage<detail::MazeScan>, walls, 2000);
}

// Confusing two borders loses a path only when few are left, and only in some directions of scan.
TEST(Stage, MazeScanAgreesWithItsMirrorImagesAtTheLongestPath) {
  Random random(7);
  for (int i = 0; i < 500; ++i) {
    const Puzzle puzzle = maze(random, 8, 8);
    Path path;
    const Answer expected = by_stage<detail::MazeScan>(puzzle, path);
    for (int guise = 1; guise < 8; ++guise) {
      ASSERT_EQ(by_stage<detail::MazeScan>(disguised(puzzle, guise), path), expected)
          << to_line(puzzle);
    }
  }
}

TEST(Stage, TakingTurns) {
  expect_agreement(by_turns, tight_puzzle, 10'000);
  expect_agreement(by_turns, walls, 1000);
}

}  // namespace
}  // namespace word_search::support
