// A table whose first line names the function's parameters. Such a head shows that quotes around a
// cell are a spreadsheet's, and not those of a string.
#include <algorithm>
#include <functional>
#include <vector>

#include "judge/base/text.h"
#include "judge/cases/syntax/labels.h"
#include "judge/cases/syntax/literal.h"
#include "judge/cases/unwrap/unwrap.h"

namespace wsjudge {
namespace {

constexpr std::string_view kAroundHeads = " ,;|\"";

bool is_in_head(char c) { return is_alnum(c) || c == '_'; }

// A blank alone does not part two heads.
bool is_in_sentence(Cursor after_word) {
  return after_word.take(" ") && is_letter(after_word.peek());
}

// For each column, the index of its parameter, or the one after the last for the answer. Empty if
// the line is not the head of a table.
std::vector<std::size_t> columns_of(const Cursor& line, const CaseShape& shape) {
  std::vector<std::size_t> columns;
  Cursor rest = line.glimpse();
  for (rest.skip(kAroundHeads); !rest.done(); rest.skip(kAroundHeads)) {
    const std::string name = lower_case(rest.take_while(is_in_head));
    if (name.empty() || is_in_sentence(rest)) return {};
    const auto has_name = [&](const std::string& parameter) {
      return lower_case(parameter) == name;
    };
    const auto parameter = std::ranges::find_if(shape.parameters, has_name);
    const bool is_answer_head = is_answer(role_of(name).value_or(Role::kExample));
    if (parameter == shape.parameters.end() && !is_answer_head) return {};
    columns.push_back(parameter - shape.parameters.begin());
  }
  const bool names_input = std::ranges::find(columns, 0U) != columns.end();
  return columns.size() > 1 && names_input ? columns : std::vector<std::size_t>();
}

bool is_one_scalar(Cursor cell) { return at_scalar(cell) && skip_literal(cell) && cell.at("\""); }

// Blanks the quotes of a cell that holds a literal, and one of each doubled quote inside it.
void unquote_cell(Document& document, Cursor& cursor) {
  std::vector<std::string_view> quotes = {cursor.rest().substr(0, 1)};
  cursor.advance();
  const bool holds_literal = cursor.at_text("\"\"") || at_list(cursor) || is_one_scalar(cursor);
  for (bool is_in_string = false; !cursor.at("\n"); cursor.advance()) {
    if (!cursor.at_text("\"")) continue;
    if (!cursor.at_text("\"\"")) break;
    quotes.push_back(cursor.rest().substr(is_in_string ? 1 : 0, 1));
    is_in_string = !is_in_string;
    cursor.advance();
  }
  if (cursor.at("\n")) return;
  quotes.push_back(cursor.rest().substr(0, 1));
  cursor.advance();
  if (!holds_literal) return;
  for (const std::string_view quote : quotes) document.blank(quote);
}

void unquote_row(Document& document, Cursor row) {
  while (!row.at("\n")) {
    if (row.at_text("\"")) unquote_cell(document, row);
    if (at_list(row) && !skip_literal(row)) return;
    while (!row.at(",;\n") && !row.at_text("\t")) row.advance();
    if (!row.at("\n")) row.advance();
  }
}

}  // namespace

void unwrap_table(Document& document, const CaseShape& shape) {
  bool is_spreadsheet = false;
  for (Cursor line(document); !line.done(); line = line.next_line()) {
    const std::vector<std::size_t> columns = columns_of(line, shape);
    if (columns.empty()) {
      if (is_spreadsheet) unquote_row(document, line);
      continue;
    }
    if (std::ranges::adjacent_find(columns, std::greater_equal()) != columns.end()) {
      line.refuse(
          "put these columns in the order of the function's parameters, and one answer last");
    }
    is_spreadsheet = !contains(line.glimpse().rest(), "|") && !document.is_web_page();
    document.blank(line.glimpse().rest());
  }
}

}  // namespace wsjudge
