#include "judge/cases/table_cases.h"

#include <algorithm>

#include "judge/base/signals.h"
#include "judge/cases/record.h"
#include "judge/cases/syntax/literal.h"

namespace wsjudge {
namespace {

constexpr char kMarkdownBar = '|';
constexpr std::string_view kDelimiters = "|\t;,";

struct Head {
  char delimiter;
  bool is_padded;  // Only then do the blanks round a cell not belong to it.
  std::vector<std::string> keys;
  bool has_answers = false;
};

bool at_end_of_cell(const Cursor& cursor, char delimiter) {
  return cursor.at("\n") || *cursor.position() == delimiter;
}

// A spreadsheet doubles the quotes inside a cell, which may have several lines.
std::optional<std::string> take_quoted_cell(Cursor& cursor, char delimiter) {
  Cursor rest = cursor;
  std::string text;
  while (rest.take("\"")) {
    if (rest.since(cursor).size() > 1) text += '"';
    text += rest.take_while([](char c) { return c != '"'; });
    if (!rest.take("\"")) return std::nullopt;
  }
  rest.take_while([](char c) { return c == ' '; });
  if (!at_end_of_cell(rest, delimiter)) return std::nullopt;
  cursor = rest;
  return text;
}

// A list or a string that a person typed may have the delimiter inside it.
std::string take_plain_cell(Cursor& cursor, char delimiter) {
  const Cursor start = cursor;
  Cursor literal = cursor.rest_of_line();
  literal.take_while([](char c) { return c == ' ' || c == '`'; });
  if (literal.at("[{\"") && skip_literal(literal)) {
    literal.take_while([](char c) { return c == ' ' || c == '`'; });
    if (at_end_of_cell(literal, delimiter)) cursor.advance_bytes(literal.since(start).size());
  }
  while (!at_end_of_cell(cursor, delimiter)) {
    if (delimiter != kMarkdownBar || !cursor.take("\\|")) cursor.advance();
  }
  return std::string(cursor.since(start));
}

std::string without_marks(std::string_view text, std::string_view marks) {
  text.remove_prefix(std::min(text.find_first_not_of(marks), text.size()));
  return std::string(text.substr(0, text.find_last_not_of(marks) + 1));
}

Field take_cell(Cursor& cursor, char delimiter, bool is_padded) {
  if (is_padded) cursor.take_while([](char c) { return c == ' '; });
  Field cell = {"", cursor};
  if (cursor.at_text("\"") && delimiter != kMarkdownBar)
    cell.text = take_quoted_cell(cursor, delimiter);
  if (!cell.text) {
    cell.text = take_plain_cell(cursor, delimiter);
    if (is_padded) cell.text = without_marks(*cell.text, delimiter == kMarkdownBar ? " `" : " ");
  }
  return cell;
}

// Ends on the next line.
Record take_row(Cursor& cursor, char delimiter, bool is_padded) {
  Record row = {cursor};
  for (;;) {
    row.fields.push_back(take_cell(cursor, delimiter, is_padded));
    const bool is_last = cursor.at("\n");
    cursor.advance();
    if (is_last) return row;
  }
}

// A string needs no quotes in a cell, but it may have them.
void drop_quotes(Field& cell) {
  const Document document(cell.start.document().file(), *cell.text, cell.start.place());
  Cursor end(document);
  if (!end.at_text("\"") || !skip_literal(end) || !end.done()) return;
  Cursor string(document);
  cell.text = take_string(string);
}

bool is_input_key(const std::string& key, const Notation& notation) {
  return notation.parameter_named(key) || role_of(key) == Role::kInput;
}

// Where no column has a parameter's name, they go by position, if they are just as many.
void name_columns(std::vector<std::string>& keys, const Notation& notation) {
  const auto is_input = [&](const std::string& key) { return is_input_key(key, notation); };
  const auto is_unknown = [](const std::string& key) {
    return !key.empty() && !role_of(key) && std::ranges::all_of(key, is_in_identifier);
  };
  const std::size_t unknown = std::ranges::count_if(keys, is_unknown);
  if (std::ranges::any_of(keys, is_input) || unknown != notation.shape().required) return;
  auto parameter = notation.shape().parameters.begin();
  for (std::string& key : keys) {
    if (is_unknown(key)) key = (parameter++)->name;
  }
}

std::optional<Head> head_at(const Cursor& start, const Notation& notation) {
  const std::string_view line = start.rest_of_line().rest();
  const bool has_values = at_list(start) || contains_any(line, {"=", "{", ":"});
  if (has_values) return std::nullopt;
  const auto delimiter = std::ranges::find_first_of(kDelimiters, line);
  if (delimiter == kDelimiters.end()) return std::nullopt;
  Head head = {*delimiter,
               *delimiter == kMarkdownBar || contains(line, std::string{*delimiter, ' '})};
  Cursor cursor = start.rest_of_line();
  for (const Field& cell : take_row(cursor, head.delimiter, true).fields) {
    head.keys.push_back(without_marks(*cell.text, " *`[]"));
    if (is_digit(head.keys.back()[0])) return std::nullopt;
  }
  head.has_answers = std::ranges::any_of(head.keys, [&](const std::string& key) {
    return !notation.parameter_named(key) &&
           (role_of(key) == Role::kOutput || role_of(key) == Role::kExpected);
  });
  if (head.has_answers) name_columns(head.keys, notation);
  const std::size_t inputs = std::ranges::count_if(
      head.keys, [&](const std::string& key) { return is_input_key(key, notation); });
  const bool names_all = inputs >= notation.shape().required && !contains(line, "(");
  return (head.has_answers ? inputs > 0 : names_all) ? std::optional(head) : std::nullopt;
}

// The rule under the head of a Markdown table.
bool is_rule(const Cursor& line) {
  const std::string_view text = line.rest_of_line().rest();
  return contains(text, "--") && text.find_first_not_of("|-: ") == std::string_view::npos;
}

}  // namespace

bool at_table_head(const Cursor& line, const Notation& notation) {
  return head_at(line, notation).has_value();
}

bool at_head_with_answers(const Cursor& line, const Notation& notation) {
  const std::optional<Head> head = head_at(line, notation);
  return head && head->has_answers;
}

void take_table(Cursor& cursor, const Notation& notation, std::vector<Example>& examples) {
  const Head head = head_at(cursor, notation).value();
  const auto is_row = [&](const Cursor& line) {
    const std::string_view text = line.rest_of_line().rest();
    const bool has_delimiter = contains(text, {&head.delimiter, 1});
    const bool is_comment = text.starts_with('#') && !has_delimiter;
    const bool is_outside = head.delimiter == kMarkdownBar ? !has_delimiter : is_comment;
    return !line.done() && !is_outside && (is_comment || !at_table_head(line, notation));
  };
  const auto is_empty = [](const Field& cell) { return trimmed(*cell.text).empty(); };
  for (cursor = cursor.next_line(); is_row(cursor);) {
    check_interrupt();
    const bool is_a_rule = head.delimiter == kMarkdownBar && is_rule(cursor);
    Record row = take_row(cursor, head.delimiter, head.is_padded);
    if (is_a_rule || std::ranges::all_of(row.fields, is_empty)) continue;
    while (row.fields.size() > head.keys.size() && is_empty(row.fields.back()))
      row.fields.pop_back();
    if (row.fields.size() > head.keys.size()) {
      row.fields[head.keys.size()].start.refuse(
          "this row has more cells than the head; a cell that holds a comma needs quotes");
    }
    for (std::size_t i = 0; i < row.fields.size(); ++i) {
      row.fields[i].key = head.keys[i];
      if (role_of(head.keys[i]) != Role::kInput) drop_quotes(row.fields[i]);
    }
    add_record(row, notation, examples);
  }
}

}  // namespace wsjudge
