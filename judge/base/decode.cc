#include "judge/base/decode.h"

#include <iconv.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <stdexcept>

#include "judge/base/signals.h"

namespace wsjudge {
namespace {

constexpr std::string_view kUtf8Bom = "\xEF\xBB\xBF";
constexpr std::string_view kBigEndianBom = "\xFE\xFF";
constexpr std::string_view kLittleEndianBom = "\xFF\xFE";

class Converter {
 public:
  Converter(const char* from, const char* to) : handle_(iconv_open(to, from)) {
    if (reinterpret_cast<std::intptr_t>(handle_) == -1) {
      throw std::runtime_error(std::string("this system's iconv cannot read ") + from);
    }
  }
  Converter(const Converter&) = delete;
  Converter& operator=(const Converter&) = delete;
  ~Converter() { iconv_close(handle_); }

  // Takes from `bytes` as much as is valid and fits. Returns the part of `out` that it filled.
  std::string_view convert(std::string_view& bytes, std::span<char> out) {
    char* from = const_cast<char*>(bytes.data());
    std::size_t from_left = bytes.size();
    char* to = out.data();
    std::size_t to_left = out.size();
    iconv(handle_, &from, &from_left, &to, &to_left);
    bytes.remove_prefix(bytes.size() - from_left);
    return {out.data(), out.size() - to_left};
  }

 private:
  iconv_t handle_;
};

// A unit that means nothing, such as half a surrogate pair, becomes a byte that is not UTF-8.
std::string from_utf16(std::string_view bytes) {
  constexpr std::size_t kUnitBytes = 2;
  Converter converter(bytes.starts_with(kBigEndianBom) ? "UTF-16BE" : "UTF-16LE", "UTF-8");
  std::string text;
  std::array<char, 4096> buffer;
  while (!bytes.empty()) {
    check_interrupt();
    const std::string_view part = converter.convert(bytes, buffer);
    text += part.empty() ? "\xFF" : part;
    if (part.empty()) bytes.remove_prefix(std::min(kUnitBytes, bytes.size()));
  }
  return text;
}

std::string with_plain_line_ends(std::string_view bytes) {
  std::string text;
  text.reserve(bytes.size());
  for (std::size_t end = bytes.find('\r'); end != std::string_view::npos; end = bytes.find('\r')) {
    text += bytes.substr(0, end);
    bytes.remove_prefix(end + 1);
    if (!bytes.starts_with('\n')) text += '\n';
  }
  text += bytes;
  return text;
}

}  // namespace

CodePoint first_code_point(std::string_view text) {
  if (text.empty()) return {};
  if (is_ascii(text[0])) return {static_cast<char32_t>(text[0]), 1};
  constexpr bool kLittleEndian = std::endian::native == std::endian::little;
  thread_local Converter converter("UTF-8", kLittleEndian ? "UTF-32LE" : "UTF-32BE");
  std::array<char, sizeof(char32_t)> value = {};
  const std::string_view start = text.substr(0, value.size());
  std::string_view rest = start;
  if (converter.convert(rest, value).empty()) return {};
  return {std::bit_cast<char32_t>(value), start.size() - rest.size()};
}

std::size_t character_bytes(std::string_view text) {
  return std::max<std::size_t>(first_code_point(text).bytes, 1);
}

std::size_t utf8_prefix_length(std::string_view text) {
  if (std::ranges::all_of(text, is_ascii)) return text.size();
  thread_local Converter converter("UTF-8", "UTF-32LE");
  std::array<char, 4096> buffer;
  std::string_view rest = text;
  while (!converter.convert(rest, buffer).empty()) check_interrupt();
  return text.size() - rest.size();
}

std::string source_text(std::string_view bytes) {
  std::string converted;
  if (bytes.starts_with(kBigEndianBom) || bytes.starts_with(kLittleEndianBom)) {
    converted = from_utf16(bytes);
    bytes = converted;
  }
  if (bytes.starts_with(kUtf8Bom)) bytes.remove_prefix(kUtf8Bom.size());
  return with_plain_line_ends(bytes);
}

}  // namespace wsjudge
