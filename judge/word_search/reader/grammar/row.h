// The lines that a grid is made of: rows, and the size line above them.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "judge/word_search/reader/scanner.h"

namespace wsjudge {

// An `m n` line, or the sizes in a declaration.
struct Size {
  Scanner where;
  std::size_t rows = 0;
  std::size_t columns = 0;
  const char* source = "the size line";

  Fault disagrees(const std::string& found) const;
  // Refuses a board of another size.
  void check(const std::vector<std::string>& board) const;
};
std::optional<Size> take_size(Scanner& s);
inline std::optional<Size> size_at(Scanner s) { return take_size(s); }

bool take_number(Scanner& s, std::size_t& number);

// The commas, semicolons and bars in some stretch of a row, and its tabs.
struct Separators {
  std::size_t marks = 0;
  std::size_t tabs = 0;
};

// A line, read as a row.
struct Row {
  std::string cells;
  bool spaced = false;
  std::optional<Fault> fault;  // Why it cannot be one.
  std::optional<Fault> empty_cell;
  Separators leading;
  std::size_t tabs = 0;  // In the whole line, if they part its cells.

  bool fits(const Row& other) const {
    return !fault && !other.fault && cells.size() == other.cells.size() && spaced == other.spaced;
  }
  // Whether it starts in another column of a spreadsheet, so that one of the two lacks a cell.
  bool is_shifted_from(const Row& other) const {
    return leading.marks != other.leading.marks ||
           (tabs > 0 && tabs == other.tabs && leading.tabs != other.leading.tabs);
  }
};
Row take_row(Scanner& s);
inline Row row_at(Scanner s) { return take_row(s); }

// Whether a row of several cells in quotes starts here, rather than a word.
bool at_quoted_row(const Scanner& s);

}  // namespace wsjudge
