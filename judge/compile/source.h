// The user's file as the compiler gets it. The file itself is never changed.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "judge/base/files.h"

namespace wsjudge {

struct Source {
  fs::path file;
  std::string text;  // With plain spaces and line ends, line for line the same as the file.
};

Source read_source(const fs::path& file);

// "Java", "Python" and so on, by the ending of the name. Empty for C++ and for all that is no code.
std::string other_language(const fs::path& path);

// What an editor plug-in would submit: the lines between the `@lc code=` marks, with all the others
// emptied. Nothing if there are no such marks.
std::optional<std::string> marked_region(std::string_view text);

// `#line 1 "NAME"`, so that the compiler's messages name the user's file.
std::string line_directive(const std::string& name);

// The bytes as a C++ string literal.
std::string string_literal(std::string_view bytes);

}  // namespace wsjudge
