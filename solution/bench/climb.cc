// Hill-climbs towards the input on which a solver is slowest. It prints the top of each climb as a
// line for a workload file, with its CPU time on standard error. A board of 6x6 keeps within
// LeetCode's limits.
#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <exception>
#include <iostream>
#include <string>
#include <string_view>

#include "solution/bench/isolated.h"
#include "solution/solver/solution.hpp"
#include "solution/support/baselines.h"
#include "solution/support/families.h"
#include "solution/support/frontier.h"

namespace word_search::support {
namespace {

constexpr int kLegalSide = 6;
constexpr int kLegalLength = 15;
constexpr std::string_view kLetters = "aaaabbcx";
constexpr double kCap = 1;  // Seconds. A climb ends when it gets there.

struct Size {
  int rows = kLegalSide;
  int cols = kLegalSide;
};

bool is_legal(const Puzzle& puzzle) {
  return puzzle.rows() == kLegalSide && puzzle.columns() == kLegalSide;
}

bool fast(Board& board, const std::string& word) { return Solution().exist(board, word); }

// Sets the puzzle's answer too. Legal inputs get the best of several runs, so that noise is not
// mistaken for progress, but no more runs once the time is below `floor`.
double seconds_for(Solver solver, Puzzle& puzzle, double floor) {
  if (!is_legal(puzzle)) {
    const bench::Outcome outcome = bench::run_isolated(solver, puzzle, kCap);
    puzzle.answer = outcome.answer;
    if (outcome.end != bench::Outcome::kAnswered) puzzle.answer.reset();
    return outcome.end == bench::Outcome::kCrashed ? INFINITY : outcome.seconds;
  }
  Board board = to_grid(puzzle);
  double best = INFINITY;
  for (int run = 0; run < 5 && best >= floor; ++run) {
    const double start = bench::cpu_seconds();
    puzzle.answer = solver(board, puzzle.word);
    best = std::min(best, bench::cpu_seconds() - start);
  }
  return best;
}

std::string random_unit(Random& random) {
  const std::string units[] = {"a", "ab", "aab", "abc", "aaab"};
  return random.pick(units);
}

void repeat(const std::string& unit, std::string& word) {
  for (std::size_t i = 0; i < word.size(); ++i) word[i] = unit[i % unit.size()];
}

void build_wall(Random& random, Puzzle& puzzle) {
  const bool is_across = random.one_in(2);
  const int line = random.below(is_across ? puzzle.rows() : puzzle.columns());
  const int length = is_across ? puzzle.columns() : puzzle.rows();
  const int first = random.below(length);
  const int last = random.between(first, length - 1);
  for (int i = first; i <= last; ++i)
    puzzle.board[is_across ? line : i][is_across ? i : line] = 'x';
}

// A letter other than a, if a few draws find one. A single draw would seldom meet a rare letter.
template <class Draw>
char& rare_letter(const Draw& draw) {
  constexpr int kMaxDraws = 30;
  char* letter = &draw();
  for (int draws = 1; draws < kMaxDraws && *letter == 'a'; ++draws) letter = &draw();
  return *letter;
}

template <class Draw>
void move_rare_letter(const Draw& draw) {
  char& letter = rare_letter(draw);
  std::swap(letter, draw());
}

void mutate(Random& random, Puzzle& puzzle) {
  const auto on_board = [&]() -> char& { return random.pick(random.pick(puzzle.board)); };
  const auto in_word = [&]() -> char& { return random.pick(puzzle.word); };
  const auto any_letter = [&]() -> char& { return random.percent(70) ? on_board() : in_word(); };
  const int kind = random.below(100);
  if (kind < 3) {
    build_wall(random, puzzle);
  } else if (kind < 6) {
    repeat(random_unit(random), puzzle.word);
  } else if (kind < 12) {
    if (puzzle.word.size() > 2) puzzle.word.pop_back();
  } else if (kind < 20) {
    puzzle.word += puzzle.word[puzzle.word.size() - 2];
  } else if (kind < 45) {
    move_rare_letter(on_board);
  } else if (kind < 53) {
    move_rare_letter(in_word);
  } else if (kind < 60) {
    rare_letter(on_board) = 'a';
    puzzle.word.insert(random.below(static_cast<int>(puzzle.word.size())), 1, 'a');
  } else if (kind < 65) {
    const char letter = random.pick(kLetters);
    on_board() = letter;
    in_word() = letter;
  } else if (kind < 80) {
    char& letter = any_letter();
    std::swap(letter, any_letter());
  } else {
    char& letter = any_letter();
    letter = random.pick(kLetters);
  }
  if (is_legal(puzzle) && puzzle.word.size() > kLegalLength) puzzle.word.pop_back();
}

// Half of the climbs past LeetCode's limits start in a maze with rare letters.
Puzzle foot_of_climb(Random& random, int seed, Size size) {
  const auto [rows, cols] = size;
  const bool is_legal_size = rows == kLegalSide && cols == kLegalSide;
  if (is_legal_size) return seed % 2 == 0 ? walls(random) : rare_letters(random);
  if (seed % 2 == 1) return rare_letter_maze(random, rows, cols);
  if (seed % 8 == 0 || rows != cols) return near_miss(random, rows, cols);
  if (seed % 8 == 2) return periodic(random, rows, random_unit(random));
  return long_maze(random, rows, seed % 8 == 4);
}

void climb(Solver solver, int seed, int steps, Size size) {
  constexpr double kTolerance = 0.98;  // A step may lose a little, so that a plateau is crossed.
  Random random(seed);
  Puzzle top = foot_of_climb(random, seed, size);
  double height = seconds_for(solver, top, 0);
  for (int step = 0; step < steps && height < kCap; ++step) {
    Puzzle next = top;
    for (int changes = random.between(1, 3); changes > 0; --changes) mutate(random, next);
    const double time = seconds_for(solver, next, kTolerance * height);
    if (time < kTolerance * height) continue;
    top = next;
    height = time;
  }
  top.name = "climb-" + std::to_string(size.rows) + 'x' + std::to_string(size.cols) + '-' +
             std::to_string(seed);
  Board board = to_grid(top);
  if (is_legal(top) && textbook(board, top.word) != top.answer) {
    std::cerr << "wrong answer: " << to_line(top) << '\n';
    std::exit(1);
  }
  std::cout << to_line(top) << std::endl;
  std::cerr << top.name << ": " << height * 1e6 << " us\n";
}

// "8" is 8x8, and "6x8" has 6 rows.
Size parse_size(const std::string& text) {
  const std::size_t cross = text.find('x');
  const int rows = std::atoi(text.c_str());
  return {rows, cross == std::string::npos ? rows : std::atoi(text.c_str() + cross + 1)};
}

}  // namespace
}  // namespace word_search::support

int main(int argc, char** argv) try {
  using namespace word_search::support;
  const std::string_view name = argc == 4 || argc == 5 ? argv[1] : "";
  const Size size = argc == 5 ? parse_size(argv[4]) : Size();
  if ((name != "ours" && name != "pruned") || std::atoi(argv[2]) < 1 || std::atoi(argv[3]) < 1 ||
      std::min(size.rows, size.cols) < kLegalSide) {
    std::cerr
        << "usage: solver_climb ours|pruned CLIMBS STEPS [SIDE or ROWSxCOLS, each 6 or more]\n";
    return 2;
  }
  for (int seed = 1; seed <= std::atoi(argv[2]); ++seed) {
    climb(name == "ours" ? fast : pruned, seed, std::atoi(argv[3]), size);
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
