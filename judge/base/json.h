// The one JSON type. Code that looks inside a value also includes <nlohmann/json.hpp>.
#pragma once

#include <nlohmann/json_fwd.hpp>

namespace wsjudge {

using Json = nlohmann::ordered_json;

}  // namespace wsjudge
