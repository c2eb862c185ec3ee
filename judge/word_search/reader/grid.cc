#include "judge/word_search/reader/grid.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <utility>

#include "judge/base/text.h"
#include "judge/word_search/reader/labels.h"
#include "judge/word_search/reader/literal.h"

namespace wsjudge {
namespace {

constexpr std::string_view kBetweenCells = " ,;|";

bool take_number(Scanner& s, std::size_t& number) {
  const std::string_view text = s.rest();
  s.skip("0123456789");
  const char* const end = text.data() + (text.size() - s.rest().size());
  return std::from_chars(text.data(), end, number).ec == std::errc();
}

// "A B # C" has four cells, and "A B # top row" two.
bool words_follow(Scanner s) {
  while (!s.at("\n")) {
    if (s.take_alnum().size() > 1) return true;
    if (!s.at("\n")) s.advance();
  }
  return false;
}

void refuse_if_row(const Scanner& skipped, const Row& first) {
  if (!row_at(skipped).fits(first)) return;
  skipped.fail(skipped.excerpt() +
               " could be a row of the board or not; put the board in brackets, with quotes");
}

// ABCE/SFCS/ADEE
std::vector<std::string> take_slashed_rows(Scanner& s) {
  Scanner after = s;
  std::vector<std::string> rows;
  do {
    const Scanner start = after;
    rows.emplace_back(after.take_alnum());
    if (rows.back().empty()) return {};
    if (rows.back().size() != rows[0].size()) {
      start.fail(ragged_row(rows.size(), rows.back().size(), rows[0].size()));
    }
  } while (after.take('/'));
  if (rows.size() == 1) return {};
  s = after;
  return rows;
}

// Moves to the next line that is neither blank nor a comment, and says if a blank one was passed.
bool to_next_content(Scanner& s, const Row& first) {
  bool blank = false;
  for (s.take('\n'); !s.done();) {
    s.skip(" ");
    const Scanner line = s;
    if (s.take('\n')) {
      blank = true;
    } else if (s.take_comment()) {
      if (!blank) refuse_if_row(line, first);
      s.take('\n');
    } else {
      break;
    }
  }
  return blank;
}

// Whether a line that is no row starts the next part of the case.
bool ends_grid(Scanner s) {
  if (s.done() || s.at("\"'[{") || label_at(s) != Label::kNone) return true;
  // An unquoted word may have its answer beside it.
  if (s.take_alnum().empty()) return false;
  skip_punctuation(s);
  return is_answer(label_at(s)) || (is_letter(s.peek()) && take_boolean(s));
}

std::string disagrees(const Size& size, const std::string& found) {
  return fmt::format("the size line says {} of {}, but {}", count_of(size.rows, "row"),
                     count_of(size.columns, "cell"), found);
}

Grid take_sized_grid(Scanner& s, const Size& size, const Row& first) {
  Grid grid = {.rows = {first.cells}};
  const auto check_width = [&](const Row& row) {
    if (row.cells.size() == size.columns) return;
    size.where.fail(
        disagrees(size, fmt::format("row {} has {}", grid.rows.size(), row.cells.size())));
  };
  check_width(first);
  while (grid.rows.size() < size.rows) {
    to_next_content(s, first);
    const Scanner line = s;
    const Row row = take_row(s);
    if (row.fault && ends_grid(line)) size.check(grid.rows);
    if (row.fault) row.fault->raise();
    grid.rows.push_back(row.cells);
    check_width(row);
  }
  size.check(grid.rows);
  Scanner next = s;
  next.skip_gap();
  grid.doubt = {size.where, disagrees(size, "more rows follow")};
  if (const Row row = row_at(next); row.spaced && row.fits(first)) grid.doubt->raise();
  return grid;
}

}  // namespace

void Size::check(const std::vector<std::string>& board) const {
  const std::size_t width = board.empty() ? columns : board[0].size();
  if (board.size() == rows && width == columns) return;
  where.fail(disagrees(
      *this, fmt::format("the board has {} of {}", count_of(board.size(), "row"), width)));
}

std::optional<Size> take_size(Scanner& s) {
  Size size = {s};
  Scanner after = s;
  if (!take_number(after, size.rows)) return std::nullopt;
  after.skip(" ,;xX*");
  if (!take_number(after, size.columns) || !after.at_line_end()) return std::nullopt;
  Scanner next = after;
  next.skip_gap();
  if (const Row row = row_at(next);
      row.fits(row_at(s)) && std::ranges::all_of(row.cells, is_digit)) {
    s.fail("this line could be the size or a row of digits; put the board in brackets");
  }
  s = after;
  return size;
}

Row take_row(Scanner& s) {
  Row row;
  const auto refuse = [&](const Scanner& where, const std::string& cause) {
    row.fault = {where, cause};
    return row;
  };
  const Scanner start = s;
  std::optional<Fault> long_cell;
  std::size_t count = 0;
  bool hash_is_cell = false;  // Asking once keeps this linear.
  for (s.skip(kBetweenCells); !s.at("\n"); s.skip(kBetweenCells)) {
    if (count > 0 && s.rest().starts_with("//")) break;
    if (count > 0 && s.at("#") && !std::exchange(hash_is_cell, true) && words_follow(s)) break;
    const Scanner cell_start = s;
    const bool quoted = s.at_quote();
    if (quoted) s.advance();
    const std::size_t before = row.cells.size();
    for (; !s.at(kBetweenCells) && !s.at("\n\"'"); s.advance()) {
      if ((s.rest()[0] & 0x80) != 0) return refuse(s, s.not_ascii());
      if (s.at("[]{}():=\\") || s.peek() < ' ' || s.peek() > '~') {
        return refuse(start, "cannot read " + start.excerpt() + " as a row, a label or a word");
      }
      row.cells += s.peek();
    }
    if (quoted != s.at_quote()) return refuse(cell_start, "this quote is not closed");
    if (quoted) s.advance();
    if (row.cells.size() != before + 1 && !long_cell) {
      long_cell = {cell_start, not_one_character(row.cells.substr(before))};
    }
    row.spaced = ++count > 1;
    if (long_cell && row.spaced) return refuse(long_cell->where, long_cell->cause);
  }
  s.skip_to_line_end();
  if (count == 0 || (start.at_quote() && !row.spaced)) return refuse(start, "a row is missing");
  return row;
}

Grid take_grid(Scanner& s, const std::optional<Size>& size, const std::optional<Scanner>& skipped) {
  if (Grid grid = {take_slashed_rows(s)}; !grid.rows.empty()) {
    if (size) size->check(grid.rows);
    return grid;
  }
  const Row first = take_row(s);
  if (first.fault) first.fault->raise();
  if (size) return take_sized_grid(s, *size, first);
  if (skipped) refuse_if_row(*skipped, first);

  Grid grid = {.rows = {first.cells}};
  for (bool double_spaced = false;;) {
    Scanner line = s;
    const bool blank = to_next_content(line, first);
    Scanner after = line;
    const Row row = take_row(after);
    // Side by side, the cells of a row look just like a word.
    if (grid.rows.size() == 1) double_spaced = blank && first.spaced;
    if (row.fits(first) && blank == double_spaced) {
      grid.rows.push_back(row.cells);
      s = after;
      continue;
    }
    if (ends_grid(line)) return grid;
    if (row.fault && !blank) row.fault->raise();
    const bool as_wide = row.cells.size() == first.cells.size();
    const Fault fault = {
        line, blank     ? "this line could be the word, or a row after a blank line; quote the word"
              : as_wide ? "this row is not spaced as the first is"
                        : ragged_row(grid.rows.size() + 1, row.cells.size(), first.cells.size())};
    if (row.spaced && !row.fault) fault.raise();
    if (!first.spaced || as_wide || row.cells.size() == 1) grid.doubt = fault;
    grid.maybe_double_spaced = blank && as_wide && grid.rows.size() == 1 && !first.spaced;
    return grid;
  }
}

}  // namespace wsjudge
