#include "solution/solver/turns.hpp"

#include "solution/solver/testing.h"

namespace word_search::support {
namespace {

TEST(Turns, AgreeWithBacktracking) {
  expect_agreement(by_turns, tight_puzzle, 10'000);
  expect_agreement(by_turns, periodic_maze, 3000);
  expect_agreement(by_turns, walls, 1000);
  expect_agreement(by_turns, wide_puzzle, 300);
}

}  // namespace
}  // namespace word_search::support
