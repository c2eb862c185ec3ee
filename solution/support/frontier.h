// The families of the workload `frontier`: boards of 8x8 to 22x22 that a word nearly fills. A true
// case is read off a path, and a false one follows from a count.
#pragma once

#include "solution/cases/random.h"
#include "solution/support/puzzle.h"

namespace word_search::support {

// The word along a random path over three quarters of a board of random `letters`.
Puzzle planted_densely(Random& random, int side, const std::string& letters);

// `unit` repeated along such a path, among random letters of the unit.
Puzzle periodic(Random& random, int side, const std::string& unit);

// A fifth of the cells are walls, and the word is as long as local search can make a path. If
// `is_checkered`, the word is abab... and the cells are a checkerboard.
Puzzle long_maze(Random& random, int side, bool is_checkered);

// A few walls, and a word of a's that leaves at most three cells over. One to three rare letters
// stand both on the board and in the word. It is no part of `frontier`, and sets no answer.
Puzzle rare_letter_maze(Random& random, int rows, int cols);

// A hall above three rooms, each behind a door of one cell. A path can end in two of them, and the
// word is one letter longer than that allows. The side is at least 8.
Puzzle three_rooms(Random& random, int side, bool is_checkered);

// Each family `rounds` times, in views.
Workload fresh_frontier(int seed, int rounds);

}  // namespace word_search::support
