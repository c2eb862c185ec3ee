// A sanitized build fills each variable and allocation with one byte, so a value can show that it
// was never set.
#pragma once

#include <string>
#include <string_view>

namespace wsjudge {

// A line break and a sentence on the first number in the text that is such a filling, or nothing.
std::string uninitialised_value_note(std::string_view text);

// Whether UBSan's message is about a bool that still holds its filling.
bool loads_uninitialised_bool(std::string_view message);

}  // namespace wsjudge
