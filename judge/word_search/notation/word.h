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
  enum Form { kBare, kQuoted, kNamed };

  std::string text;
  Cursor where;
  Form form;
};

// Reads a word in quotes, or letters and digits without them. Throws ReadError.
WrittenWord take_word(Cursor& cursor, bool is_named);

// Reads a word that has a name or quotes, if one stands here.
std::optional<WrittenWord> take_marked_word(Cursor& cursor);

// true/false, yes/no or 1/0, in any letter case.
std::optional<bool> take_boolean(Cursor& cursor);

[[noreturn]] void refuse_word_list(const Cursor& where);

// Passes the empty fields with which a spreadsheet pads a short row.
void skip_padding(Cursor& cursor);

}  // namespace wsjudge
