// The user's file as the compiler gets it. The file itself is never changed.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "judge/base/files.h"

namespace wsjudge {

// Whether the name ends as a C++ source or header does.
bool is_cpp_file(const fs::path& path);

// UTF-8 with plain spaces, line for line the same as the file.
std::string clean_source(std::string_view bytes);

// The qualified names, such as "::Solution" or "::lc79::Solution", under which the source defines
// a class called Solution. Comments and literals are skipped; #if is not evaluated.
std::vector<std::string> solution_classes(std::string_view source);

// `#line 1 "NAME"`, so that the compiler's messages name the user's file.
std::string line_directive(const std::string& name);

}  // namespace wsjudge
