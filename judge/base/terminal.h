// Everything that the judge writes goes through here, so no control character reaches a terminal.
#pragma once

#include <string>
#include <string_view>

namespace wsjudge {

inline constexpr std::string_view kIndent = "    ";

// The width of the terminal, or 80 in a pipe.
std::size_t screen_columns();

// Each character takes one column.
std::size_t columns_of(std::string_view text);

// Breaks each long line at blanks, but never within double quotes. A line that starts with a blank
// or a bar is left alone: it is code, a command, or what a solution printed.
std::string wrapped(std::string_view text, std::size_t columns);

// Writes each line to standard output after `indent`, with control characters escaped.
void print_lines(std::string_view text, std::string_view indent = "");
void print_wrapped(std::string_view text, std::string_view indent = kIndent);

// The colours, by their codes in a terminal.
enum class Colour { kRed = 31, kGreen, kYellow };

// Prints wrapped text with the label in its first indent. The label has its colour on a terminal,
// unless NO_COLOR is set.
void print_labelled(std::string_view label, Colour colour, std::string_view text);

// Writes lines to standard error.
void print_note(std::string_view text);

// Shows one line on standard error, if that is a terminal, until the next output replaces it.
void show_progress(std::string_view text);

// A fast loop asks this before it shows its progress. It is true a few times a second.
bool progress_is_due();

}  // namespace wsjudge
