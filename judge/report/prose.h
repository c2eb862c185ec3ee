// What the reports for people share.
#pragma once

#include <string>
#include <string_view>

namespace wsjudge {

inline constexpr std::string_view kIndent = "    ";

// Breaks each long line at blanks.
std::string wrapped(std::string_view text, std::size_t columns);

// For a table: the start of a message, without the name of the file that it is about.
std::string first_line_about(const std::string& file, std::string message);

}  // namespace wsjudge
