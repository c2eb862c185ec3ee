// What the reports for people share.
#pragma once

#include <string>
#include <string_view>

namespace wsjudge {

inline constexpr std::string_view kIndent = "    ";

// One for each character.
std::size_t columns_of(std::string_view text);

// Breaks each long line at blanks, but never within double quotes. A line that starts with a blank
// or a bar is left alone: it is code, a command, or what a solution printed.
std::string wrapped(std::string_view text, std::size_t columns);

// For a table: the start of a message, without the name of the file that it is about.
std::string first_line_about(const std::string& file, std::string message);

}  // namespace wsjudge
