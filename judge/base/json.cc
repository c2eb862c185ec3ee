#include "judge/base/json.h"

#include "judge/base/text.h"

namespace wsjudge {

std::string one_line(const Json& value, bool escapes_non_ascii) {
  return value.dump(-1, ' ', escapes_non_ascii, Json::error_handler_t::replace);
}

std::string shown(const Json& value) {
  constexpr std::size_t kShownBytes = 100;
  if (value.is_array() && value.size() > kShownBytes)
    return shown(Json::array_t(value.begin(), value.begin() + kShownBytes));
  return printable(clipped(one_line(value), kShownBytes));
}

}  // namespace wsjudge
