#include "solution/support/families.h"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace word_search::support {
namespace {

char random_letter(Random& random, int letters) {
  return "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"[random.below(letters)];
}

Rows all_a(int rows, int cols) { return {std::size_t(rows), std::string(cols, 'a')}; }

Rows sprinkled(Random& random, int rows, int cols, int percent_b) {
  Rows board = all_a(rows, cols);
  for (auto& row : board) {
    for (char& letter : row) letter = random.percent(percent_b) ? 'b' : 'a';
  }
  return board;
}

int count(const Rows& board, char letter) {
  int total = 0;
  for (const auto& row : board) total += static_cast<int>(std::ranges::count(row, letter));
  return total;
}

}  // namespace

Rows random_board(Random& random, int rows, int cols, int letters) {
  Rows board = all_a(rows, cols);
  for (auto& row : board) {
    for (char& letter : row) letter = random_letter(random, letters);
  }
  return board;
}

// A step onto the path itself reverses the part beyond that cell, so the walk is never trapped.
std::string word_along_random_path(Random& random, const Rows& board, int length) {
  const int rows = static_cast<int>(board.size()), cols = static_cast<int>(board[0].size());
  Path path{{random.below(rows), random.below(cols)}};
  while (std::ssize(path) < length) {
    if (random.percent(5)) std::ranges::reverse(path);
    auto next = path.back();
    (random.percent(50) ? next.first : next.second) += random.percent(50) ? 1 : -1;
    if (next.first < 0 || next.first >= rows || next.second < 0 || next.second >= cols) continue;
    const auto hit = std::ranges::find(path, next);
    if (hit == path.end()) {
      path.push_back(next);
    } else {
      std::reverse(hit + 1, path.end());
    }
  }
  std::string word;
  for (const auto& [row, col] : path) word += board[row][col];
  return word;
}

Puzzle typical(Random& random) {
  const int letters = std::array{2, 4, 8, 26, 52}[random.below(5)];
  const int rows = random.between(1, 6), cols = random.between(1, 6);
  const int length = random.between(1, std::min(15, rows * cols));
  Puzzle puzzle{{random_board(random, rows, cols, letters)}, "typical"};
  puzzle.word = word_along_random_path(random, puzzle.board, length);
  if (random.percent(50)) {
    puzzle.answer = true;
  } else {
    const int position = random.below(length);
    puzzle.word[position] = random_letter(random, letters);
  }
  return puzzle;
}

Puzzle rare_letters(Random& random) {
  Puzzle puzzle{{all_a(6, 6), std::string(15, 'a')}, "rare-letters"};
  const int in_word = random.between(1, 3), on_board = in_word + random.between(0, 3);
  for (int i = 0; i < on_board; ++i) {
    const char letter = random.percent(50) ? 'b' : 'c';
    const int cell = random.below(36);
    puzzle.board[cell / 6][cell % 6] = letter;
    if (i < in_word) puzzle.word[random.between(1, 13)] = letter;
  }
  return puzzle;
}

Puzzle walls(Random& random) {
  return {{sprinkled(random, 6, 6, 30), std::string(15, 'a')}, "walls"};
}

Puzzle planted(Random& random, int rows, int cols) {
  Puzzle puzzle{{sprinkled(random, rows, cols, random.between(10, 35)), ""}, "planted", true};
  const int length = std::max(1, rows * cols * random.between(50, 90) / 100);
  puzzle.word = word_along_random_path(random, puzzle.board, length);
  return puzzle;
}

Puzzle near_miss(Random& random, int rows, int cols) {
  Puzzle puzzle = planted(random, rows, cols);
  char& letter = puzzle.word[random.below(static_cast<int>(puzzle.word.size()))];
  letter = letter == 'a' ? 'b' : 'a';
  return {{puzzle.board, puzzle.word}, "near-miss"};
}

Puzzle sparse(Random& random, int rows, int cols) {
  Puzzle puzzle{{sprinkled(random, rows, cols, random.between(3, 12))}, "sparse"};
  const int length = std::max(1, rows * cols * random.between(30, 70) / 100);
  puzzle.word.assign(length, 'a');
  for (int left = count(puzzle.board, 'b') * random.between(30, 80) / 100; left >= 0; --left) {
    puzzle.word[random.below(length)] = 'b';
  }
  return puzzle;
}

Puzzle maze(Random& random, int rows, int cols, Solver solver) {
  Puzzle puzzle{{sprinkled(random, rows, cols, random.between(10, 28))}, "maze"};
  puzzle.word.assign(count(puzzle.board, 'a'), 'a');
  Board board = to_grid(puzzle);
  while (!solver(board, puzzle.word)) puzzle.word.pop_back();
  if (random.percent(50)) puzzle.word += 'a';
  return puzzle;
}

Puzzle random_walk(Random& random, int side, int letters, int length) {
  Puzzle puzzle{{random_board(random, side, side, letters), ""}, "random-walk", true};
  puzzle.word = word_along_random_path(random, puzzle.board, length);
  return puzzle;
}

// A path alternates between the colours of a checkerboard. With an odd number of cells it must
// start on the corners' colour; otherwise a rectangle can be covered from any cell.
Puzzle cover(Random& random, int rows, int cols) {
  const int row = random.below(rows), col = random.below(cols);
  Puzzle puzzle{{all_a(rows, cols), 'b' + std::string(rows * cols - 1, 'a')}, "cover"};
  puzzle.board[row][col] = 'b';
  puzzle.answer = rows * cols % 2 == 0 || (row + col) % 2 == 0;
  return puzzle;
}

Puzzle corner(Random& random, int side) {
  Puzzle puzzle{
      {all_a(side, side), std::string(random.between(20, 40), 'a') + "ca"}, "corner", false};
  puzzle.board[0][0] = 'c';
  puzzle.board[0][1] = 'b';
  return puzzle;
}

Puzzle pair_of_cs(Random& random, int side, bool together) {
  const std::string half(std::min(random.between(20, 40), side * side / 8), 'a');
  Puzzle puzzle{{all_a(side, side), half + "cc" + half}, together ? "together" : "apart", together};
  const int row = random.between(1, side - 2), col = random.between(1, side - 3);
  puzzle.board[row][col] = 'c';
  puzzle.board[together ? row : 0][col + 1] = 'c';
  return puzzle;
}

Puzzle rooms(int side) {
  Puzzle puzzle{{all_a(side, side), std::string(side / 2 * side + 1, 'a')}, "rooms", false};
  puzzle.board[side / 2].assign(side, 'b');
  return puzzle;
}

Puzzle serpentine(Random& random, int rows, int cols, int letters, int length) {
  Puzzle puzzle{{random_board(random, rows, cols, letters), ""}, "serpentine", true};
  for (int i = 0; i < length; ++i) {
    const int row = i / cols, col = i % cols;
    puzzle.word += puzzle.board[row][row % 2 == 0 ? col : cols - 1 - col];
  }
  return puzzle;
}

Puzzle periodic_row(int board_periods, int word_periods) {
  const auto text_of = [](int periods) {
    std::string text;
    for (int i = 0; i < periods; ++i) text += "abc";
    return text + 'z';
  };
  return {{{text_of(board_periods)}, text_of(word_periods)}, "periodic-row", true};
}

Workload fresh_hard(int seed, int rounds, Solver solver) {
  Random random(seed);
  Workload puzzles;
  for (int round = 0; round < rounds; ++round) {
    for (const auto make : {planted, near_miss, sparse}) {
      const int rows = random.between(7, 12), cols = random.between(7, 12);
      puzzles.push_back(in_view(make(random, rows, cols), round % kViews));
    }
    const int rows = random.between(7, 12), cols = random.between(7, 12);
    puzzles.push_back(in_view(maze(random, rows, cols, solver), round % kViews));
  }
  return puzzles;
}

Workload fresh_large(int seed, int rounds) {
  Random random(seed);
  Workload puzzles;
  for (int round = 0; round < rounds; ++round) {
    const int side = random.between(8, 200), other = random.between(8, 200);
    const Puzzle walk = random_walk(random, 200, round % 3 == 0 ? 26 : 4, 1000);
    Puzzle changed{{walk.board, walk.word}, "changed-walk"};
    changed.word[random.below(1000)] = 'a';
    for (const Puzzle& puzzle :
         {walk, changed, cover(random, side, other), corner(random, side), rooms(side),
          pair_of_cs(random, side, true), pair_of_cs(random, side, false),
          serpentine(random, side, other, 2, side * other)}) {
      puzzles.push_back(in_view(puzzle, round % kViews));
    }
  }
  return puzzles;
}

Puzzle random_letters(int rows, int cols) {
  Random random(1);
  return serpentine(random, rows, cols, 26, rows * cols);
}

Puzzle one_letter(int rows, int cols) {
  return {{all_a(rows, cols), std::string(rows * cols, 'a')}, "one-letter", true};
}

Puzzle absent_letter(int rows, int cols) {
  return {{all_a(rows, cols), std::string(rows * cols - 1, 'a') + 'b'}, "absent-letter", false};
}

}  // namespace word_search::support
