#include "judge/word_search/reader/grammar/margins.h"

#include <algorithm>
#include <array>
#include <bitset>
#include <span>
#include <string_view>

#include "judge/base/text.h"

namespace wsjudge {
namespace {

using Rows = std::vector<std::string>;

constexpr std::size_t kByteValues = 256;

bool has_letter(std::string_view cells) { return std::ranges::any_of(cells, is_letter); }

std::string column_of(const Rows& rows, std::size_t column) {
  std::string cells;
  for (const std::string& row : rows) cells += row[column];
  return cells;
}

// 0 1 2, perhaps after a corner cell.
bool is_numbering(std::string_view cells) {
  if (cells.size() > 2 && !is_digit(cells[0])) cells.remove_prefix(1);
  return cells.size() > 1 && (cells[0] == '0' || cells[0] == '1') && contains("0123456789", cells);
}

// Whether the letters fill a rectangle, so that all digits and marks lie around it.
bool is_framed(std::span<const std::string> rows) {
  while (!has_letter(rows.front())) rows = rows.subspan(1);
  while (!has_letter(rows.back())) rows = rows.first(rows.size() - 1);
  const std::string& first = rows.front();
  const auto left = std::ranges::find_if(first, is_letter) - first.begin();
  const auto right = std::find_if_not(first.begin() + left, first.end(), is_letter) - first.begin();
  return std::ranges::all_of(rows, [&](const std::string& row) {
    return std::ranges::count_if(row, is_letter) == right - left &&
           std::all_of(row.begin() + left, row.begin() + right, is_letter);
  });
}

// Whether each row starts with the same mark, and has no other.
bool has_bullets(const Rows& rows) {
  const auto bulleted = [&](const std::string& row) {
    return row[0] == rows[0][0] && std::all_of(row.begin() + 1, row.end(), is_alnum);
  };
  return rows.size() > 1 && !is_alnum(rows[0][0]) && std::ranges::all_of(rows, bulleted);
}

// A-B or A.B.C; in A.B the mark is more likely a wall.
bool has_mark_between_cells(const Rows& rows) {
  if (rows[0].size() < 3 || rows[0].size() % 2 == 0 || is_alnum(rows[0][1])) return false;
  if (rows[0].size() == 3 && rows[0][1] != '-') return false;
  return std::ranges::all_of(rows, [mark = rows[0][1]](const std::string& row) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      if ((row[i] == mark) != (i % 2 == 1)) return false;
    }
    return true;
  });
}

bool is_capital(char c) { return c >= 'A' && c <= 'Z'; }
bool is_small(char c) { return c >= 'a' && c <= 'z'; }

// Whether this row is written as "Notes" is, and all the others in one letter case.
bool looks_like_title(const Rows& rows, const std::string& title) {
  constexpr std::size_t kShortestTitle = 4;
  if (rows.size() < 3 || title.size() < kShortestTitle || !is_capital(title[0])) return false;
  const auto in_same_case = is_capital(rows[1][0]) ? is_capital : is_small;
  const auto is_plain = [&](const std::string& row) {
    return &row == &title || std::ranges::all_of(row, in_same_case);
  };
  return std::all_of(title.begin() + 1, title.end(), is_small) &&
         std::ranges::all_of(rows, is_plain);
}

// Those of the margin's cells that the rest of the board lacks.
std::string own_cells(const Rows& rows, const std::string& margin) {
  std::array<std::ptrdiff_t, kByteValues> elsewhere = {};
  for (const std::string& row : rows) {
    for (const unsigned char cell : row) ++elsewhere[cell];
  }
  for (const unsigned char cell : margin) --elsewhere[cell];
  std::string cells = distinct_cells({margin});
  std::erase_if(cells, [&](unsigned char cell) { return elsewhere[cell] > 0; });
  return cells;
}

}  // namespace

std::string distinct_cells(const Rows& rows) {
  std::bitset<kByteValues> seen;
  std::string cells;
  for (const std::string& row : rows) {
    for (const unsigned char cell : row) {
      if (!seen[cell]) cells += static_cast<char>(cell);
      seen[cell] = true;
    }
  }
  return cells;
}

std::optional<Margin> find_margin(const Rows& rows, bool spaced) {
  if (std::ranges::none_of(rows, has_letter)) return std::nullopt;
  const bool framed = is_framed(rows);
  std::string marks = distinct_cells(rows);
  std::erase_if(marks, is_letter);

  const std::string& top = rows.front();
  if (rows.size() > 1 && (is_numbering(top) || (framed && !has_letter(top)))) {
    return Margin{"the first row could be cells, or sizes or column numbers; delete it",
                  framed ? marks : own_cells(rows, top)};
  }
  const std::string left = column_of(rows, 0);
  if (top.size() > 1 &&
      (is_numbering(left) || has_bullets(rows) || (framed && !has_letter(left)))) {
    return Margin{"the first column could be cells, or row numbers or bullets; delete it",
                  framed ? marks : own_cells(rows, left)};
  }
  if (framed && is_numbering(column_of(rows, top.size() - 1))) {
    return Margin{"the last column could be cells or row numbers; delete it", marks};
  }
  if (framed && is_numbering(rows.back())) {
    return Margin{"the last row could be cells or column numbers; delete it", marks};
  }
  if (spaced) return std::nullopt;
  if (has_mark_between_cells(rows)) {
    return Margin{"the marks could be cells, or only part them; make them blanks", {top[1]}};
  }
  for (const std::string* title : {&top, &rows.back()}) {
    if (!looks_like_title(rows, *title)) continue;
    return Margin{'"' + clipped(*title, 24) + "\" could be a row or a title; delete a title",
                  own_cells(rows, title->substr(is_capital(rows[1][0]) ? 1 : 0))};
  }
  return std::nullopt;
}

}  // namespace wsjudge
