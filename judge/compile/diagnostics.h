// Reading what g++ and clang++ print.
#pragma once

#include <string>
#include <string_view>

namespace wsjudge {

// The file name under which the compiler sees the code that follows the user's.
inline constexpr const char* kCallStubName = "<the judge's call>";

// The first few errors, each with its excerpt, without notes and candidate lists. An error inside
// a library template comes with the line of `file` that led there.
std::string first_errors(std::string_view output, const std::string& file = "");

// The message for verdict CE: one plain sentence where that says it all, else the first errors.
std::string explain_errors(std::string_view output, const std::string& file);

std::string two_classes_sentence(const std::string& file);

// Whether some error is about a name that is declared twice, or not at all.
bool names_clash(std::string_view output);
bool names_missing(std::string_view output);

}  // namespace wsjudge
