// The part of kinds.h that reads tables.
#include <algorithm>

#include "judge/cases/kinds.h"
#include "judge/cases/record.h"

namespace wsjudge {
namespace {

constexpr char kMarkdownBar = '|';
constexpr std::string_view kDelimiters = "|\t;,";

bool is_padding(char c) { return c == ' ' || c == '`'; }

std::string take_cell(Cursor& cursor, const TableHead& head) {
  const auto ends_cell = [&](const Cursor& end) {
    return end.at("\n") || *end.position() == head.delimiter;
  };
  const bool is_markdown = head.delimiter == kMarkdownBar;
  const Cursor start = cursor;

  // A spreadsheet doubles the quotes inside a cell, which may have several lines.
  std::string quoted;
  Cursor end = cursor;
  end.take_while(is_padding);
  while (!is_markdown && end.take("\"")) {
    quoted += '"' + std::string(end.take_while([](char c) { return c != '"'; }));
    if (!end.take("\"")) quoted.clear();
  }
  end.take_while(is_padding);
  if (!quoted.empty() && ends_cell(end)) {
    cursor = end;
    return quoted.substr(1);
  }

  // A list or a string that a person typed may have the delimiter inside it.
  end = cursor.rest_of_line();
  end.take_while(is_padding);
  if (end.at("[{\"")) skip_literal(end);
  end.take_while(is_padding);
  if (ends_cell(end)) cursor.move_to(end);
  while (!ends_cell(cursor)) {
    if (!is_markdown || !cursor.take("\\|")) cursor.advance();
  }
  if (!head.is_padded) return std::string(cursor.since(start));
  return std::string(trimmed(cursor.since(start), is_markdown ? " `" : " "));
}

// Ends on the next line.
Fields take_row(Cursor& cursor, const TableHead& head) {
  Fields row;
  for (bool is_last = false; !is_last; cursor.advance()) {
    const Cursor start = cursor;
    const std::string text = take_cell(cursor, head);
    // A string needs no quotes in a cell, but it may have them. Broken UTF-8 is left to be refused.
    const bool has_quotes = text.size() > 1 && text.starts_with('"') && text.ends_with('"');
    const bool stays = has_quotes || utf8_prefix_length(text) < text.size();
    row.push_back({"", start, text, stays ? text : one_line(text)});
    is_last = cursor.at("\n");
  }
  return row;
}

// Where no column has a parameter's name, they go by position, if they are just as many.
// Returns whether they are.
bool name_columns(std::vector<std::string>& keys, const Notation& notation) {
  std::vector<std::string*> unknown;
  for (std::string& key : keys) {
    if (!key.empty() && role_of(key) == Role::kNone && std::ranges::all_of(key, is_in_identifier))
      unknown.push_back(&key);
  }
  if (unknown.size() != notation.shape.required) return false;
  for (std::size_t i = 0; i < unknown.size(); ++i) *unknown[i] = notation.shape.parameters[i].name;
  return true;
}

}  // namespace

std::optional<TableHead> table_head_at(const Cursor& line, const Notation& notation) {
  const std::string_view text = line.line();
  const bool has_values = at_list(line) || contains_any(text, {"=", "{", ":"});
  if (has_values) return std::nullopt;
  const auto delimiter = std::ranges::find_first_of(kDelimiters, text);
  if (delimiter == kDelimiters.end()) return std::nullopt;

  TableHead head = {*delimiter,
                    *delimiter == kMarkdownBar || contains(text, std::string{*delimiter, ' '})};
  std::size_t inputs = 0;
  Cursor cursor = line.rest_of_line();
  for (const Field& cell : take_row(cursor, head)) {
    const std::string& key = head.keys.emplace_back(trimmed(cell.text, " *`[]"));
    if (is_digit(key[0])) return std::nullopt;
    const Role role = role_of(key, notation);
    if (role <= Role::kInput) {
      ++inputs;
    } else if (gives_case(role)) {
      head.has_answers = true;
    }
  }
  const bool is_head = head.has_answers ? inputs > 0 || name_columns(head.keys, notation)
                                        : inputs >= notation.shape.required && !contains(text, '(');
  return is_head ? std::optional(head) : std::nullopt;
}

void take_table(Cursor& cursor, const Notation& notation, Examples& examples) {
  const TableHead head = table_head_at(cursor, notation).value();
  const bool is_markdown = head.delimiter == kMarkdownBar;
  const auto is_empty = [](const Field& cell) { return trimmed(cell.text).empty(); };
  for (cursor = cursor.next_line(); !cursor.done() && !table_head_at(cursor, notation);) {
    const Cursor start = cursor;
    const std::string_view line = start.line();
    const bool is_outside = !contains(line, head.delimiter) && (is_markdown || start.at("#"));
    if (is_outside) return;

    Fields row = take_row(cursor, head);
    const bool is_rule = is_markdown && contains(line, "--") && start.after("|-: ").at("\n");
    if (is_rule || std::ranges::all_of(row, is_empty)) continue;
    for (std::size_t i = 0; i < row.size(); ++i) {
      if (i < head.keys.size()) {
        row[i].key = head.keys[i];
      } else if (!is_empty(row[i])) {
        row[i].source.refuse(
            "this row has more cells than the head; a cell that holds a comma needs quotes");
      }
    }
    add_record(start, row, notation, examples);
  }
}

}  // namespace wsjudge
