// Undoes what a web page or a word processor does to a case.
#pragma once

#include <string>
#include <string_view>

namespace wsjudge::any_function {

// Line for line the same, with no HTML or Markdown escapes, and with ASCII blanks and punctuation
// round the strings. Within strings of plain text, only a statement's non-breaking spaces change.
std::string plain_text(std::string_view bytes, bool is_statement);

}  // namespace wsjudge::any_function
