// Word Search's names, its word and its answer. Whatever cannot be read throws ReadError.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "judge/cases/syntax/labels.h"

namespace wsjudge {

inline bool is_board_name(std::string_view name) {
  return is_among(canonical(name), "board mat matrix grid");
}
inline bool is_word_name(std::string_view name) {
  return is_among(canonical(name), "word words target str");
}

// Whether letters and digits stand here that end their line, or that an answer follows.
bool at_bare_word(Cursor cursor);

// Whether `true` or `yes` stands here, and nothing more on its line but the next case.
bool at_lone_answer(Cursor cursor);

// Reads a word in quotes, or letters and digits without them.
std::string take_word(Cursor& cursor);

// true/false, yes/no or 1/0, in any letter case, and perhaps in double quotes.
std::optional<bool> take_boolean(Cursor& cursor);
inline bool at_boolean(Cursor cursor) { return take_boolean(cursor).has_value(); }

// Passes the empty fields with which a spreadsheet pads a short row.
void skip_padding(Cursor& cursor);

// Reads a string that has only ASCII characters.
std::string take_ascii_string(Cursor& cursor);

// Throws "cannot read ..." with the advice, unless a foreign letter on the line is the likelier
// cause.
[[noreturn]] void refuse_unreadable(const Cursor& text, const char* advice);

inline constexpr const char* kWordListCause =
    "a list of words is Word Search II; see \"Other problems\" in the judge's manual";

}  // namespace wsjudge
