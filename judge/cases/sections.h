// The parts of a text that are passed over: the statement, explanations, prints and solutions.
#pragma once

#include <optional>

#include "judge/cases/reader.h"
#include "judge/cases/syntax/labels.h"

namespace wsjudge {

// What a first look at a whole text shows.
struct PageOutline {
  bool has_input_labels = false;
  // A web page with a statement above its examples. All its cases have labels.
  bool is_problem_page = false;
  // The line of `Example 1`, if that comes before any other label of a case. On a problem page
  // without one, it is the line of the first Input.
  const char* end_of_statement = nullptr;

  bool is_in_statement(const Cursor& cursor) const {
    return end_of_statement != nullptr && cursor.position() < end_of_statement;
  }
};

PageOutline outline_of(const Document& document);

// The label of a line, which may be a Markdown heading such as `## Example 1`.
std::optional<Label> take_line_label(Cursor& cursor);

// Whether words follow a label in place of a value, as in `Input: a list of numbers`.
bool is_description(Cursor after_label);

// Whether the values of a whole case begin here, with its answer under a label. If it
// `may_be_bare`, one value more than the function takes will do, in a paragraph of their own.
bool at_unlabelled_case(Cursor cursor, bool may_be_bare, const CaseShape& shape);

// Moves from a section's first line to the end of its last. `role` is that of its heading.
void skip_section(Cursor& cursor, Role role, const PageOutline& outline, const CaseShape& shape);

}  // namespace wsjudge
