// The generated families of the default suite. All their cases are within LeetCode's limits.
//
// Many solutions search from the word's last letter, so a family that aims at one place in the word
// holds each case both ways round, or covers both ways by construction.
#pragma once

#include <vector>

#include "judge/word_search/case.h"
#include "judge/word_search/generate.h"

namespace wsjudge {

using Cases = std::vector<Case>;

// path_cases.cc: where a path may and may not go.

// True. On every shape of board each legal step is taken, and each two cells share a path.
Cases legal_steps(Random& random);
// False. On every shape of board, a step between any two cells that are not neighbours would do.
Cases illegal_steps(Random& random);
// False. The path would have to cross itself, at any cell and after a loop of any length.
Cases reused_cells(Random& random);
// True. The word takes every cell of the board.
Cases whole_boards(Random& random);
// True. The path is as short as the distance between its ends allows.
Cases shortest_paths(Random& random);

// letter_cases.cc: what a letter is.

// False. A used cell would do again if its mark were some other letter.
Cases marks_that_are_letters(Random& random);
// False. The word would be there if two different letters were equal.
Cases confused_letters(Random& random);
// Each of the 52 letters: present, absent, and needed twice from one cell.
Cases every_letter(Random& random);
// True. A letter fills 1 to 36 cells, and the word takes as many of them as it can.
Cases letter_counts(Random& random);

// search_cases.cc: how the search goes on after a dead end, and what it keeps.

// True. The path needs a cell that a failed attempt has been through.
Cases freed_cells(Random& random);
// True. Two attempts reach a cell with used cells that differ only near a corner of the board.
Cases similar_attempts(Random& random);
// True. At each letter of the word in turn, another neighbour matches and leads nowhere.
Cases wrong_turns(Random& random);
// False. One letter of a path is wrong, at each place in words of each length.
Cases one_wrong_letter(Random& random);
// Either answer, after a long search.
Cases many_dead_ends(Random& random);
// True, and like LeetCode's slow false tests.
Cases slow_test_lookalikes(Random& random);
// Runs of cases that differ in one respect and in their answer.
Cases near_repeats(Random& random);
// Every board of up to 4 cells over two letters, with every word that fits and starts with "a".
Cases all_tiny(Random& random);
// Cases of the stress stream with so many cells, half true, and none settled by counting letters.
Cases stress_sample(Random& random, int min_cells, int max_cells);

// Shared by the families.

// A board with no letter twice.
Case distinct_letters(Random& random, int rows, int columns);
// A path of exactly `length` cells, which must fit on the board.
Path full_path(Random& random, const Case& c, int length);
// Appends the case, and the same with its word reversed.
void add_both_ways(Cases& cases, const Case& c);
// The answer, by solution/backtracking.hpp.
bool backtracking_finds(const Case& c);

}  // namespace wsjudge
