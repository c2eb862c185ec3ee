// The part of document.h that blanks the margins of lines.
#include "judge/cases/syntax/labels.h"

namespace wsjudge {
namespace {

// A fence may name a language, but what follows inline code is no fence.
bool at_fence(Cursor line) {
  if (!line.take_any({"```", "~~~"})) return false;
  line.skip("`~ ");
  if (at_literal(line)) return false;
  line.take_while(is_alnum);
  return line.after("+# ").at("\n");
}

// Blanks the > of a quoted line, and a fence.
void blank_markdown(Document& document, Cursor& line) {
  const Cursor start = line;
  line.skip(" >");
  if (contains(line.since(start), ">")) {
    document.blank(line.since(start));
    document.has_quoted_lines = true;
  }
  if (at_fence(line)) document.blank(line.line());
  const bool has_bold_label = contains(line.glimpse().rest(), "**") && label_at(line);
  if (has_bold_label) document.has_markdown_escapes = true;
}

// Passes the marks with which a line of a comment begins. A `#` or `*` needs a blank after it.
std::string_view take_comment_marks(Cursor& line) {
  const Cursor start = line;
  const Cursor end = line.after("/*#");
  const std::string_view marks = end.since(start);
  if (contains_any(marks, {"//", "/*", "*/"}) || (end.at(" \n") && marks != "/")) line = end;
  return line.since(start);
}

bool holds_part_of_case(const Cursor& line) {
  Cursor value = line;
  const Name name = take_name(value);
  return (name && !name.has_colon && at_list(value)) || !next_label(line.rest_of_line()).done();
}

}  // namespace

void blank_margins(Document& document) {
  std::vector<std::string_view> margins;  // Of the comment that goes on in this line.
  bool holds_case = false;
  bool is_in_block = false;
  for (Cursor line(document); !line.done(); line = line.next_line()) {
    blank_markdown(document, line);
    const std::string_view marks = take_comment_marks(line);
    is_in_block = is_in_block || marks.starts_with("/*");
    const bool is_comment = is_in_block || !marks.empty();
    holds_case = is_comment && (holds_case || holds_part_of_case(line));
    if (marks.ends_with("*/") || contains(line.line(), "*/")) is_in_block = false;

    margins.push_back(marks);
    if (holds_case) {
      for (const std::string_view margin : margins) document.blank(margin);
    }
    if (holds_case || !is_comment) margins.clear();
  }
}

}  // namespace wsjudge
