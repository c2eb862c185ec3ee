// Hill-climbs towards the input within LeetCode's limits on which a solver is slowest, and prints
// the top of each climb as a line for workloads/slowest.tsv, with its time on standard error.
#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <iostream>
#include <string_view>

#include "solution/solver/solution.hpp"
#include "solution/support/baselines.h"
#include "solution/support/families.h"

namespace word_search::support {
namespace {

bool fast(Board& board, const std::string& word) { return Solution().exist(board, word); }

// The best of several runs, so that noise is not mistaken for progress. Stops early below `floor`.
double microseconds(Solver solver, Puzzle& puzzle, double floor) {
  using Clock = std::chrono::steady_clock;
  Board board = to_grid(puzzle);
  double best = 1e12;
  for (int run = 0; run < 5 && best >= floor; ++run) {
    const auto start = Clock::now();
    puzzle.answer = solver(board, puzzle.word);
    best = std::min(best, std::chrono::duration<double, std::micro>(Clock::now() - start).count());
  }
  return best;
}

// Changes a few letters of the board or of the word, or moves them.
Puzzle mutated(Random& random, Puzzle puzzle) {
  const auto any_letter = [&]() -> char& {
    const int place = random.below(36 + 15);
    return place < 36 ? puzzle.board[place / 6][place % 6] : puzzle.word[place - 36];
  };
  for (int changes = random.between(1, 3); changes > 0; --changes) {
    char& letter = any_letter();
    if (random.percent(50)) {
      std::swap(letter, any_letter());
    } else {
      letter = "aaabbc"[random.below(6)];
    }
  }
  return puzzle;
}

void climb(Solver solver, int seed, int steps) {
  Random random(seed);
  Puzzle top = seed % 2 == 0 ? walls(random) : rare_letters(random);
  double height = microseconds(solver, top, 0);
  for (int step = 0; step < steps; ++step) {
    Puzzle next = mutated(random, top);
    const double floor = 0.98 * height, time = microseconds(solver, next, floor);
    if (time >= floor) top = next, height = time;
  }
  top.name = "climb-" + std::to_string(seed);
  Board board = to_grid(top);
  if (textbook(board, top.word) != top.answer) {
    std::cerr << "wrong answer: " << to_line(top) << '\n';
    std::exit(1);
  }
  std::cout << to_line(top) << std::endl;
  std::cerr << top.name << ": " << height << " us\n";
}

}  // namespace
}  // namespace word_search::support

int main(int argc, char** argv) {
  using namespace word_search::support;
  const std::string_view name = argc == 4 ? argv[1] : "";
  if ((name != "ours" && name != "pruned") || std::atoi(argv[2]) < 1 || std::atoi(argv[3]) < 1) {
    std::cerr << "usage: solver_climb ours|pruned CLIMBS STEPS\n";
    return 2;
  }
  for (int seed = 1; seed <= std::atoi(argv[2]); ++seed) {
    climb(name == "ours" ? fast : pruned, seed, std::atoi(argv[3]));
  }
}
