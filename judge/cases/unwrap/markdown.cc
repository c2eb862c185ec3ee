#include <algorithm>
#include <array>

#include "judge/base/text.h"
#include "judge/cases/notation.h"
#include "judge/cases/syntax/prose.h"
#include "judge/cases/unwrap/unwrap.h"

namespace wsjudge {
namespace {

std::string_view text_of_line(const Cursor& line) {
  return line.rest().substr(0, line.rest().find('\n'));
}

bool begins_part_of_case(Cursor line, const CaseShape& shape) {
  if (at_case_label(line)) return true;
  skip_decoration(line);
  const std::optional<Name> name = take_name(line);
  return name && is_parameter(name->text, shape) && at_list(line);
}

// Front matter is `key: value` lines between two rules, at the very top.
void blank_front_matter(Document& document, const CaseShape& shape) {
  const Cursor top(document);
  const std::string_view rule = trimmed(top.glimpse().rest());
  if (rule != "---" && rule != "+++") return;
  Cursor first_key = top.next_line();
  if (!take_name(first_key)) return;
  for (Cursor line = top.next_line(); !line.done(); line = line.next_line()) {
    if (begins_part_of_case(line, shape)) return;
    if (trimmed(line.glimpse().rest()) == rule) return document.blank(line.next_line().since(top));
  }
}

struct Fence {
  std::string_view marks;
  std::string_view language;
};

std::optional<Fence> fence_at(Cursor line) {
  line.skip(" >");
  if (!line.at_text("```") && !line.at_text("~~~")) return std::nullopt;
  const Cursor start = line;
  line.skip(line.at("`") ? "`" : "~");
  const std::string_view marks = line.since(start);
  const std::string_view language = trimmed(text_of_line(line));
  const bool is_inline_code = contains(language, "`") || (!language.empty() && at_literal(line));
  if (is_inline_code) return std::nullopt;
  return Fence{marks, language};
}

bool is_programming_language(std::string_view language) {
  constexpr std::array<std::string_view, 12> kLanguagesOfData = {
      "",        "text", "txt",   "plain", "plaintext", "none",
      "console", "in",   "input", "out",   "output",    "csv"};
  return std::ranges::find(kLanguagesOfData, lower_case(language)) == kLanguagesOfData.end();
}

// After any comments comes a value, with or without a name.
bool begins_with_value(Cursor cursor) {
  cursor.skip(" >");
  cursor.skip_gap();
  if (!at_literal(cursor) && take_name(cursor)) cursor.skip(" >\n");
  return at_literal(cursor) || !is_sentence(cursor);
}

// Blanks the fence that opens at `top`, and returns the line after it.
Cursor unwrap_fence(Document& document, const Cursor& top, const Fence& fence) {
  bool has_code = false;
  bool has_label = false;
  Cursor line = top.next_line();
  for (; !line.done(); line = line.next_line()) {
    const std::optional<Fence> closing = fence_at(line);
    if (closing && closing->marks.starts_with(fence.marks)) break;
    has_code = has_code || is_program_line(line);
    has_label = has_label || at_case_label(line) || contains(text_of_line(line), "@lcpr");
  }
  const bool is_snippet =
      is_programming_language(fence.language) && !begins_with_value(top.next_line());
  const bool is_program = (has_code || is_snippet) && !has_label;
  if (is_program) document.blank(line.since(top));
  document.blank(text_of_line(top));
  document.blank(text_of_line(line));
  return line.next_line();
}

}  // namespace

void unwrap_markdown_page(Document& document, const CaseShape& shape) {
  blank_front_matter(document, shape);
  if (!contains(document.text(), "```") && !contains(document.text(), "~~~")) return;
  for (Cursor line(document); !line.done();) {
    const std::optional<Fence> fence = fence_at(line);
    line = fence ? unwrap_fence(document, line, *fence) : line.next_line();
  }
}

void unwrap_markdown_lines(Document& document) {
  for (Cursor line(document); !line.done(); line = line.next_line()) {
    const Cursor start = line;
    line.skip(" >");
    if (contains(line.since(start), ">")) {
      document.blank(line.since(start));
      document.note_quoted_lines();
    }
    const bool has_bold_label =
        line.at("*-") && contains(line.glimpse().rest(), "**") && label_at(line);
    if (has_bold_label) document.allow_markdown_escapes();
  }
}

}  // namespace wsjudge
