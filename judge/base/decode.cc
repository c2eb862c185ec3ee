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

  // Converts all of `bytes`. A unit of `unit_bytes` that means nothing becomes U+FFFD.
  std::string convert_all(std::string_view bytes, std::size_t unit_bytes) {
    std::string text;
    std::array<char, 4096> buffer;
    while (!bytes.empty()) {
      check_interrupt();
      const std::string_view part = convert(bytes, buffer);
      text += part.empty() ? "\uFFFD" : part;
      if (part.empty()) bytes.remove_prefix(std::min(unit_bytes, bytes.size()));
    }
    return text;
  }

 private:
  iconv_t handle_;
};

std::string from_windows_1252(std::string_view bytes) {
  thread_local Converter converter("CP1252", "UTF-8");
  return converter.convert_all(bytes, 1);
}

}  // namespace

CodePoint first_code_point(std::string_view text) {
  if (text.empty()) return {};
  if ((text[0] & 0x80) == 0) return {static_cast<char32_t>(text[0]), 1};
  constexpr bool kLittleEndian = std::endian::native == std::endian::little;
  thread_local Converter converter("UTF-8", kLittleEndian ? "UTF-32LE" : "UTF-32BE");
  std::array<char, sizeof(char32_t)> value = {};
  const std::string_view start = text.substr(0, value.size());
  std::string_view rest = start;
  if (converter.convert(rest, value).empty()) return {};
  return {std::bit_cast<char32_t>(value), start.size() - rest.size()};
}

std::string decode_text(std::string_view bytes) {
  // With no BOM, UTF-16 shows in the zero half of its first, ASCII, character.
  const bool pair = bytes.size() >= 2;
  const bool big_endian = bytes.starts_with("\xFE\xFF") || (pair && !bytes[0] && bytes[1]);
  const bool little_endian = bytes.starts_with("\xFF\xFE") || (pair && bytes[0] && !bytes[1]);
  std::string narrowed;
  if (big_endian || little_endian) {
    narrowed = Converter(big_endian ? "UTF-16BE" : "UTF-16LE", "UTF-8").convert_all(bytes, 2);
    bytes = narrowed;
  }
  if (bytes.starts_with("\uFEFF")) bytes.remove_prefix(3);

  std::string text;
  text.reserve(bytes.size());
  while (!bytes.empty()) {
    const std::size_t size = first_code_point(bytes).bytes;
    if (size == 0) {
      text += from_windows_1252(bytes.substr(0, 1));
    } else if (size > 1) {
      check_interrupt();
      text += bytes.substr(0, size);
    } else if (!bytes.starts_with("\r\n")) {
      text += bytes[0] == '\r' ? '\n' : bytes[0];
    }
    bytes.remove_prefix(std::max<std::size_t>(size, 1));
  }
  return text;
}

}  // namespace wsjudge
