#include "judge/function/compare.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "judge/base/text.h"
#include "judge/function/values.h"

namespace wsjudge {
namespace {

// A statement rounds its answers to five places, which may move them by half as much again.
constexpr double kTolerance = 1e-5 + 0.5e-5;
constexpr double kRounding = 1e-12;  // Of a double's size: a large one has no fifth decimal.

bool is_same(const Json& expected, const Json& actual, Element element) {
  if (expected.is_array() && actual.is_array()) {
    return std::equal(expected.begin(), expected.end(), actual.begin(), actual.end(),
                      [&](const Json& a, const Json& b) { return is_same(a, b, element); });
  }
  if (element != Element::kDouble || !actual.is_number() || !expected.is_number())
    return expected == actual;
  const double wanted = expected.get<double>();
  return std::abs(actual.get<double>() - wanted) <= kTolerance + kRounding * std::abs(wanted);
}

void sort_levels(Json& value, int levels) {
  if (levels == 0 || !value.is_array()) return;
  auto& items = value.get_ref<Json::array_t&>();
  for (Json& item : items) sort_levels(item, levels - 1);
  std::sort(items.begin(), items.end(), comes_before);
}

Json arranged(Json value, Type type, Order order) {
  const int levels = type.depth + (type.element == Element::kList ? 1 : 0);
  if (order == Order::kAny) sort_levels(value, std::min(levels, 1));
  if (order == Order::kAnyWithin) sort_levels(value, levels);
  return value;
}

std::size_t first_mismatch(const Json& expected, const Json& actual, Element element) {
  std::size_t i = 0;
  while (i < expected.size() && i < actual.size() && is_same(expected[i], actual[i], element)) ++i;
  return i;
}

std::string first_difference(const Json& expected, const Json& actual, Element element,
                             const std::string& path) {
  const auto sentence = [](const std::string& place, const std::string& a, const std::string& b) {
    return fmt::format("The first difference is at {}: expected {}, got {}.", place, a, b);
  };
  if (expected.is_array() && actual.is_array()) {
    const std::size_t i = first_mismatch(expected, actual, element);
    const std::string place = fmt::format("{}[{}]", path, i);
    if (i == expected.size()) return sentence(place, "the end", shown(actual[i]));
    if (i == actual.size()) return sentence(place, shown(expected[i]), "the end");
    return first_difference(expected[i], actual[i], element, place);
  }
  if (expected.is_string() && actual.is_string() && element == Element::kString) {
    constexpr std::size_t kFewBytes = 30;
    const auto& a = expected.get_ref<const std::string&>();
    const auto& b = actual.get_ref<const std::string&>();
    if (path.empty() || std::max(a.size(), b.size()) > kFewBytes) {
      const std::size_t i = std::ranges::mismatch(a, b).in1 - a.begin();
      const auto rest = [&](const std::string& text) {
        return i == text.size() ? "the end" : shown(clipped(text.substr(i), kFewBytes));
      };
      return sentence(fmt::format("{}[{}]", path, i), rest(a), rest(b));
    }
  }
  return path.empty() ? "" : sentence(path, shown(expected), shown(actual));
}

// Of two sorted lists.
std::string missing_or_extra(const Json& expected, const Json& actual, Element element) {
  const std::size_t i = first_mismatch(expected, actual, element);
  const bool is_missing =
      i == actual.size() || (i < expected.size() && comes_before(expected[i], actual[i]));
  return is_missing ? fmt::format("Order aside, it lacks {}.", shown(expected[i]))
                    : fmt::format("Order aside, it has an extra {}.", shown(actual[i]));
}

}  // namespace

bool is_same_answer(const Json& expected, const Json& actual, Type type, Order order) {
  if (is_same(expected, actual, type.element)) return true;
  return order != Order::kExact &&
         is_same(arranged(expected, type, order), arranged(actual, type, order), type.element);
}

std::string difference(const Json& expected, const Json& actual, Type type, Order order) {
  const bool ignores_order = order != Order::kExact && type.is_sequence() && actual.is_array();
  const std::string sentence = ignores_order
                                   ? missing_or_extra(arranged(expected, type, order),
                                                      arranged(actual, type, order), type.element)
                                   : first_difference(expected, actual, type.element, "");
  return sentence.empty() ? "" : '\n' + sentence;
}

std::string order_advice(const Json& expected, const Json& actual, Type type) {
  if (!is_same_answer(expected, actual, type, Order::kAnyWithin)) return "";
  const bool is_outer = is_same_answer(expected, actual, type, Order::kAny);
  return fmt::format("\nThey differ only in order. If the problem allows any, pass {}.",
                     is_outer ? "--any-order" : "--any-order-within");
}

}  // namespace wsjudge
