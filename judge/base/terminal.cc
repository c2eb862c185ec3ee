#include "judge/base/terminal.h"

#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>
#include <algorithm>
#include <cstdio>

#include "judge/base/clock.h"
#include "judge/base/files.h"
#include "judge/base/text.h"

namespace wsjudge {
namespace {

constexpr double kProgressSeconds = 0.1;
constexpr std::size_t kDefaultColumns = 80;

bool is_terminal(int fd) { return isatty(fd) != 0 && environment_variable("TERM") != "dumb"; }

std::size_t terminal_columns(int fd) {
  winsize size = {};
  ioctl(fd, TIOCGWINSZ, &size);
  return size.ws_col > kIndent.size() ? size.ws_col : kDefaultColumns;
}

std::string safe_lines(std::string_view text, std::string_view indent) {
  std::string out;
  for (const std::string_view line : lines_of(text)) {
    std::string spaced(line);
    std::ranges::replace(spaced, '\t', ' ');
    out.append(line.empty() ? "" : indent).append(printable(spaced)) += '\n';
  }
  return out;
}

void write_out(std::string_view bytes) {
  show_progress("");
  write_all(STDOUT_FILENO, bytes, "standard output");
}

// The next word, with the blanks before it. A blank within double quotes ends no word.
std::string_view take_spaced_word(std::string_view& line) {
  std::size_t end = std::min(line.find_first_not_of(' '), line.size());
  for (; end < line.size() && line[end] != ' '; ++end) {
    const std::size_t closing = line[end] == '"' ? line.find('"', end + 1) : line.npos;
    if (closing != line.npos) end = closing;
  }
  const std::string_view word = line.substr(0, end);
  line.remove_prefix(end);
  return word;
}

}  // namespace

std::size_t screen_columns() { return terminal_columns(STDOUT_FILENO); }

std::size_t columns_of(std::string_view text) {
  return text.size() - std::ranges::count_if(text, continues_character);
}

std::string wrapped(std::string_view text, std::size_t columns) {
  std::string out;
  for (std::string_view line : lines_of(text)) {
    const bool is_verbatim = line.starts_with(' ') || line.starts_with('|');
    for (std::size_t used = 0; !line.empty();) {
      std::string_view word = take_spaced_word(line);
      const bool fits_here = used + columns_of(word) <= columns;
      const bool fits_alone = columns_of(trimmed(word)) <= columns;
      if (!fits_here && fits_alone && !is_verbatim) {
        out += '\n';
        used = 0;
        word = trimmed(word);
      }
      out += word;
      used += columns_of(word);
    }
    out += '\n';
  }
  return out;
}

void print_lines(std::string_view text, std::string_view indent) {
  write_out(safe_lines(text, indent));
}

void print_wrapped(std::string_view text, std::string_view indent) {
  print_lines(wrapped(safe_lines(text, ""), screen_columns() - indent.size()), indent);
}

void print_labelled(std::string_view label, Colour colour, std::string_view text) {
  const bool has_colour = is_terminal(STDOUT_FILENO) && environment_variable("NO_COLOR").empty();
  write_out(has_colour ? fmt::format("\x1b[1;{}m{:<3}\x1b[0m ", static_cast<int>(colour), label)
                       : fmt::format("{:<3} ", label));
  const std::string lines = wrapped(printable(text), screen_columns() - kIndent.size());
  write_out(safe_lines(lines, kIndent).erase(0, kIndent.size()));
}

void print_note(std::string_view text) {
  show_progress("");
  std::fputs(safe_lines(text, "").c_str(), stderr);
}

void show_progress(std::string_view text) {
  static bool is_visible = false;
  if ((text.empty() && !is_visible) || !is_terminal(STDERR_FILENO)) return;
  // A line that wraps would stay behind.
  const std::size_t width = terminal_columns(STDERR_FILENO) - kIndent.size();
  std::fputs(("\r\x1b[K" + clipped(printable(text), width)).c_str(), stderr);
  is_visible = !text.empty();
}

bool progress_is_due() {
  static double last_time = now();
  if (now() < last_time + kProgressSeconds) return false;
  last_time = now();
  return true;
}

}  // namespace wsjudge
