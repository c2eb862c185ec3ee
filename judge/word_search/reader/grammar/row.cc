#include "judge/word_search/reader/grammar/row.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <utility>

#include "judge/base/text.h"
#include "judge/word_search/reader/grammar/literal.h"

namespace wsjudge {
namespace {

constexpr std::string_view kBetweenCells = " ,;|";
constexpr const char* kEmptyCell =
    "a cell of this row is empty; fill it, with a mark such as . if it is to match no letter";

Separators count_separators(std::string_view text) {
  const auto is_mark = [](char c) { return c == ',' || c == ';' || c == '|'; };
  return {.marks = static_cast<std::size_t>(std::ranges::count_if(text, is_mark)),
          .tabs = static_cast<std::size_t>(std::ranges::count(text, '\t'))};
}

// Those that touch the position from the left.
Separators separators_before(const Scanner& s) {
  const std::string_view before = s.before();
  return count_separators(before.substr(before.find_last_not_of(" \t,;|") + 1));
}

// "A B # C" has four cells, and "A B # top row" two.
bool words_follow(Scanner s) {
  while (!s.at("\n")) {
    if (s.take_alnum().size() > 1) return true;
    if (!s.at("\n")) s.advance();
  }
  return false;
}

// Passes the characters up to the next separator, or returns why they are no cells.
std::optional<Fault> take_field(Scanner& s, const Scanner& line, std::string& cells) {
  const Scanner start = s;
  const bool quoted = s.at_quote();
  if (quoted) s.advance();
  for (; !s.at(kBetweenCells) && !s.at("\n\"'"); s.advance()) {
    if ((s.rest()[0] & 0x80) != 0) return Fault{s, s.not_ascii()};
    if (s.at("[]{}():=\\") || s.peek() < ' ' || s.peek() > '~') {
      return Fault{line, "cannot read " + line.excerpt() + " as a row, a label or a word"};
    }
    cells += s.peek();
  }
  if (quoted != s.at_quote()) return Fault{start, "this quote is not closed"};
  if (quoted) s.advance();
  return std::nullopt;
}

}  // namespace

Fault Size::disagrees(const std::string& found) const {
  return {where, fmt::format("{} says {} of {}, but {}", source, count_of(rows, "row"),
                             count_of(columns, "cell"), found)};
}

void Size::check(const std::vector<std::string>& board) const {
  const std::size_t width = board.empty() ? columns : board[0].size();
  if (board.size() == rows && width == columns) return;
  disagrees(fmt::format("the board has {} of {}", count_of(board.size(), "row"), width)).raise();
}

bool take_number(Scanner& s, std::size_t& number) {
  const Scanner start = s;
  s.skip("0123456789");
  const std::string_view digits = s.since(start);
  return std::from_chars(digits.data(), digits.data() + digits.size(), number).ec == std::errc();
}

std::optional<Size> take_size(Scanner& s) {
  Size size = {s};
  Scanner after = s;
  if (!take_number(after, size.rows)) return std::nullopt;
  after.skip(" ,;xX*");
  if (!take_number(after, size.columns)) return std::nullopt;
  const bool padded = after.at(",;");
  after.skip(",;");
  if (!after.at_line_end()) return std::nullopt;
  const Row row = row_at(after.next_content());
  const bool digits = std::ranges::all_of(row.cells, is_digit);
  // A spreadsheet pads the sizes only if the rows are wider.
  if (padded && (row.fault || digits || !row.spaced || row.cells.size() <= 2)) return std::nullopt;
  if (digits && row.fits(row_at(s))) {
    s.fail("this line could be the size or a row of digits; put the board in brackets");
  }
  s = after;
  return size;
}

Row take_row(Scanner& s) {
  Row row;
  const Scanner start = s;
  std::optional<Fault> long_cell;
  std::size_t fields = 0;
  bool hash_is_cell = false;  // Asking once keeps this linear.
  bool parted_by_tabs = false;
  for (s.skip(kBetweenCells); !s.at("\n"); s.skip(kBetweenCells)) {
    if (fields > 0 && s.rest().starts_with("//")) break;
    if (fields > 0 && s.at("#") && !std::exchange(hash_is_cell, true) && words_follow(s)) break;
    const Scanner field = s;
    const Separators gap = separators_before(field);
    if (fields == 0) row.leading = gap;
    if (fields > 0 && gap.tabs > 0) parted_by_tabs = true;
    if (fields > 0 && (gap.marks > 0 ? gap.marks : gap.tabs) > 1 && !row.empty_cell) {
      row.empty_cell = {field, kEmptyCell};
    }
    const std::size_t before = row.cells.size();
    row.fault = take_field(s, start, row.cells);
    if (row.fault) return row;
    if (row.cells.size() != before + 1 && !long_cell) {
      long_cell = {field, not_one_character(row.cells.substr(before))};
    }
    ++fields;
    row.spaced = fields > 1;
    if (long_cell && row.spaced) {
      row.fault = long_cell;
      return row;
    }
  }
  if (parted_by_tabs) {
    Scanner first_cell = start;
    first_cell.skip(kBetweenCells);
    row.tabs = row.leading.tabs + count_separators(s.since(first_cell)).tabs;
  }
  s.skip_to_line_end();
  if (fields == 0 || (start.at_quote() && !row.spaced)) row.fault = {start, "a row is missing"};
  return row;
}

bool at_quoted_row(const Scanner& s) {
  if (!s.at_quote()) return false;
  const std::string_view before = s.before();
  const std::size_t last = before.find_last_not_of(",;");
  if (!s.at_line_start() && last != std::string_view::npos && before[last] != '\n') return false;
  const Row row = row_at(s);
  return !row.fault && row.spaced;
}

}  // namespace wsjudge
