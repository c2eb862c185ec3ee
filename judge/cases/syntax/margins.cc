#include <algorithm>
#include <vector>

#include "judge/base/signals.h"
#include "judge/base/text.h"
#include "judge/cases/syntax/labels.h"
#include "judge/cases/syntax/literal.h"
#include "judge/cases/syntax/wrappers.h"

namespace wsjudge {
namespace {

// A fence may name a language, but what follows inline code is no fence.
bool at_fence(Cursor line) {
  if (!line.at_text("```") && !line.at_text("~~~")) return false;
  line.skip("`~ ");
  if (at_literal(line)) return false;
  line.take_while(is_alnum);
  line.skip("+# ");
  return line.at("\n");
}

// Blanks the > of a quoted line, and a fence.
void blank_markdown(Document& document, Cursor& line) {
  const Cursor start = line;
  line.skip(" >");
  if (contains(line.since(start), ">")) {
    document.blank(line.since(start));
    document.note_quoted_lines();
  }
  if (at_fence(line)) document.blank(line.rest_of_line().rest());
  const bool has_bold_label = contains(line.glimpse().rest(), "**") && label_at(line);
  if (has_bold_label) document.allow_markdown_escapes();
}

// Passes the marks with which a line of a comment begins. A `#` or `*` needs a blank after it.
std::string_view take_comment_marks(Cursor& line) {
  const Cursor start = line;
  line.skip("/*#");
  const std::string_view marks = line.since(start);
  const bool has_slash = contains_any(marks, {"//", "/*", "*/"});
  const bool is_set_off = line.at(" \n") && marks != "/";
  if (has_slash || is_set_off) return marks;
  line = start;
  return {};
}

bool holds_part_of_case(const Cursor& line) {
  Cursor named = line;
  named.skip(" ");
  const std::optional<Name> name = take_name(named);
  const bool is_assigned = name && !name->has_colon && at_list(named);
  Cursor labelled = line.rest_of_line();
  return is_assigned || find_label(labelled);
}

}  // namespace

void blank_margins(Document& document) {
  std::vector<std::string_view> margins;  // Of the comment that goes on in this line.
  bool holds_case = false;
  bool is_in_block = false;
  const auto end_comment = [&] {
    if (holds_case) std::ranges::for_each(margins, [&](auto marks) { document.blank(marks); });
    margins.clear();
    holds_case = false;
  };
  for (Cursor line(document); !line.done(); line = line.next_line()) {
    check_interrupt();
    blank_markdown(document, line);
    const std::string_view marks = take_comment_marks(line);
    is_in_block = is_in_block || marks.starts_with("/*");
    if (marks.empty() && !is_in_block) {
      end_comment();
      continue;
    }
    margins.push_back(marks);
    holds_case = holds_case || holds_part_of_case(line);
    if (marks.ends_with("*/") || contains(line.rest_of_line().rest(), "*/")) is_in_block = false;
  }
  end_comment();
}

}  // namespace wsjudge
