// Reading what g++ and clang++ print.
#pragma once

#include <string>
#include <string_view>

namespace wsjudge {

// The file name under which the compiler sees the code that follows the user's.
inline constexpr const char* kTrailerName = "<the judge's call>";

// The first few errors, each with its excerpt, without notes and candidate lists. An error inside
// a library template comes with the line of `file` that led there.
std::string first_errors(std::string_view output, const std::string& file = "");

// The message for verdict CE: one plain sentence where that says it all, else the first errors.
std::string explain_errors(std::string_view output, const std::string& file, std::size_t last_line,
                           const std::string& no_entry);

std::string two_classes_sentence(const std::string& file);

// The errors alone, without excerpts, notes and warnings.
std::string error_text(std::string_view output);

// Whether some error is about this type, or about any name, being declared twice or not at all.
bool is_redefined(std::string_view errors, const std::string& type);
bool is_undeclared(std::string_view errors, const std::string& type);
bool names_clash(std::string_view errors);
bool names_missing(std::string_view errors);

// False if no further header of the standard library could mend the first error.
bool may_lack_a_header(std::string_view errors);

}  // namespace wsjudge
