// What a line that holds no values is: a sentence, a title, a drawing or program code. Each test
// looks from the cursor to the end of its line.
#pragma once

#include <optional>

#include "judge/cases/syntax/cursor.h"

namespace wsjudge {

// Two words or more, or Chinese text, before any bracket, = or label.
bool is_sentence(const Cursor& line);

// A Markdown link, or a title with a tag such as `[notes] Grids`.
bool is_tagged_title(const Cursor& line);

// A short line that says Wrong Answer.
bool is_wrong_answer_title(const Cursor& line);

// A line that only a program has: an #include, or the head of a class or a function.
bool is_program_line(const Cursor& line);

// Whether a number, a bracket, a quote, true or false is in the line.
bool mentions_value(const Cursor& line);

// Whether the line says that an output is wrong, as `(should be 4)` does.
bool is_correction(const Cursor& line);

// Whether the line ends with a colon and a value, as `Inptu: 3` does.
bool has_label_and_value(const Cursor& line);

// The first label of a case that stands later in the line, as in `Try this. Input: 1`.
std::optional<Cursor> find_case_label(const Cursor& line);

// Passes the lines up to the next blank one or label, if they are a drawing: one of them is made of
// strokes such as / and \, and none has a bracket, a quote or an = sign.
bool skip_drawing(Cursor& cursor);

}  // namespace wsjudge
