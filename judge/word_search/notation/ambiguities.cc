#include "judge/word_search/notation/ambiguities.h"

#include <algorithm>
#include <array>
#include <bitset>
#include <optional>

#include "judge/base/text.h"
#include "judge/cases/syntax/labels.h"

namespace wsjudge {
namespace {

constexpr std::size_t kShortestHeading = 4;  // "mat" and "got" are likelier to be rows.

bool is_heading_word(std::string_view word) {
  constexpr std::array<std::string_view, 11> kHeadings = {"board",   "grid", "matrix", "puzzle",
                                                          "letters", "word", "words",  "target",
                                                          "tests",   "true", "false"};
  if (word.size() < kShortestHeading || !std::ranges::all_of(word, is_alnum)) return false;
  const std::string form = canonical(word);
  if (form.size() < kShortestHeading) return false;
  return role_of(word) || std::ranges::find(kHeadings, form) != kHeadings.end();
}

[[noreturn]] void refuse_as_doubtful_row(const Cursor& line) {
  line.refuse(line.excerpt() +
              " could be a row of the board or not; put a colon after a heading, Output: before an "
              "answer, or the board in brackets");
}

bool has_letter(std::string_view cells) { return std::ranges::any_of(cells, is_letter); }
bool is_upper_case(char c) { return c >= 'A' && c <= 'Z'; }
bool is_lower_case(char c) { return c >= 'a' && c <= 'z'; }

std::string column_of(const BoardRows& board, std::size_t column) {
  std::string cells;
  for (const std::string& row : board) cells += row[column];
  return cells;
}

// 0 1 2 or 1 2 3, perhaps after a corner cell.
bool counts_up(std::string_view cells) {
  if (cells.size() > 2 && !is_digit(cells[0])) cells.remove_prefix(1);
  return cells.size() > 1 && (cells[0] == '0' || cells[0] == '1') && contains("0123456789", cells);
}

// As in A-B-C. In A.B the mark is more likely a wall.
bool has_marks_between_cells(const BoardRows& board) {
  const std::string& top = board[0];
  if (top.size() < 3 || top.size() % 2 == 0 || is_alnum(top[1])) return false;
  if (top.size() == 3 && top[1] != '-') return false;
  return std::ranges::all_of(board, [&](const std::string& row) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      if ((row[i] == top[1]) != (i % 2 == 1)) return false;
    }
    return true;
  });
}

// Whether this row is written as "Notes" is, and all the others in one letter case.
bool looks_like_title(const std::string& title, const BoardRows& board) {
  if (board.size() < 3 || title.size() < kShortestHeading || !is_upper_case(title[0])) return false;
  const auto is_in_board_case = is_upper_case(board[1][0]) ? is_upper_case : is_lower_case;
  const auto is_plain = [&](const std::string& row) {
    return &row == &title || std::ranges::all_of(row, is_in_board_case);
  };
  return std::all_of(title.begin() + 1, title.end(), is_lower_case) &&
         std::ranges::all_of(board, is_plain);
}

// Whether the word has a character that only the margin has.
bool word_uses(std::string_view margin, const BoardRows& board, std::string_view word) {
  std::array<std::ptrdiff_t, 128> elsewhere = {};
  std::bitset<128> in_margin;
  for (const std::string& row : board) {
    for (const unsigned char cell : row) ++elsewhere[cell];
  }
  for (const unsigned char cell : margin) {
    --elsewhere[cell];
    in_margin[cell] = true;
  }
  return std::ranges::any_of(word, [&](unsigned char letter) {
    return in_margin[letter] && (!is_letter(letter) || elsewhere[letter] == 0);
  });
}

}  // namespace

void refuse_heading_as_row(const GridRow& row) {
  if (!row.is_spaced && is_heading_word(row.cells)) refuse_as_doubtful_row(row.start);
}

void refuse_row_above(const GridRow& first) {
  const Document& document = first.start.document();
  std::string_view before(document.text().data(), first.start.position());
  before = before.substr(0, before.find_last_not_of(" \t") + 1);
  if (!before.ends_with('\n')) return;
  before.remove_suffix(1);
  const Cursor line(document, before.substr(before.rfind('\n') + 1));
  const std::optional<GridRow> above = row_at(line);
  if (!above || !above->fits_under(first)) return;
  const bool was_passed_over = above->cells.starts_with('#') || above->cells.starts_with("//");
  const bool is_answer = lower_case(above->cells) == "true" || lower_case(above->cells) == "false";
  const bool is_short_name = above->cells == "mat";
  if (was_passed_over || is_short_name || (is_heading_word(above->cells) && !is_answer)) {
    refuse_as_doubtful_row(line);
  }
}

void refuse_margins(const BoardRows& board, const GridRow& first, std::string_view word) {
  if (std::ranges::none_of(board, has_letter)) return;
  const auto refuse_unless_used = [&](std::string_view margin, const std::string& cause) {
    if (!word_uses(margin, board, word))
      first.start.refuse(cause + ", or put the board in brackets");
  };
  const std::string& top = board.front();
  const std::string left = column_of(board, 0);
  const std::string right = column_of(board, top.size() - 1);
  if (top.size() > 1 && board.size() > 1 && (!has_letter(top) || counts_up(top))) {
    refuse_unless_used(top, "the first row could be cells, or sizes or column numbers; delete it");
  }
  if (!has_letter(left) || (top.size() > 1 && counts_up(left))) {
    refuse_unless_used(left,
                       "the first column could be cells, or row numbers or bullets; delete it");
  }
  if (top.size() == 1 && !has_letter(top)) {
    refuse_unless_used(top, "the first row could be a cell or a number; delete it");
  }
  if (counts_up(right)) {
    refuse_unless_used(right, "the last column could be cells or row numbers; delete it");
  }
  if (counts_up(board.back())) {
    refuse_unless_used(board.back(), "the last row could be cells or column numbers; delete it");
  }
  if (contains(word, ">") &&
      std::ranges::none_of(board, [](const std::string& row) { return contains(row, ">"); })) {
    first.start.refuse("a > before a row could be a cell or Markdown's; put the board in brackets");
  }
  if (first.is_spaced) return;
  if (has_marks_between_cells(board)) {
    refuse_unless_used(top.substr(1, 1),
                       "the marks could be cells, or only part them; make them blanks");
  }
  for (const std::string* row : {&top, &board.back()}) {
    if (!looks_like_title(*row, board)) continue;
    const std::string_view own_letters =
        is_upper_case(board[1][0]) ? std::string_view(*row).substr(1) : *row;
    refuse_unless_used(own_letters,
                       '"' + clipped(*row, 24) + "\" could be a row or a title; delete a title");
  }
}

}  // namespace wsjudge
