#include "judge/any_function/values.h"

#include <fmt/format.h>

#include <cmath>
#include <nlohmann/json.hpp>

#include "judge/base/text.h"

namespace wsjudge::any_function {
namespace {

constexpr std::size_t kShownBytes = 100;

[[noreturn]] void refuse_value(const Json& value, const std::string& cause) {
  throw BadValue(fmt::format(" is {}, {}", shown(value), cause));
}

void require_type(bool fits, const Json& value, const Type& type) {
  if (!fits) refuse_value(value, "which does not fit the type " + type.name());
}

void check_integer(const Json& value, const Type& type) {
  // The library reads a whole number as a double if it needs more than 64 bits.
  const bool is_huge = value.is_number_float() && std::abs(value.get<double>()) >= 0x1p63;
  require_type(value.is_number_integer() || is_huge, value, type);
  if (is_huge || (value.is_number_unsigned() ? value.get<std::uint64_t>() > type.highest
                                             : value.get<std::int64_t>() < type.lowest)) {
    refuse_value(value, fmt::format("outside the range of {}, {} to {}", type.element, type.lowest,
                                    type.highest));
  }
}

template <typename Check>
void check_items(Json& list, const Type& type, const Check& check_item) {
  require_type(list.is_array(), list, type);
  for (std::size_t i = 0; i < list.size(); ++i) {
    try {
      check_item(list[i]);
    } catch (const BadValue& error) {
      throw BadValue(fmt::format("[{}]{}", i, error.what()));
    }
  }
}

void check_nodes(Json& nodes, const Type& type) {
  if (nodes.is_null()) nodes = Json::array();
  const bool is_tree = type.kind == Kind::kTree;
  while (is_tree && nodes.is_array() && !nodes.empty() && nodes.back().is_null())
    nodes.erase(nodes.size() - 1);
  Type number = type;
  number.element = "int";
  std::size_t open_places = 1;
  check_items(nodes, type, [&](const Json& node) {
    if (open_places == 0) refuse_value(node, "but the tree has no node left to be its parent");
    --open_places;
    if (is_tree && node.is_null()) return;
    check_integer(node, number);
    open_places += 2;
  });
}

void check_value(Json& value, const Type& type) {
  if (type.depth > 0) {
    const Type item_type = type.item();
    return check_items(value, type, [&](Json& item) { check_value(item, item_type); });
  }
  switch (type.kind) {
    case Kind::kInteger:
      return check_integer(value, type);
    case Kind::kReal:
      return require_type(value.is_number(), value, type);
    case Kind::kBool:
      return require_type(value.is_boolean(), value, type);
    case Kind::kChar:
      return require_type(value.is_string() && value.get<std::string>().size() == 1, value, type);
    case Kind::kString:
      return require_type(value.is_string(), value, type);
    case Kind::kList:
    case Kind::kTree:
      return check_nodes(value, type);
    case Kind::kUnknown:
    case Kind::kVoid:
      return;
  }
}

// Older statements write a number as its 32 bits. No integer has that many decimal digits.
bool is_in_bits(const std::string& text) {
  constexpr std::size_t kBits = 32;
  return text.size() == kBits && text.find_first_not_of("01") == std::string::npos;
}

Json parse_value(const std::string& text) {
  try {
    return Json::parse(text);
  } catch (const Json::parse_error& error) {
    constexpr std::size_t kContext = 15;
    std::size_t from = error.byte - std::min(error.byte, kContext);
    while (from > 0 && first_code_point(text.substr(from, 4)).bytes == 0) --from;
    throw BadValue(fmt::format(" is not JSON near `{}`", clipped(text.substr(from), 2 * kContext)));
  } catch (const Json::out_of_range&) {
    throw BadValue(" has a number that is too large for any type");
  }
}

}  // namespace

Json read_value(const std::string& text, const Type& type) {
  Json value = type.is(Kind::kInteger) && is_in_bits(text) ? Json(std::stoull(text, nullptr, 2))
                                                           : parse_value(text);
  check_value(value, type);
  return value;
}

std::string shown(const Json& value) {
  if (value.is_array() && value.size() > kShownBytes)
    return shown(Json::array_t(value.begin(), value.begin() + kShownBytes));
  return printable(
      clipped(value.dump(-1, ' ', false, Json::error_handler_t::replace), kShownBytes));
}

}  // namespace wsjudge::any_function
