#include "solution/bench/lag.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <string_view>

#include "solution/bench/isolated.h"
#include "solution/support/families.h"

namespace word_search::bench {
namespace {

constexpr double kStartSeconds = 20e-6;
constexpr double kPrunedFileCap = 0.01;
constexpr double kSolverCap = 1;
// The best of these counts, so that no interruption is taken for lag.
constexpr int kLagTrials = 3;

// It stops as soon as the lag is seen to be no higher than `record`.
double lag_on(support::Solver solver, const Case& c, double record) {
  double theirs = INFINITY;
  double ours = INFINITY;
  double lag = INFINITY;
  for (int trial = 0; trial < kLagTrials && lag > record; ++trial) {
    const Outcome pruned = run_isolated(support::pruned_file, c, kPrunedFileCap);
    if (pruned.end != Outcome::kAnswered) return 0;
    theirs = std::min(theirs, pruned.seconds);
    ours = std::min(ours, run_isolated(solver, c, kSolverCap).seconds);
    lag = (ours - kStartSeconds) / theirs;
  }
  return lag;
}

}  // namespace

support::Puzzle any_walk(Random& random) {
  constexpr std::array kSides{8, 10, 12, 14, 20, 30, 60, 120};
  constexpr std::array<std::string_view, 5> kMixes{"ab", "aab", "aaaaaaaaab", "abc", "abcd"};
  const int side = random.pick(kSides);
  const std::string_view mix = random.pick(kMixes);
  support::Rows board(side, std::string(side, ' '));
  for (std::string& row : board) {
    for (char& letter : row) letter = random.pick(mix);
  }
  const int length = random.between(side, 7 * side);
  return {{board, support::word_along_random_path(random, board, length)}, "any-walk", true};
}

support::Puzzle furthest_behind_pruned(support::Solver solver, const support::Workload& puzzles) {
  const support::Puzzle* worst = &puzzles.front();
  double record = 0;
  for (const support::Puzzle& puzzle : puzzles) {
    const double lag = lag_on(solver, puzzle, record);
    if (lag <= record) continue;
    worst = &puzzle;
    record = lag;
  }
  return *worst;
}

}  // namespace word_search::bench
