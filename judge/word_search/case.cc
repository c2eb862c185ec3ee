#include "judge/word_search/case.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <string_view>

#include "judge/base/text.h"

namespace wsjudge {
namespace {

bool all_letters(std::string_view text) { return std::ranges::all_of(text, is_letter); }

constexpr bool kAsciiOnly = true;

std::string ascii_json(const nlohmann::ordered_json& value) {
  return value.dump(-1, ' ', kAsciiOnly, nlohmann::ordered_json::error_handler_t::replace);
}

}  // namespace

std::string broken_limit(const Case& c) {
  if (c.cells() == 0) return "the board is empty";
  if (c.rows() > kMaxSide || c.columns() > kMaxSide) {
    return fmt::format("the board is {}x{}", c.rows(), c.columns());
  }
  if (c.word.empty()) return "the word is empty";
  if (c.word.size() > kMaxWord) return fmt::format("the word has {} letters", c.word.size());
  if (!all_letters(c.word) || !std::all_of(c.board.begin(), c.board.end(), all_letters)) {
    return "it has characters other than letters";
  }
  return "";
}

std::string console_form(const Case& c) {
  nlohmann::ordered_json board = nlohmann::ordered_json::array();
  for (const std::string& row : c.board) {
    nlohmann::ordered_json cells = nlohmann::ordered_json::array();
    for (const char cell : row) cells.push_back(std::string(1, cell));
    board.push_back(std::move(cells));
  }
  return ascii_json(board) + '\n' + ascii_json(c.word) + '\n';
}

}  // namespace wsjudge
