#include "judge/function/values.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "judge/base/decode.h"
#include "judge/base/text.h"

namespace wsjudge {
namespace {

std::string wrong_type(const Json& value, Type type) {
  return fmt::format(" is {}, which does not fit the type {}", shown(value), type.name());
}

std::string integer_misfit(const Json& value, Type type) {
  // A whole number is read as a double if it needs more than 64 bits.
  const bool is_huge = value.is_number_float() && std::abs(value.get<double>()) >= 0x1p63;
  if (!value.is_number_integer() && !is_huge) return wrong_type(value, type);
  const IntegerRange range = range_of(type.element);
  const bool is_negative = !value.is_number_unsigned() && value.get<double>() < 0;
  const bool fits = !is_huge && (is_negative ? value.get<std::int64_t>() >= range.lowest
                                             : value.get<std::uint64_t>() <= range.highest);
  if (fits) return "";
  return fmt::format(" is {}, outside the range of {}, {} to {}", shown(value), type.name(),
                     range.lowest, range.highest);
}

template <typename Check>
std::string items_misfit(const Json& list, Type type, const Check& item_misfit) {
  if (!list.is_array()) return wrong_type(list, type);
  for (std::size_t i = 0; i < list.size(); ++i) {
    const std::string cause = item_misfit(list[i]);
    if (!cause.empty()) return fmt::format("[{}]{}", i, cause);
  }
  return "";
}

std::string tree_misfit(const Json& places, Type type) {
  std::size_t open_places = 1;
  return items_misfit(places, type, [&](const Json& place) -> std::string {
    if (open_places == 0 && !place.is_null())
      return fmt::format(" is {}, but the tree has no node left to be its parent", shown(place));
    if (open_places > 0) --open_places;
    if (place.is_null()) return "";
    open_places += 2;
    return integer_misfit(place, {Element::kInt});
  });
}

bool fits_plain_type(const Json& value, Element element) {
  if (element == Element::kDouble) return value.is_number();
  if (element == Element::kBool) return value.is_boolean();
  if (element == Element::kVoid) return value.is_null();
  if (!value.is_string()) return false;
  const auto& text = value.get_ref<const std::string&>();
  if (utf8_prefix_length(text) != text.size()) return false;  // No case file could hold it.
  return element == Element::kString || text.size() == 1;
}

void trim_nodes(Json& value, int depth) {
  if (depth > 0) {
    for (Json& item : value) trim_nodes(item, depth - 1);
    return;
  }
  if (value.is_null()) value = Json::array();
  while (!value.empty() && value.back().is_null()) value.erase(value.size() - 1);
}

}  // namespace

std::string misfit(const Json& value, Type type) {
  const bool is_nodes = type.is(Element::kList) || type.is(Element::kTree);
  if (is_nodes && value.is_null()) return "";
  if (type.is(Element::kTree)) return tree_misfit(value, type);
  if (type.is_sequence()) {
    const Type item_type = type.depth > 0 ? type.item() : Type{Element::kInt};
    return items_misfit(value, type, [&](const Json& item) { return misfit(item, item_type); });
  }
  if (type.holds_integers()) return integer_misfit(value, type);
  return fits_plain_type(value, type.element) ? "" : wrong_type(value, type);
}

Value canonical(const Value& value, Type type) {
  if (type.element != Element::kList && type.element != Element::kTree) return value;
  Json trimmed_value = *value;
  trim_nodes(trimmed_value, type.depth);
  return make_value(std::move(trimmed_value));
}

bool comes_before(const Json& a, const Json& b) {
  if (!a.is_array() || !b.is_array()) return a < b;
  return std::lexicographical_compare(a.begin(), a.end(), b.begin(), b.end(), comes_before);
}

}  // namespace wsjudge
