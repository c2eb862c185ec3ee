// A recorded value, as a trace writes it.
#pragma once

#include <optional>
#include <string>

#include "judge/base/json.h"

namespace wsjudge {

// Nothing if it is too long to be of use, or could not be read. A node is its val, as in <3>. A
// grid of characters, of booleans or of 0 and 1 is its rows, as in [AB#/CDE].
std::optional<std::string> value_text(const Json& value);

}  // namespace wsjudge
