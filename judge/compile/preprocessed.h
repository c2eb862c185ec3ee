// Reads what the preprocessor made of a solution.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "judge/base/files.h"

namespace wsjudge {

struct UsersCode {
  std::string text;               // Of the file and its own headers, without the library's.
  std::string listing;            // The same, ready to compile: each line keeps its number.
  std::vector<fs::path> headers;  // Those own headers.
};

// The text is that of -E with -dI. A system header is the library's, unless it names a Solution.
UsersCode users_code(std::string_view preprocessed);

}  // namespace wsjudge
