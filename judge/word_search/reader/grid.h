// Boards without brackets: one row a line, its cells side by side or spaced.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "judge/word_search/reader/scanner.h"

namespace wsjudge {

// An `m n` line.
struct Size {
  Scanner where;
  std::size_t rows = 0;
  std::size_t columns = 0;

  // Refuses a board of another size.
  void check(const std::vector<std::string>& board) const;
};
std::optional<Size> take_size(Scanner& s);

// A line, read as a row.
struct Row {
  std::string cells;
  bool spaced = false;
  std::optional<Fault> fault;  // Why it cannot be one.

  bool fits(const Row& other) const {
    return !fault && !other.fault && cells.size() == other.cells.size() && spaced == other.spaced;
  }
};
Row take_row(Scanner& s);
inline Row row_at(Scanner s) { return take_row(s); }

struct Grid {
  std::vector<std::string> rows;
  // Set where the next line, if it is an unquoted word, may as well be a faulty row.
  std::optional<Fault> doubt;
  // Set where the rows may be double-spaced, which would look like several one-row cases.
  bool maybe_double_spaced = false;
};

// `skipped` is the line above, if that was passed as a comment or a heading.
Grid take_grid(Scanner& s, const std::optional<Size>& size, const std::optional<Scanner>& skipped);

}  // namespace wsjudge
