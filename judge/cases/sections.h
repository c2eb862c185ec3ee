// The parts of a text that are passed over: the statement, explanations, prints and solutions.
#pragma once

#include <optional>

#include "judge/cases/reader.h"
#include "judge/cases/syntax/labels.h"

namespace wsjudge {

// What a first look at a whole text shows.
struct PageOutline {
  bool has_input_labels = false;
  // The line of `Example 1`, if that comes before any other label of a case.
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

// Moves from a section's first line to the end of its last. `role` is that of its heading.
void skip_section(Cursor& cursor, Role role, const PageOutline& outline, const CaseShape& shape);

}  // namespace wsjudge
