// Reads what the preprocessor made of a solution.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "judge/base/files.h"

namespace wsjudge {

struct UsersCode {
  std::string text;               // Of the file and its own headers, without the library's.
  std::vector<fs::path> headers;  // Those own headers.
};

// A system header is the library's, unless it names a Solution.
UsersCode users_code(std::string_view preprocessed);

}  // namespace wsjudge
