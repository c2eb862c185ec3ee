#include "judge/base/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace wsjudge {
namespace {

bool is_control(char32_t c) {
  const bool turns_text_round = (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
  return c < 0x20 || (c >= 0x7F && c < 0xA0) || turns_text_round;
}

}  // namespace

bool is_exotic_space(char32_t c) {
  return c == 0xA0 || (c >= 0x2000 && c <= 0x200F) || c == 0x202F || c == 0x205F || c == 0x2060 ||
         c == 0x3000 || c == 0xFEFF;
}

std::string printable(std::string_view text) {
  std::string out;
  while (!text.empty()) {
    const CodePoint c = first_code_point(text);
    const std::string_view bytes = text.substr(0, character_bytes(text));
    if (is_control(c.value)) {
      for (const unsigned char byte : bytes) out += fmt::format("\\x{:02x}", byte);
    } else {
      out += bytes;
    }
    text.remove_prefix(bytes.size());
  }
  return out;
}

std::string clipped(std::string_view text, std::size_t limit) {
  if (text.size() <= limit) return std::string(text);
  while (limit > 0 && continues_character(text[limit])) --limit;
  return std::string(text.substr(0, limit)) + "...";
}

std::string lower_case(std::string_view text) {
  std::string out(text);
  for (char& c : out) c = lower_letter(c);
  return out;
}

std::string_view trimmed(std::string_view text, std::string_view marks) {
  text.remove_prefix(std::min(text.find_first_not_of(marks), text.size()));
  return text.substr(0, text.find_last_not_of(marks) + 1);
}

bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

bool contains_any(std::string_view text, std::initializer_list<std::string_view> parts) {
  return std::ranges::any_of(parts, [&](std::string_view part) { return contains(text, part); });
}

bool is_among(std::string_view word, std::string_view list) {
  for (std::size_t at = list.find(word); at != list.npos && !word.empty();
       at = list.find(word, at + 1)) {
    const std::size_t end = at + word.size();
    if ((at == 0 || list[at - 1] == ' ') && (end == list.size() || list[end] == ' ')) return true;
  }
  return false;
}

std::vector<std::string_view> split(std::string_view text, char mark) {
  std::vector<std::string_view> parts;
  while (!text.empty()) {
    parts.push_back(text.substr(0, text.find(mark)));
    text.remove_prefix(std::min(text.size(), parts.back().size() + 1));
  }
  return parts;
}

std::string shell_word(const std::string& text) {
  const auto is_plain = [](char c) { return is_alnum(c) || contains("+,-./:@_", c); };
  // It must not be taken for a flag.
  std::string word = text.starts_with('-') ? "./" + text : text;
  if (!word.empty() && std::ranges::all_of(word, is_plain)) return word;
  const bool needs_escapes = printable(word) != word;  // Those work only within $'...'.
  std::string quoted;
  for (const char c : word) {
    if (c == '\'') {
      quoted += needs_escapes ? "\\'" : "'\\''";
    } else {
      quoted.append(needs_escapes && c == '\\' ? 2 : 1, c);
    }
  }
  return (needs_escapes ? "$'" : "'") + printable(quoted) + '\'';
}

std::string count_of(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

}  // namespace wsjudge
