// Word Search's names, its word and its answer.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "judge/cases/syntax/cursor.h"

namespace wsjudge {

bool is_board_name(std::string_view name);
bool is_word_name(std::string_view name);
bool is_word_list_name(std::string_view name);

struct WrittenWord {
  std::string text;
  Cursor where;
};

// Reads a word in quotes, or letters and digits without them. Throws ReadError.
WrittenWord take_word(Cursor& cursor);

// Whether letters and digits stand here that end their line, or that an answer follows.
bool at_bare_word(Cursor cursor);

// Reads a word that has a name or quotes, if one stands here.
std::optional<WrittenWord> take_marked_word(Cursor& cursor);

// true/false, yes/no or 1/0, in any letter case.
std::optional<bool> take_boolean(Cursor& cursor);

[[noreturn]] void refuse_word_list(const Cursor& where);

// Passes the empty fields with which a spreadsheet pads a short row.
void skip_padding(Cursor& cursor);

}  // namespace wsjudge
