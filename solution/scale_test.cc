// The solver where backtracking cannot follow: the workloads, fresh members of their
// families, and a million cells.
#include <gtest/gtest.h>

#include <algorithm>
#include <thread>

#include "solution/solver/testing.h"
#include "solution/support/families.h"
#include "solution/support/heap.h"
#include "solution/support/stack.h"

namespace word_search::support {
namespace {

constexpr int kOpposite = kReversedWord + kMirrored + kTransposed;

// Returns the answer, having checked the path, and the puzzle's own answer if it has one.
bool checked_answer(const Puzzle& puzzle) {
  const auto path = find_path(to_grid(puzzle), puzzle.word);
  EXPECT_EQ(path.has_value(), puzzle.answer.value_or(path.has_value())) << puzzle.name;
  EXPECT_TRUE(!path || is_real_path(puzzle, *path)) << puzzle.name;
  return path.has_value();
}

// Where the answer is not known, the views must at least agree on it.
void check_in_views(Puzzle puzzle, std::initializer_list<int> views) {
  puzzle.answer = checked_answer(puzzle);
  for (const int view : views) checked_answer(in_view(puzzle, view));
}

TEST(Workloads, AsGivenMirroredAndReversed) {
  for (const char* name : {"typical", "traps", "reported", "slowest", "slowest-pruned", "hard",
                           "stubborn", "large", "climbed", "small-stalls"}) {
    for (const Puzzle& puzzle : read_workload(name))
      check_in_views(puzzle, {kUpsideDown + kMirrored, kOpposite});
  }
}

TEST(Families, HardFromOtherSeeds) {
  for (const Puzzle& puzzle : fresh_hard(4, 50, by_solver)) check_in_views(puzzle, {kOpposite});
}

TEST(Families, LargeFromOtherSeeds) {
  for (const Puzzle& puzzle : fresh_large(5, 32)) check_in_views(puzzle, {kOpposite});
}

TEST(Workloads, Frontier) {
  for (const Puzzle& puzzle : read_workload("frontier")) checked_answer(puzzle);
}

// Backtracking is lucky on these in one view only, so the others are not tried.
TEST(Workloads, EasyForBacktracking) {
  for (const char* name : {"easy-for-backtracking", "behind-pruned"}) {
    for (const Puzzle& puzzle : read_workload(name)) checked_answer(puzzle);
  }
}

TEST(Workloads, SmallMazesWithRareLetters) {
  for (const char* name : {"climbed-small", "rare-letters", "slow-8x8"}) {
    for (const Puzzle& puzzle : read_workload(name)) checked_answer(puzzle);
  }
}

TEST(Families, ALongPeriodicRow) {
  for (const int periods : {2730, 2731}) checked_answer(periodic_row(33'334, periods));
}

TEST(Families, FrontierFromAnotherSeed) {
  for (const Puzzle& puzzle : fresh_frontier(4, 1)) checked_answer(puzzle);
}

// The bitboard search keeps a table between calls, one for each thread.
TEST(Workloads, OnTwoThreadsAtOnce) {
  const Workload puzzles = read_workload("typical");
  const auto check_all = [&] {
    for (int round = 0; round < 20; ++round) std::ranges::for_each(puzzles, checked_answer);
  };
  std::thread other(check_all);
  check_all();
  other.join();
}

std::size_t heap_for(const Puzzle& puzzle) {
  std::size_t bytes = 0;
  on_eight_megabyte_stack([&] { bytes = peak_heap_of([&] { checked_answer(puzzle); }); });
  return bytes;
}

// These seeds each hold a tightly wound word on which Warnsdorff's rule alone takes seconds or
// more.
TEST(Families, LargeAndTightlyWound) {
  for (const int seed : {109, 130}) {
    for (const Puzzle& puzzle : fresh_large(seed, 16)) {
      check_in_views(puzzle, {kOpposite});
      EXPECT_LT(heap_for(puzzle), 200U << 20) << puzzle.name;
    }
  }
}

TEST(MillionCells, FitASmallStackAndTakeMemoryInProportion) {
  for (const HugeFamily& family : kHugeFamilies) {
    for (const int rows : {1, 1000, 1'000'000}) {
      SCOPED_TRACE(std::to_string(rows) + " rows, " + family.name);
      const int cols = 1'000'000 / rows;
      const std::size_t full = heap_for(family.make(rows, cols));
      EXPECT_LT(full, 128U << 20);
      EXPECT_LE(full, 20 * heap_for(rows == 1 ? family.make(1, cols / 10)
                                              : family.make(rows / 10, cols)));
    }
  }
}

TEST(MillionCells, CoveredFromTheMiddle) {
  Random random(6);
  heap_for(cover(random, 1000, 1000));
}

}  // namespace
}  // namespace word_search::support
