// The one JSON type, which holds every value of a case.
#pragma once

#include <memory>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

namespace wsjudge {

using Json = nlohmann::ordered_json;

// Cases may share a value, as several words share a board.
using Value = std::shared_ptr<const Json>;
using Values = std::vector<Value>;

inline Value make_value(Json json) { return std::make_shared<const Json>(std::move(json)); }

// The value on one line. Bytes that are not UTF-8 become U+FFFD.
std::string one_line(const Json& value, bool escapes_non_ascii = false);
inline std::string ascii_line(const Json& value) { return one_line(value, true); }

// The start of that line, safe for a terminal.
std::string shown(const Json& value);

}  // namespace wsjudge
