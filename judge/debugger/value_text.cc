#include "judge/debugger/value_text.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "judge/base/text.h"

namespace wsjudge {
namespace {

constexpr std::size_t kShortStringBytes = 40;
constexpr std::size_t kSmallContainerBytes = 140;  // A 10 by 10 grid is within it.

std::string character_text(int code) {
  if (code == 0) return "\\0";
  const bool is_plain = code >= ' ' && code <= '~';
  return is_plain ? std::string(1, static_cast<char>(code)) : fmt::format("\\x{:02X}", code);
}

bool is_grid_cell(const Json& value) {
  const bool is_bit = value.is_number_integer() && (value == 0 || value == 1);
  return is_bit || value.is_boolean() || value.contains("char");
}

bool is_grid_of_cells(const Json& list) {
  const auto is_row = [&](const Json& row) {
    return row.is_array() && !row.empty() && row.size() == list[0].size() &&
           std::ranges::all_of(row, is_grid_cell);
  };
  if (list.empty() || !std::ranges::all_of(list, is_row)) return false;
  // [[0,1]] must not read as the list [01].
  return list.size() > 1 || !list[0][0].is_number();
}

std::string grid_text(const Json& grid) {
  std::string text;
  for (const Json& row : grid) {
    text += text.empty() ? '[' : '/';
    for (const Json& cell : row) {
      const bool is_set = cell == true || cell == 1;
      text += cell.is_object() ? character_text(cell.at("char")) : is_set ? "1" : "0";
    }
  }
  return text + ']';
}

std::optional<std::string> list_text(const Json& list) {
  std::string text;
  for (const Json& item : list) {
    const std::optional<std::string> item_text = value_text(item);
    if (!item_text) return std::nullopt;
    text += (text.empty() ? "" : ",") + *item_text;
  }
  return '[' + text + ']';
}

}  // namespace

std::optional<std::string> value_text(const Json& value) {
  if (value.is_array()) {
    auto text = is_grid_of_cells(value) ? grid_text(value) : list_text(value);
    return text && text->size() <= kSmallContainerBytes ? text : std::nullopt;
  }
  if (value.is_string() && value.get_ref<const std::string&>().size() > kShortStringBytes)
    return std::nullopt;
  if (value.is_number_float()) return fmt::format("{:.10g}", value.get<double>());
  if (!value.is_object()) return printable(value.dump());
  if (value.contains("char")) return '\'' + character_text(value.at("char")) + '\'';
  if (value.contains("word")) return value.at("word");
  const auto val = value.contains("node") ? value_text(value.at("node")) : std::nullopt;
  return val ? std::optional('<' + *val + '>') : std::nullopt;
}

}  // namespace wsjudge
