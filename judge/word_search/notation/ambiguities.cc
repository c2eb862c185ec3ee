// The part of grid.h that refuses a grid that could mean two things.
#include <fmt/ranges.h>

#include <algorithm>
#include <functional>
#include <set>

#include "judge/word_search/notation/grid.h"

namespace wsjudge {
namespace {

constexpr std::size_t kShortestHeading = 4;  // "mat" and "got" are likelier to be rows.

bool is_heading_word(std::string_view word) {
  const std::string form = canonical(word);
  return form.size() >= kShortestHeading &&
         (role_of(word) != Role::kNone || is_board_name(word) || is_word_name(word) ||
          is_among(form, "puzzle letters tests"));
}

[[noreturn]] void refuse_as_doubtful(const GridRow& row) {
  row.start.refuse(
      row.start.excerpt() +
      " could be a row of the board or not; put a colon after a heading, Output: before an "
      "answer, or the board in brackets");
}

bool has_letter(std::string_view cells) { return std::ranges::any_of(cells, is_letter); }

// 0 1 2 or 1 2 3, perhaps after a corner cell.
bool counts_up(std::string cells) {
  if (cells.size() > 2 && !is_digit(cells[0])) cells.erase(0, 1);
  return cells.size() > 1 && cells[0] <= '1' && contains("0123456789", cells);
}

// Whether this row is written as "Notes" is, and the other cells all in one letter case.
bool looks_like_title(std::string_view row, std::string_view others) {
  return row.size() >= kShortestHeading && others.size() > row.size() && is_upper(row[0]) &&
         std::ranges::all_of(row.substr(1), is_lower) &&
         std::ranges::all_of(others, is_upper(others[0]) ? is_upper : is_lower);
}

}  // namespace

void refuse_heading_as_row(const GridRow& row) {
  const bool is_answer = is_among(lower_case(row.cells), "true false");
  if (!row.is_spaced && (is_answer || is_heading_word(row.cells))) refuse_as_doubtful(row);
}

void refuse_row_above(const GridRow& first) {
  const Document& document = first.start.document();
  std::string_view before = first.start.since(Cursor(document));
  if (!before.ends_with('\n')) return;
  before.remove_suffix(1);
  const std::optional<GridRow> above = row_at({document, before.substr(before.rfind('\n') + 1)});
  if (!above || !above->fits_under(first)) return;
  const std::string& cells = above->cells;
  if (cells[0] == '#' || cells.starts_with("//") || cells == "mat" || is_heading_word(cells))
    refuse_as_doubtful(*above);
}

void refuse_margins(const BoardRows& board, const GridRow& first, const std::string& word) {
  const std::string cells = fmt::to_string(fmt::join(board, ""));
  if (!has_letter(cells)) return;
  if (first.start.document().has_quoted_lines &&
      (contains(word, ">") || !std::ranges::all_of(cells, is_alnum)))
    first.start.refuse("a > before a row could be a cell or Markdown's; put the board in brackets");

  // The word uses a margin if it has a mark from there, or a letter that only the margin has.
  const auto refuse_if = [&](bool is_doubtful, std::string_view margin, const std::string& cause) {
    const auto is_from_margin = [&](char c) {
      const auto count = std::ranges::count(margin, c);
      return count != 0 && (!is_letter(c) || count == std::ranges::count(cells, c));
    };
    if (is_doubtful && std::ranges::none_of(std::set(word.begin(), word.end()), is_from_margin))
      first.start.refuse(cause + ", or put the board in brackets");
  };
  const std::string& top = board.front();
  const std::string& bottom = board.back();
  std::string left, right;
  for (const std::string& row : board) {
    left += row.front();
    right += row.back();
  }
  refuse_if(!has_letter(top) || (board.size() > 1 && counts_up(top)), top,
            "the first row could be cells, or sizes or column numbers; delete it");
  refuse_if(!has_letter(left) || counts_up(left), left,
            "the first column could be cells, or row numbers or bullets; delete it");
  refuse_if(counts_up(right), right, "the last column could be cells or row numbers; delete it");
  refuse_if(counts_up(bottom), bottom, "the last row could be cells or column numbers; delete it");
  if (first.is_spaced) return;

  // As in A-B-C. In A.B the mark is more likely a wall.
  const char mark = top[1];
  const bool may_part_cells = !is_alnum(mark) && (top.size() > 3 || mark == '-');
  refuse_if(may_part_cells && std::ranges::all_of(board, std::bind_front(is_parted_by, mark)),
            {&mark, 1}, "the marks could be cells, or only part them; make them blanks");
  refuse_if(looks_like_title(top, cells.substr(top.size())), top.substr(1),
            "the first row could be cells or a title; delete a title");
  refuse_if(looks_like_title(bottom, cells.substr(0, cells.size() - top.size())), bottom.substr(1),
            "the last row could be cells or a title; delete a title");
}

}  // namespace wsjudge
