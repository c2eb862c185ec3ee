// A board as it was written, in brackets or as a grid.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/word_search/reader/grammar/row.h"
#include "judge/word_search/reader/scanner.h"

namespace wsjudge {

struct WrittenBoard {
  enum class Form {
    kBounded,  // Brackets or slashes say where it starts and ends.
    kSized,    // A size line does.
    kSpaced,   // A B C
    kCompact,  // ABC
  };

  std::vector<std::string> rows;
  Form form = Form::kBounded;
  // Set where the next line, if it is an unquoted word, may as well be a faulty row.
  std::optional<Fault> next_line_doubt;
  // Whether that holds past a blank line: a title, or rows that are double-spaced, would look like
  // cases of one row.
  bool doubt_lasts = false;
};

// A grid under its size line, and under its word if `word_above`.
WrittenBoard take_sized_grid(Scanner& s, const Size& size, bool word_above);

// A grid alone. `skipped` is the line above, if that was passed as a comment or a heading.
// A grid that is `named` starts with a row, whatever that spells.
WrittenBoard take_grid(Scanner& s, const std::optional<Scanner>& skipped, bool named);

// Whether this line, just under a size line, is the word, with all the rows below it.
// `expected` says that the cases above were written so.
bool at_word_above_grid(const Scanner& s, const Size& size, bool expected);

// Passes a first line that gives the number of cases.
std::optional<std::size_t> take_case_count(Scanner& s);

}  // namespace wsjudge
