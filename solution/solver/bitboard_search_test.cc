#include "solution/solver/bitboard_search.hpp"

#include "solution/solver/testing.h"

namespace word_search::support {
namespace {

TEST(BitboardSearch, AgreesWithBacktrackingWithoutItsQuickTry) {
  const Search carefully = [](const Puzzle& puzzle, Path& path) {
    BitboardSearch search;
    const Answer answer = search.run(to_grid(puzzle), puzzle.word, 0);
    if (answer == kYes) path = search.path();
    return answer == kUnknown ? by_portfolio(puzzle, path) : answer;
  };
  expect_agreement(carefully, tight_puzzle, 20'000);
  expect_agreement(carefully, pinned_puzzle, 5000);
  expect_agreement(carefully, seven_by_seven, 5000);
  expect_agreement(carefully, small_maze, 5000);
  expect_agreement(carefully, walls, 2000);
}

}  // namespace
}  // namespace word_search::support
