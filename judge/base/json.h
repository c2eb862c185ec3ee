// The one JSON type. Code that looks inside a value also includes <nlohmann/json.hpp>.
#pragma once

#include <memory>
#include <nlohmann/json_fwd.hpp>

namespace wsjudge {

using Json = nlohmann::ordered_json;

// Cases may share a value, as several words share a board.
using Value = std::shared_ptr<const Json>;

}  // namespace wsjudge
