// Seeded generators for the families of inputs in solution/workloads/. A puzzle's answer is set
// where it follows from the construction.
#pragma once

#include "solution/cases/random.h"
#include "solution/support/baselines.h"
#include "solution/support/puzzle.h"

namespace word_search::support {

// Within LeetCode's limits.
Puzzle typical(Random& random);       // 2 to 52 letters; half of the words are planted.
Puzzle rare_letters(Random& random);  // 6x6, nearly all one letter, and so is the word.
Puzzle walls(Random& random);         // 6x6, a third of it walls, and 15 times the other letter.

// Two letters. The workload `hard` has sides of 7 to 12.
Puzzle planted(Random& random, int rows, int cols);    // Read off a path over 50-90% of the board.
Puzzle near_miss(Random& random, int rows, int cols);  // The same with one letter changed.
Puzzle sparse(Random& random, int rows, int cols);     // A few b's on the board and in the word.
// One letter between walls, as many times as the longest path has cells, or once more. It asks
// `solver` for that length, so it sets no answer.
Puzzle maze(Random& random, int rows, int cols, Solver solver);

// Large boards, with sides of 4 or more.
Puzzle random_walk(Random& random, int side, int letters, int length);  // Planted in noise.
Puzzle cover(Random& random, int rows, int cols);  // Visit every cell, starting at the only b.
Puzzle corner(Random& random, int side);           // The c in mid-word has only one way out.
Puzzle pair_of_cs(Random& random, int side, bool together);  // The word has "cc" in the middle.
Puzzle rooms(int side);  // A wall splits the board, and the word is too long for either part.

// Any size. The word follows the rows from the top, turning round at each end.
Puzzle serpentine(Random& random, int rows, int cols, int letters, int length);

// One row of "abc" many times and then a z. The word is the end of that row.
Puzzle periodic_row(int board_periods, int word_periods);

// Like the workloads `hard` and `large`, from another seed: each family `rounds` times, in views.
Workload fresh_hard(int seed, int rounds, Solver solver);  // Sides of 7 to 12.
Workload fresh_large(int seed, int rounds);                // Sides of 8 to 200.

// The inputs of a million cells. Each word has as many letters as the board has cells.
Puzzle random_letters(int rows, int cols);  // 26 letters, along a serpentine.
Puzzle one_letter(int rows, int cols);
Puzzle absent_letter(int rows, int cols);  // One letter, but for the last of the word.
struct HugeFamily {
  const char* name;
  Puzzle (*make)(int rows, int cols);
};
inline constexpr HugeFamily kHugeFamilies[] = {
    {"serpentine", random_letters}, {"one letter", one_letter}, {"absent", absent_letter}};

// The building blocks of the above.
Rows random_board(Random& random, int rows, int cols, int letters);
std::string word_along_random_path(Random& random, const Rows& board, int length);

}  // namespace word_search::support
