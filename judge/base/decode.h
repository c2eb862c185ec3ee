// Bytes as an editor saved them, turned into text by iconv.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace wsjudge {

struct CodePoint {
  char32_t value = 0;
  std::size_t bytes = 0;  // 0 if the text is empty or does not begin with valid UTF-8.
};
CodePoint first_code_point(std::string_view text);

// Valid UTF-8 with no BOM and "\n" for every line end, from UTF-8, UTF-16 or Windows-1252.
std::string decode_text(std::string_view bytes);

}  // namespace wsjudge
