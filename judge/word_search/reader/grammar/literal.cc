#include "judge/word_search/reader/grammar/literal.h"

#include <fmt/format.h>

#include <optional>

#include "judge/base/text.h"

namespace wsjudge {
namespace {

constexpr std::string_view kOpeners = "[{(";
constexpr std::string_view kClosers = "]})";
constexpr std::size_t kLongestType = 160;  // Looking further at each word would not be linear.

// Inside brackets, a # that is followed by a comma or a bracket is a cell.
void skip_inner_gap(Scanner& s) {
  for (;;) {
    s.skip(" \n");
    Scanner after = s;
    if (!after.take('#') && !after.at("/")) return;
    after.skip(" ");
    if (after.at(",]})") || !s.take_comment()) return;
  }
}

// Calls `element` at each element of the list that opens here. Commas between them are optional.
template <typename Element>
void take_list(Scanner& s, const Element& element) {
  const Scanner start = s;
  const char closer = kClosers[kOpeners.find(s.peek())];
  s.advance();
  for (skip_inner_gap(s); !s.take(closer); skip_inner_gap(s)) {
    if (s.done()) start.fail("this bracket is never closed");
    if (s.at(kClosers)) {
      s.fail(fmt::format("expected {} to close the bracket at {}:{}", closer, start.place().line,
                         start.place().column));
    }
    if (s.at(",")) s.fail("there is nothing before this comma");
    element(start);
    skip_inner_gap(s);
    s.take(',');
  }
}

std::string take_string(Scanner& s) {
  std::string text;
  if (s.at_quote()) {
    const Scanner start = s;
    text = s.take_quoted();
    s.take(".tochararray()");
    if (s.at_quote() || is_alnum(s.peek())) {
      start.fail("a quote is not closed, or a comma is missing");
    }
    return text;
  }
  for (; !s.at(" \n,[]{}()"); s.advance()) {
    if (s.peek() == Scanner::kForeign) s.fail(s.not_ascii());
    if (s.at_quote()) s.fail("this quote has no opening quote");
    if (s.peek() < ' ' || s.peek() > '~') s.fail("a control character must be in quotes");
    text += s.peek();
  }
  return text;
}

// "A B C" may be three cells or five.
bool looks_separated(const std::string& row) {
  if (row.size() < 3 || row.size() % 2 == 0) return false;
  for (std::size_t i = 1; i < row.size(); i += 2) {
    if (row[i] != ' ' && row[i] != ',') return false;
  }
  return true;
}

// The list without lists in it that comes next, if one does.
std::optional<Scanner> next_list(Scanner s) {
  s.skip_gap();
  if (s.take(',')) s.skip_gap();
  const Opening opening = opening_at(s);
  return s.at("[{") && opening.depth == 1 && !opening.key ? std::optional(s) : std::nullopt;
}

// Whether rows start here that have no brackets around them.
bool at_list_before_list(Scanner s) {
  if (!s.at("[{") || opening_at(s).depth > 1) return false;
  std::size_t strings = 0;
  bool cells = true;
  s.advance();
  for (skip_inner_gap(s); !s.at(kClosers); skip_inner_gap(s)) {
    if (s.done() || s.at(kOpeners) || s.at(",")) return false;
    if (take_string(s).size() != 1) cells = false;
    ++strings;
    skip_inner_gap(s);
    s.take(',');
  }
  s.advance();
  return (cells || strings == 1) && next_list(s);
}

class Literal {
 public:
  std::vector<std::string> take(Scanner& s) {
    const Scanner start = s;
    if (!at_list_before_list(s)) {
      take_list(s, [&](const Scanner& outer) { take_row(s, outer); });
      return std::move(rows_);
    }
    for (std::optional<Scanner> next = s; next; next = next_list(s)) {
      s = *next;
      take_row(s, start);
    }
    return std::move(rows_);
  }

 private:
  void take_row(Scanner& s, const Scanner& outer) {
    skip_type(s);
    const Scanner start = s;
    const bool listed = s.at(kOpeners);
    if (rows_.empty()) listed_ = listed;
    if (listed != listed_) outer.fail("this bracket is not closed after the last row");
    std::string row = listed ? take_cells(s) : take_string(s);
    if (!listed) {
      Scanner after = s;
      after.skip(" ");
      if (after.at("=:") || row.ends_with(':')) outer.fail("this bracket is never closed");
    }
    if ((!listed || long_cell_) && looks_separated(row)) {
      start.fail("are the blanks or commas in this row cells? Remove them, or quote each cell");
    }
    if (!rows_.empty() && row.size() != rows_[0].size()) {
      start.fail(ragged_row(rows_.size() + 1, row.size(), rows_[0].size()));
    }
    rows_.push_back(std::move(row));
  }

  std::string take_cells(Scanner& s) {
    std::string row;
    take_list(s, [&](const Scanner& list) {
      if (s.at(kOpeners)) list.fail("this bracket is not closed before the next row opens");
      const Scanner start = s;
      const std::string cell = take_string(s);
      if (cell.empty()) start.fail(not_one_character(cell));
      if (cell.size() > 1 && !long_cell_) long_cell_ = {start, not_one_character(cell)};
      several_cells_ = several_cells_ || !row.empty();
      if (long_cell_ && several_cells_) long_cell_->raise();
      row += cell;
    });
    return row;
  }

  std::vector<std::string> rows_;
  bool listed_ = false;
  // A longer string stands for a whole row only where no row has several.
  std::optional<Fault> long_cell_;
  bool several_cells_ = false;
};

}  // namespace

void skip_type(Scanner& s) {
  if (!is_letter(s.peek()) && !s.rest().starts_with("[]")) return;
  Scanner after = s;
  const auto may_go_on = [&] { return after.since(s).size() < kLongestType; };
  while (may_go_on() && after.take("[]")) continue;  // Go puts them first.
  after.take("new ");
  if (after.take_alnum().size() < 3) return;
  while (may_go_on() && after.at("<>:._!")) {
    after.advance();
    after.take_alnum();
  }
  while (may_go_on() && after.take("[]")) after.skip(" ");
  if (may_go_on() && after.at(kOpeners)) s = after;
}

Opening opening_at(Scanner s) {
  Opening opening;
  for (skip_type(s); s.at(kOpeners); skip_type(s)) {
    if (++opening.depth > kMaxNesting) {
      s.fail(too_deep(kMaxNesting));
    }
    s.advance();
    skip_inner_gap(s);
  }
  opening.quoted = s.at_quote();
  if (opening.depth > 0 && opening.quoted) {
    s.advance();
    const bool named = s.take_alnum().size() > 1 && s.at_quote();
    s.advance();
    s.skip(" ");
    opening.key = named && s.at(":");
  }
  return opening;
}

std::vector<std::string> take_literal(Scanner& s) { return Literal().take(s); }

bool holds_board(std::string_view line) {
  return contains(line, "[[") || contains(line, "{{") || contains(line, "[\"");
}

std::string too_deep(std::size_t limit) {
  return fmt::format("brackets are nested deeper than the limit of {}", limit);
}

std::string ragged_row(std::size_t row, std::size_t cells, std::size_t first_cells) {
  return fmt::format("row {} has {}, but row 1 has {}", row, count_of(cells, "cell"), first_cells);
}

std::string not_one_character(const std::string& cell) {
  return fmt::format("a cell must be one character, but \"{}\" has {}", clipped(cell, 24),
                     cell.size());
}

}  // namespace wsjudge
