// For the tests of Word Search's notation.
#pragma once

#include "judge/cases/testing.h"
#include "judge/word_search/notation/notation.h"

namespace wsjudge::reader_testing {

// "Ab/cD bD true"
inline std::string slashed_form(const Example& example) {
  std::string text;
  const Json& board = *example.inputs.at(0).value;
  for (std::size_t row = 0; row < board.size(); ++row) {
    text += (row == 0 ? "" : "/") + board[row].get<std::string>();
  }
  text += ' ' + example.inputs.at(1).value->get<std::string>();
  return example.answer ? text + ' ' + example.answer->value->dump() : text;
}

inline const auto kWordSearchNotation = word_search_notation();
inline const Reader kWordSearch = {*kWordSearchNotation, slashed_form};

inline const std::string kSmallBoard = R"([["A","b"],["c","D"]])";
inline const std::string kSmallCase = kSmallBoard + "\n\"bD\"\n";

}  // namespace wsjudge::reader_testing
