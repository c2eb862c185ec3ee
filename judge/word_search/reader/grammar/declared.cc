#include "judge/word_search/reader/grammar/declared.h"

#include <fmt/format.h>

#include <optional>

#include "judge/base/text.h"
#include "judge/word_search/case.h"
#include "judge/word_search/reader/grammar/literal.h"
#include "judge/word_search/reader/grammar/row.h"

namespace wsjudge {
namespace {

// Passes "[3]", or "[]" or "[m]", which give 0. `stated` is set by all but "[]".
bool take_extent(Scanner& s, std::size_t& extent, bool& stated) {
  if (!s.take('[')) return false;
  stated = stated || !s.at("]");
  if (!take_number(s, extent)) extent = 0;
  s.take_alnum();
  return s.take(']');
}

std::optional<Size> declared_size(Scanner name, const Scanner& value) {
  for (; name.rest().data() < value.rest().data() && !name.at("=\n"); name.advance()) {
    Size size = {.where = name, .source = "the declaration"};
    Scanner after = name;
    bool stated = false;
    if (take_extent(after, size.rows, stated) && take_extent(after, size.columns, stated) &&
        stated) {
      return size;
    }
  }
  return std::nullopt;
}

std::vector<std::string> cut_into_rows(const std::vector<std::string>& column, const Size& size) {
  if (size.columns == 0) {
    size.where.fail("this does not say how long a row is; put each row in brackets of its own");
  }
  if (column.size() % size.columns != 0 ||
      (size.rows > 0 && column.size() / size.columns != size.rows)) {
    size.where.fail(fmt::format("the declaration does not fit the {} in the list",
                                count_of(column.size(), "cell")));
  }
  std::vector<std::string> rows(column.size() / size.columns);
  for (std::size_t i = 0; i < column.size(); ++i) rows[i / size.columns] += column[i];
  return rows;
}

}  // namespace

std::vector<std::string> take_declared_literal(Scanner& s, const Scanner& name) {
  std::optional<Size> size = declared_size(name, s);
  const Scanner start = s;
  std::vector<std::string> rows = take_literal(s);
  if (!size || rows.empty()) return rows;
  const std::size_t width = rows[0].size();
  const bool one_list = opening_at(start).depth == 1;
  const bool double_quoted = contains(s.since(start), "\"");
  // In C, "A" is a row of one cell, and 'A' a cell.
  const bool rows_of_one = double_quoted && (size->rows == 0 || size->rows == rows.size());
  if (one_list && width == 1 && rows.size() > 1 && !rows_of_one) return cut_into_rows(rows, *size);

  // An array for any board, or room for the zero that ends a string, says nothing against it.
  const bool for_any_board = size->rows == size->columns && size->rows >= kMaxSide;
  const bool strings = one_list && double_quoted;
  if (size->rows == 0 || (for_any_board && rows.size() < size->rows && width < size->columns)) {
    size->rows = rows.size();
    if (for_any_board) size->columns = width;
  }
  if (size->columns == 0 || (strings && size->columns > width)) size->columns = width;
  size->check(rows);
  return rows;
}

}  // namespace wsjudge
