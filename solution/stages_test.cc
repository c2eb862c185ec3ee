// Each later search on its own, against plain backtracking. In use they rarely see a small input,
// because the first stage has settled it.
#include <gtest/gtest.h>

#include <algorithm>
#include <functional>

#include "solution/support/baselines.h"
#include "solution/support/families.h"
#include "solution/word_search.hpp"

namespace word_search::support {
namespace {

using detail::Answer;
using detail::Budget;
using detail::Grid;
using Stage = std::function<Answer(const Puzzle&, Path&)>;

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
  const int rows = random.percent(50) ? random.between(120, 135) : random.between(2, 30);
  Puzzle puzzle{"wide", random_board(random, rows, random.between(1, 9) * 15, 6)};
  puzzle.word = word_along_random_path(random, puzzle.board, 16);
  if (random.percent(60)) puzzle.word[random.below(16)] = 'a';
  return puzzle;
}

// The path reaches the edges of the largest board that the first stage takes.
Puzzle seven_by_seven(Random& random) {
  Puzzle puzzle{"7x7", random_board(random, 7, 7, random.between(2, 5))};
  puzzle.word = word_along_random_path(random, puzzle.board, random.between(2, 18));
  if (random.percent(70)) random.pick(puzzle.word) = 'a';
  return puzzle;
}

Puzzle small_maze(Random& random) {
  Puzzle puzzle = planted(random, random.between(1, 6), random.between(2, 5));
  puzzle.word.assign(puzzle.word.size() + 1, 'a');
  return puzzle;
}

// Rare letters pin the word in several places, among walls, and it often has to cross itself.
Puzzle pinned_puzzle(Random& random) {
  Puzzle puzzle{"pinned", random_board(random, random.between(3, 6), random.between(4, 6), 1)};
  const int cells = static_cast<int>(puzzle.board.size() * puzzle.board[0].size());
  for (int i = 0; i < cells / 4; ++i) {
    const char letter = static_cast<char>(random.percent(70) ? 'b' + i : 'b');
    random.pick(random.pick(puzzle.board)) = letter;
  }
  puzzle.word = word_along_random_path(random, puzzle.board, cells * random.between(50, 90) / 100);
  const int at = random.below(static_cast<int>(puzzle.word.size()) - 2);
  std::swap(puzzle.word[at], puzzle.word[at + 2]);
  return puzzle;
}

void expect_agreement(const Stage& search, Puzzle (*make)(Random&), int count) {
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
Answer until_answered(Grid& grid, Path& path, const std::function<Answer(Budget)>& search) {
  Answer answer = Answer::kUnknown;
  for (Budget budget = 1; answer == Answer::kUnknown; budget *= 2) answer = search(budget);
  if (answer == Answer::kYes) grid.read_path(path);
  return answer;
}

template <bool kUpwards>
Answer by_maze_scan(const Puzzle& puzzle, Path& path) {
  Grid grid(puzzle.board, puzzle.word);
  return until_answered(grid, path,
                        [&](Budget left) { return detail::MazeScan(grid, left).run(kUpwards); });
}

// With sets of at least `kBits` bits.
template <int kBits>
Answer by_narrowing(const Puzzle& puzzle, Path& path) {
  Grid grid(puzzle.board, puzzle.word);
  return until_answered(grid, path, detail::narrowing<kBits>(grid));
}

Answer by_turns(const Puzzle& puzzle, Path& path) {
  return detail::take_turns({puzzle.board, puzzle.word}, &path) ? Answer::kYes : Answer::kNo;
}

TEST(Stage, TwoNeighboursAndRoomChecks) {
  const Stage without_first_try = [](const Puzzle& puzzle, Path& path) {
    const Answer answer = detail::small_search(puzzle.board, puzzle.word, &path, 0);
    return answer == Answer::kUnknown ? by_turns(puzzle, path) : answer;
  };
  expect_agreement(without_first_try, tight_puzzle, 20'000);
  expect_agreement(without_first_try, seven_by_seven, 5000);
  expect_agreement(without_first_try, small_maze, 5000);
  expect_agreement(without_first_try, walls, 2000);
}

TEST(Stage, WalkFromAnyPositionWithAnyTieBreak) {
  Random random(1);
  const Stage by_walk = [&](const Puzzle& puzzle, Path& path) {
    Grid grid(puzzle.board, puzzle.word);
    const int anchor = random.below(grid.length), turn = random.below(5);
    return until_answered(grid, path, [&](Budget left) { return walk(grid, anchor, turn, left); });
  };
  expect_agreement(by_walk, tight_puzzle, 10'000);
  expect_agreement(by_walk, wide_puzzle, 200);
}

TEST(Stage, Narrowing) {
  expect_agreement(by_narrowing<128>, tight_puzzle, 20'000);
  expect_agreement(by_narrowing<128>, pinned_puzzle, 20'000);
  expect_agreement(by_narrowing<128>, seven_by_seven, 3000);
  expect_agreement(by_narrowing<128>, small_maze, 2000);
  expect_agreement(by_narrowing<128>, wide_puzzle, 300);
}

TEST(Stage, NarrowingWithLargerSets) {
  expect_agreement(by_narrowing<1024>, tight_puzzle, 3000);
  expect_agreement(by_narrowing<1024>, pinned_puzzle, 2000);
  expect_agreement(by_narrowing<8192>, tight_puzzle, 500);
  expect_agreement(by_narrowing<65536>, tight_puzzle, 100);
}

// The sets are filled to their last bit, and one more row needs the next size.
TEST(Stage, NarrowingAtTheEdgeOfEachSizeOfSet) {
  Random random(3);
  for (const auto& [most_rows, cols] : {std::pair{15, 14}, {64, 30}, {127, 126}}) {
    for (const int rows : {most_rows, most_rows + 1}) {
      Puzzle puzzle = disguised(serpentine(random, rows, cols, 26, 2 * cols), 2);
      Path path;
      ASSERT_EQ(by_narrowing<128>(puzzle, path), Answer::kYes) << rows << 'x' << cols;
      EXPECT_TRUE(is_real_path(puzzle, path)) << rows << 'x' << cols;
    }
  }
}

// The board has three b's of one colour, as the word needs, but only two are beside a c. No set has
// a single cell, so only the matching can see it.
TEST(Stage, MatchingFailsBeforeAnyGuess) {
  Grid grid(parse_board("aaaa/abca/acba/aaab"), "bcbcbaa");
  ASSERT_TRUE(std::ranges::any_of(grid.parities, std::identity())) << "counting alone refutes it";
  EXPECT_EQ(detail::narrowing(grid)(1), Answer::kNo);
}

// From b to c parts the board, and from d to e would have to cross that. The larger sets, which go
// without the rule, show that no other rule sees it.
TEST(Stage, FenceFailsBeforeAnyGuess) {
  const Puzzle puzzle{"cross", parse_board("aabaa/aaaaa/daaae/aaaaa/aacaa"), "baaaaacaaadaaaaae"};
  for (int guise = 0; guise < kGuises; ++guise) {
    const Puzzle seen = disguised(puzzle, guise);
    Grid grid(seen.board, seen.word);
    EXPECT_EQ(detail::narrowing(grid)(1), Answer::kNo) << guise;
    EXPECT_EQ(detail::narrowing<8192>(grid)(1), Answer::kUnknown) << guise;
  }
}

// Boards too large for backtracking, with many walls and fences. A planted word must survive them.
TEST(Stage, FencesKeepEveryPlantedWord) {
  Random random(8);
  for (int i = 0; i < 1500; ++i) {
    const Puzzle puzzle = planted(random, random.between(6, 10), random.between(6, 10));
    Path path;
    ASSERT_EQ(by_narrowing<128>(puzzle, path), Answer::kYes) << to_line(puzzle);
    ASSERT_TRUE(is_real_path(puzzle, path)) << to_line(puzzle);
  }
}

TEST(Stage, MazeScan) {
  for (const auto scan : {by_maze_scan<false>, by_maze_scan<true>}) {
    expect_agreement(scan, small_maze, 10'000);
    expect_agreement(scan, walls, 1000);
  }
}

// Confusing two borders loses a path only when few are left, and only in some directions of scan.
TEST(Stage, MazeScanAgreesWithItsMirrorImagesAtTheLongestPath) {
  Random random(7);
  for (int i = 0; i < 500; ++i) {
    const Puzzle puzzle = maze(random, 8, 8);
    Path path;
    const Answer expected = by_maze_scan<true>(puzzle, path);
    for (int guise = 1; guise < 8; ++guise) {
      ASSERT_EQ(by_maze_scan<false>(disguised(puzzle, guise), path), expected) << to_line(puzzle);
    }
  }
}

TEST(Stage, TakingTurns) {
  expect_agreement(by_turns, tight_puzzle, 10'000);
  expect_agreement(by_turns, walls, 1000);
}

}  // namespace
}  // namespace word_search::support
