#include "judge/report/prose.h"

#include <algorithm>

#include "judge/base/text.h"

namespace wsjudge {

namespace {

// The next word, with the blanks before it. A blank within double quotes ends no word.
std::string_view take_word(std::string_view& line) {
  std::size_t end = std::min(line.find_first_not_of(' '), line.size());
  for (; end < line.size() && line[end] != ' '; ++end) {
    const std::size_t closing = line[end] == '"' ? line.find('"', end + 1) : std::string_view::npos;
    if (closing != std::string_view::npos) end = closing;
  }
  const std::string_view word = line.substr(0, end);
  line.remove_prefix(end);
  return word;
}

std::string wrapped_line(std::string_view line, std::size_t columns) {
  std::string out;
  std::size_t used = 0;
  while (!line.empty()) {
    std::string_view word = take_word(line);
    const bool fits_here = used + columns_of(word) <= columns;
    const bool fits_alone = columns_of(trimmed(word)) <= columns;
    if (!fits_here && fits_alone) {
      out += '\n';
      used = 0;
      word = trimmed(word);
    }
    out += word;
    used += columns_of(word);
  }
  return out;
}

}  // namespace

std::size_t columns_of(std::string_view text) {
  const auto begins_a_character = [](unsigned char byte) { return (byte & 0xC0) != 0x80; };
  return std::ranges::count_if(text, begins_a_character);
}

std::string wrapped(std::string_view text, std::size_t columns) {
  std::string out;
  for (const std::string_view line : lines_of(text)) {
    const bool is_verbatim = line.starts_with(' ') || line.starts_with('|');
    out += is_verbatim ? std::string(line) : wrapped_line(line, columns);
    out += '\n';
  }
  return out;
}

std::string first_line_about(const std::string& file, std::string message) {
  if (message.starts_with(file + ':')) message.erase(0, file.size() + 1);
  if (!message.empty() && is_digit(message[0])) message.insert(0, "line ");
  return std::string(trimmed(std::string_view(message).substr(0, message.find('\n'))));
}

}  // namespace wsjudge
