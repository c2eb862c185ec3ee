#include "judge/word_search/reader/grammar/grid.h"

#include <algorithm>
#include <utility>

#include "judge/base/text.h"
#include "judge/word_search/reader/grammar/answers.h"
#include "judge/word_search/reader/grammar/labels.h"
#include "judge/word_search/reader/grammar/literal.h"
#include "judge/word_search/reader/grammar/words.h"

namespace wsjudge {
namespace {

using Form = WrittenBoard::Form;

void refuse_if_row(const Scanner& skipped, const Row& first) {
  if (skipped.rest().starts_with("```") || !row_at(skipped).fits(first)) return;
  skipped.fail(skipped.excerpt() +
               " could be a row of the board or not; put the board in brackets, with quotes");
}

void refuse_empty_cell(const Scanner& line, const Row& row, const Row& first) {
  if (row.empty_cell) row.empty_cell->raise();
  if (row.is_shifted_from(first)) {
    line.fail("this row and row 1 start in different columns, so a cell is empty; fill it");
  }
}

Fault heading_or_row(const Scanner& line, const Row& row) {
  const std::string edit =
      is_boolean_word(row.cells) ? "put Output: before an answer" : "put a colon after a heading";
  return {line, '"' + row.cells + "\" could be a row of the board or not; " + edit +
                    ", or the board in brackets"};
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
  bool new_line = true;
  for (s.take('\n'); !s.done();) {
    s.skip(" ");
    const Scanner line = s;
    if (s.take('\n')) {
      blank = true;
    } else if (s.take_comment()) {
      if (!blank && new_line) refuse_if_row(line, first);
      new_line = s.take('\n');
    } else {
      break;
    }
  }
  return blank;
}

// Whether a line that is no row starts the next part of the case.
bool ends_grid(Scanner s) {
  if (s.done() || s.at("\"'[{") || label_at(s) != Label::kNone || at_word_list(s)) return true;
  // An unquoted word may have its answer beside it.
  if (s.take_alnum().empty()) return false;
  skip_punctuation(s);
  return is_answer(label_at(s)) || (is_letter(s.peek()) && take_boolean(s));
}

// In "board = * b" the mark was passed as punctuation.
void refuse_mark_after_label(const Scanner& s) {
  const std::string_view before = s.before();
  const std::size_t last = before.find_last_not_of(" \t,;*>.");
  if (last == std::string_view::npos || (before[last] != ':' && before[last] != '=')) return;
  const std::string_view passed = before.substr(last + 1);
  if (passed.find_first_of("*>.", passed.find(' ')) == std::string_view::npos) return;
  s.fail("the mark before this could be a cell or not; start the board on a line of its own");
}

Row take_first_row(Scanner& s) {
  refuse_mark_after_label(s);
  Row first = take_row(s);
  if (first.fault) {
    first.fault->cause += "; a grid has no numbers or bullets, and a title needs # before it";
    first.fault->raise();
  }
  if (first.empty_cell) first.empty_cell->raise();
  return first;
}

// Why `row`, which does not fit under the `above` rows, might have been meant to.
std::string misfit(const Row& row, const Row& first, std::size_t above, bool after_blank) {
  if (after_blank)
    return "this line could be the word, or a row after a blank line; quote the word";
  if (row.cells.size() == first.cells.size()) return "this row is not spaced as the first is";
  std::string cause = ragged_row(above + 1, row.cells.size(), first.cells.size());
  if (above == 1 && std::ranges::all_of(first.cells, is_digit)) {
    return cause + "; a size line has two numbers, and columns have none";
  }
  if (above > 1 || first.spaced) return cause;
  return cause + "; if the line above is a title, put # before it, and if the word, word =";
}

}  // namespace

WrittenBoard take_sized_grid(Scanner& s, const Size& size, bool word_above) {
  WrittenBoard board = {take_slashed_rows(s)};
  if (!board.rows.empty()) {
    size.check(board.rows);
    return board;
  }
  const Row first = take_first_row(s);
  const auto add = [&](const Row& row) {
    board.rows.push_back(row.cells);
    if (row.cells.size() == size.columns) return;
    const std::string number = std::to_string(board.rows.size());
    size.disagrees("row " + number + " has " + std::to_string(row.cells.size())).raise();
  };
  add(first);
  while (board.rows.size() < size.rows) {
    to_next_content(s, first);
    const Scanner line = s;
    const Row row = take_row(s);
    if (row.fault && ends_grid(line)) size.check(board.rows);
    if (row.fault) row.fault->raise();
    if (row.empty_cell) row.empty_cell->raise();
    add(row);
  }
  size.check(board.rows);
  board.form = Form::kSized;
  board.next_line_doubt = size.disagrees("more rows follow");
  const Scanner next = s.next_content();
  if (word_above && size_at(next)) return board;
  if (first.spaced && row_at(next).fits(first)) board.next_line_doubt->raise();
  return board;
}

WrittenBoard take_grid(Scanner& s, const std::optional<Scanner>& skipped, bool named) {
  WrittenBoard board = {take_slashed_rows(s)};
  if (!board.rows.empty()) return board;
  const Scanner start = s;
  const Row first = take_first_row(s);
  if (skipped) refuse_if_row(*skipped, first);
  board = {{first.cells}, first.spaced ? Form::kSpaced : Form::kCompact};
  const bool headed = !named && !first.spaced && is_heading_word(first.cells);

  for (bool double_spaced = false;;) {
    Scanner line = s;
    const bool blank = to_next_content(line, first);
    Scanner after = line;
    const Row row = take_row(after);
    // Side by side, the cells of a row look just like a word.
    if (board.rows.size() == 1) double_spaced = blank && first.spaced;
    if (row.fits(first) && blank == double_spaced) {
      if (headed) heading_or_row(start, first).raise();
      if (!row.spaced && (is_heading_word(row.cells) || is_boolean_word(row.cells))) {
        heading_or_row(line, row).raise();
      }
      refuse_empty_cell(line, row, first);
      board.rows.push_back(row.cells);
      s = after;
      continue;
    }
    if (ends_grid(line)) return board;
    if (row.fault && !blank) row.fault->raise();
    Fault fault = {line, misfit(row, first, board.rows.size(), blank)};
    if (!row.spaced && is_heading_word(row.cells)) fault = heading_or_row(line, row);
    if (headed) fault = heading_or_row(start, first);
    if (row.spaced && !row.fault) {
      if (first.spaced) refuse_empty_cell(line, row, first);
      fault.raise();
    }
    const bool as_wide = row.cells.size() == first.cells.size();
    const bool one_row = board.rows.size() == 1;
    const bool under_numbers = one_row && std::ranges::all_of(first.cells, is_digit) &&
                               std::ranges::any_of(row.cells, is_letter);
    board.doubt_lasts =
        under_numbers || (one_row && !first.spaced && (headed || (blank && as_wide)));
    if (board.doubt_lasts || !first.spaced || as_wide || row.cells.size() == 1)
      board.next_line_doubt = fault;
    return board;
  }
}

bool at_word_above_grid(const Scanner& s, const Size& size, bool expected) {
  if (s.at_quote() || label_at(s) == Label::kWord) {
    const Scanner below = s.next_line().next_content();
    const Label label = label_at(below);
    return !at_quoted_row(s) && !at_bare_answer(below) &&
           (label == Label::kNone || label == Label::kBoard);
  }
  const Row word = row_at(s);
  if (word.fault || word.spaced) return false;
  // The rows must look unlike the word, or it could as well be the first of them.
  const bool unlike_single_cell = size.columns == 1 && word.cells.size() > 1;
  Scanner line = s;
  for (std::size_t i = 0; i < size.rows; ++i) {
    line = line.next_line().next_content();
    const Row row = row_at(line);
    if (row.fault || row.cells.size() != size.columns) return false;
    if (!row.spaced && !unlike_single_cell && !expected) return false;
  }
  return size.rows > 0;
}

std::optional<std::size_t> take_case_count(Scanner& s) {
  Scanner after = s;
  std::size_t count = 0;
  if (!take_number(after, count) || !after.at_line_end()) return std::nullopt;
  // A number could also be a board's first row, or all of it: then a row or a word comes next.
  const Scanner next = after.next_content();
  const Row row = row_at(next);
  const Label label = label_at(next);
  if (next.done() || label == Label::kWord || label == Label::kOtherString) return std::nullopt;
  if (label == Label::kNone && !next.at("[{(") && !size_at(next) && !row.spaced) {
    if (row.fault || row.fits(row_at(s))) return std::nullopt;
    const Scanner third = next.next_line();
    const bool slashed = contains(row.cells, "/");
    const bool word = third.next_content().at_quote() || label_at(third) == Label::kWord;
    if (!slashed && !word && (!row_at(third).fits(row) || at_bare_answer(third)))
      return std::nullopt;
  }
  s = after;
  return count;
}

}  // namespace wsjudge
