// The fast solver and the backtracking ones that it is tested and measured against.
#pragma once

#include <string>

#include "solution/support/puzzle.h"

namespace word_search::support {

using Solver = bool (*)(Board& board, const std::string& word);

// solution/word_search.hpp.
bool fast(Board& board, const std::string& word);

// solution/backtracking.hpp, whose class has the same name as the fast one.
bool textbook(Board& board, const std::string& word);

// Tight backtracking that marks visited cells in the board itself, with a zero byte. The board is
// rectangular, and neither it nor the word is empty.
bool in_place(Board& board, const std::string& word);

// The same, after counting letters, and starting from the end of the word whose letter is rarer.
bool pruned(Board& board, const std::string& word);

}  // namespace word_search::support
