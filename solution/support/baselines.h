// The simpler solutions that the solver is tested and measured against.
#pragma once

#include <string>
#include <vector>

namespace word_search::support {

using Board = std::vector<std::vector<char>>;
using Solver = bool (*)(Board& board, const std::string& word);

// The stand-alone files, whose classes all have the same name.
bool textbook(Board& board, const std::string& word);       // backtracking.hpp
bool pruned_file(Board& board, const std::string& word);    // pruned.hpp
bool bitboard_file(Board& board, const std::string& word);  // bitboard.hpp

// Tight backtracking that marks visited cells in the board itself, with a zero byte. The board is
// rectangular, and neither it nor the word is empty.
bool in_place(Board& board, const std::string& word);

// The same, after counting letters, and starting from the end of the word whose letter is rarer.
bool pruned(Board& board, const std::string& word);

}  // namespace word_search::support
