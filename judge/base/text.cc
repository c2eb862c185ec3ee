#include "judge/base/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <bit>

namespace wsjudge {
namespace {

constexpr char32_t kReplacement = 0xFFFD;

bool is_surrogate(char32_t c) { return c >= 0xD800 && c <= 0xDFFF; }

// Takes code points up to U+FFFF.
void append_utf8(std::string& out, char32_t c) {
  if (c < 0x80) {
    out += static_cast<char>(c);
    return;
  }
  if (c >= 0x800) out += static_cast<char>(0xE0 | c >> 12);
  out += static_cast<char>(c < 0x800 ? 0xC0 | c >> 6 : 0x80 | (c >> 6 & 0x3F));
  out += static_cast<char>(0x80 | (c & 0x3F));
}

// Nothing that the judge reads has meaning beyond U+FFFF, so surrogates are replaced.
std::string from_utf16(std::string_view bytes, bool big_endian) {
  std::string out;
  for (std::size_t i = 0; i + 1 < bytes.size(); i += 2) {
    const char32_t unit = static_cast<unsigned char>(bytes[big_endian ? i : i + 1]) << 8 |
                          static_cast<unsigned char>(bytes[big_endian ? i + 1 : i]);
    append_utf8(out, is_surrogate(unit) ? kReplacement : unit);
  }
  if (bytes.size() % 2 != 0) append_utf8(out, kReplacement);
  return out;
}

char32_t from_windows_1252(unsigned char byte) {
  constexpr std::array<char32_t, 4> kCurlyQuotes = {U'‘', U'’', U'“', U'”'};
  if (byte >= 0x91 && byte <= 0x94) return kCurlyQuotes[byte - 0x91];
  return byte >= 0xA0 ? byte : kReplacement;
}

bool is_control(char32_t c) {
  const bool turns_text_round = (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
  return c < 0x20 || (c >= 0x7F && c < 0xA0) || turns_text_round;
}

}  // namespace

CodePoint first_code_point(std::string_view text) {
  if (text.empty()) return {};
  const unsigned char lead = text[0];
  if (lead < 0x80) return {lead, 1};
  const std::size_t bytes = std::countl_one(lead);
  if (bytes < 2 || bytes > 4 || bytes > text.size()) return {};
  char32_t value = lead & 0x7F >> bytes;
  for (std::size_t i = 1; i < bytes; ++i) {
    if ((text[i] & 0xC0) != 0x80) return {};
    value = value << 6 | (text[i] & 0x3F);
  }
  constexpr std::array<char32_t, 3> kSmallest = {0x80, 0x800, 0x10000};
  if (value < kSmallest[bytes - 2] || value > 0x10FFFF || is_surrogate(value)) return {};
  return {value, bytes};
}

std::string decode_text(std::string_view bytes) {
  // With no BOM, UTF-16 shows in the zero half of its first, ASCII, character.
  const bool pair = bytes.size() >= 2;
  const bool big_endian = bytes.starts_with("\xFE\xFF") || (pair && !bytes[0] && bytes[1]);
  const bool little_endian = bytes.starts_with("\xFF\xFE") || (pair && bytes[0] && !bytes[1]);
  std::string narrowed;
  if (big_endian || little_endian) {
    narrowed = from_utf16(bytes, big_endian);
    bytes = narrowed;
  }
  if (bytes.starts_with("\uFEFF")) bytes.remove_prefix(3);

  std::string text;
  text.reserve(bytes.size());
  while (!bytes.empty()) {
    const std::size_t size = first_code_point(bytes).bytes;
    if (size == 0) {
      append_utf8(text, from_windows_1252(bytes[0]));
    } else if (size > 1) {
      text += bytes.substr(0, size);
    } else if (!bytes.starts_with("\r\n")) {
      text += bytes[0] == '\r' ? '\n' : bytes[0];
    }
    bytes.remove_prefix(std::max<std::size_t>(size, 1));
  }
  return text;
}

bool is_exotic_space(char32_t c) {
  return c == 0xA0 || (c >= 0x2000 && c <= 0x200F) || c == 0x202F || c == 0x205F || c == 0x2060 ||
         c == 0x3000 || c == 0xFEFF;
}

std::string printable(std::string_view text) {
  std::string out;
  while (!text.empty()) {
    const CodePoint c = first_code_point(text);
    const std::string_view bytes = text.substr(0, std::max<std::size_t>(c.bytes, 1));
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
  while (limit > 0 && (text[limit] & 0xC0) == 0x80) --limit;  // Not inside a character.
  return std::string(text.substr(0, limit)) + "...";
}

std::string lower_case(std::string_view text) {
  std::string out(text);
  for (char& c : out) {
    if (c >= 'A' && c <= 'Z') c += 'a' - 'A';
  }
  return out;
}

std::string_view trimmed(std::string_view text) {
  const std::size_t first = text.find_first_not_of(" \t\n");
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(" \t\n") + 1 - first);
}

bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    lines.push_back(text.substr(0, text.find('\n')));
    text.remove_prefix(std::min(text.size(), lines.back().size() + 1));
  }
  return lines;
}

std::string count_of(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

}  // namespace wsjudge
