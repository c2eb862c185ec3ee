// Bytes as an editor saved them, turned into text by iconv.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace wsjudge {

inline bool is_ascii(char c) { return (c & 0x80) == 0; }

struct CodePoint {
  char32_t value = 0;
  std::size_t bytes = 0;  // 0 if the text is empty or does not begin with valid UTF-8.
};
CodePoint first_code_point(std::string_view text);

// The length of the first character. A byte that is not UTF-8 counts as one.
std::size_t character_bytes(std::string_view text);

// How many of the text's first bytes are valid UTF-8.
std::size_t utf8_prefix_length(std::string_view text);

// A file's text, with no BOM and with "\n" for every line end. UTF-16, known by its BOM, becomes
// UTF-8. Any other bytes stay as they are, so a comment may be in any encoding.
std::string source_text(std::string_view bytes);

}  // namespace wsjudge
