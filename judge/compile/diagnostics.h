// Reading what g++ and clang++ print.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace wsjudge {

// The file name under which the compiler sees the code that follows the user's.
inline constexpr const char* kCallStubName = "<the judge's call>";

std::vector<std::string_view> error_lines(std::string_view output);

// The first few of those, as they stand. For the linker, and for code that is not the user's.
std::string first_errors(std::string_view output);

std::string two_classes_sentence(const std::string& file);

// Whether some error is about a name that is declared twice, or not at all.
bool names_clash(std::string_view output);
bool names_missing(std::string_view output);

}  // namespace wsjudge
