#include "judge/word_search/case.h"

#include <fmt/core.h>

#include <algorithm>
#include <string_view>

#include "judge/base/text.h"

namespace wsjudge {
namespace {

bool all_letters(std::string_view text) { return std::ranges::all_of(text, is_letter); }

void append_json_string(std::string& out, std::string_view text) {
  out += '"';
  for (const char c : text) {
    if (c < ' ' || c > '~') {
      out += fmt::format("\\u{:04x}", static_cast<unsigned char>(c));
    } else {
      if (c == '"' || c == '\\') out += '\\';
      out += c;
    }
  }
  out += '"';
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
  std::string out = "[";
  for (int row = 0; row < c.rows(); ++row) {
    out += row == 0 ? "[" : ",[";
    for (int column = 0; column < c.columns(); ++column) {
      if (column > 0) out += ',';
      append_json_string(out, {&c.board[row][column], 1});
    }
    out += ']';
  }
  out += "]\n";
  append_json_string(out, c.word);
  return out + '\n';
}

std::string json_form(const Case& c, bool expected) {
  std::string out = R"({"board":[)";
  for (int row = 0; row < c.rows(); ++row) {
    if (row > 0) out += ',';
    append_json_string(out, c.board[row]);
  }
  out += R"(],"word":)";
  append_json_string(out, c.word);
  return out + R"(,"expected":)" + answer_form(expected) + '}';
}

}  // namespace wsjudge
