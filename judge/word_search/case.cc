#include "judge/word_search/case.h"

#include <fmt/format.h>

#include <algorithm>
#include <string_view>

#include "judge/base/text.h"

namespace wsjudge {
namespace {

bool all_letters(std::string_view text) { return std::ranges::all_of(text, is_letter); }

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
  Json board = Json::array();
  for (const std::string& row : c.board) {
    Json& cells = board.emplace_back(Json::array());
    for (const char cell : row) cells.push_back(std::string(1, cell));
  }
  return ascii_line(board) + '\n' + ascii_line(c.word) + '\n';
}

}  // namespace wsjudge
