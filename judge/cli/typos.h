// What the user probably meant.
#pragma once

#include <string>
#include <vector>

#include "judge/base/files.h"

namespace wsjudge {

// The choice that a few slips would turn into `typed`, or that begins with it; else empty.
std::string closest(const std::string& typed, const std::vector<std::string>& choices);

// Throws if there is no such file or folder, naming a similar one or one of `commands`.
void require_path(const fs::path& path, const std::vector<std::string>& commands);

}  // namespace wsjudge
