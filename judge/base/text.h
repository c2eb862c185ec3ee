// Text on its way in from an editor, and on its way out to a terminal.
#pragma once

#include <cstddef>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "judge/base/decode.h"

namespace wsjudge {

// Whether this is a non-ASCII blank, such as the non-breaking and zero-width spaces of web pages.
bool is_exotic_space(char32_t c);

// The text with control characters (line ends too) and broken UTF-8 written as \xNN.
std::string printable(std::string_view text);

// The text, or its first `limit` bytes and "...".
std::string clipped(std::string_view text, std::size_t limit);

inline bool continues_character(char byte) { return (byte & 0xC0) == 0x80; }  // In UTF-8.
inline bool is_digit(char c) { return c >= '0' && c <= '9'; }
inline bool is_lower(char c) { return c >= 'a' && c <= 'z'; }
inline bool is_upper(char c) { return c >= 'A' && c <= 'Z'; }
inline bool is_letter(char c) { return is_lower(c) || is_upper(c); }
inline bool is_alnum(char c) { return is_letter(c) || is_digit(c); }

inline bool is_in_identifier(char c) { return is_alnum(c) || c == '_'; }
inline char lower_letter(char c) { return is_upper(c) ? c - 'A' + 'a' : c; }
std::string lower_case(std::string_view text);
std::string_view trimmed(std::string_view text, std::string_view marks = " \t\n");
bool contains(std::string_view text, std::string_view part);
// The reader asks this of a few marks at every character, where a loop is faster than a call.
inline bool contains(std::string_view text, char c) {
  for (const char one : text) {
    if (one == c) return true;
  }
  return false;
}
bool contains_any(std::string_view text, std::initializer_list<std::string_view> parts);

// Whether the word is one of those in the list, which blanks part.
bool is_among(std::string_view word, std::string_view list);

// The parts between the marks. An empty part at the end is left out.
std::vector<std::string_view> split(std::string_view text, char mark);
inline std::vector<std::string_view> lines_of(std::string_view text) { return split(text, '\n'); }

// The text as one word of a shell's command.
std::string shell_word(const std::string& text);

// "1 case", "2 cases".
std::string count_of(std::size_t count, std::string_view noun);

}  // namespace wsjudge
