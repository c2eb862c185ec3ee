// The problem's part of the driver. It undoes encoded() of entry_point.cc.
#include "judge/word_search/entry/entry.h"

#include <array>
#include <cstdint>
#include <cstring>

namespace {

WsjudgeChars chars_of(const std::string& text) {
  return {std::vector<char>(text.c_str(), text.c_str() + text.size() + 1)};
}

}  // namespace

void WsjudgeInput::add_rarer_forms() {
  rows.reserve(board.size());
  for (const std::vector<char>& row : board) {
    rows.emplace_back(row.begin(), row.end());
    flat += rows.back();
  }
  flat_chars = chars_of(flat);
  word_chars = chars_of(word);
}

std::string wsjudge::answer_input(std::string_view input) {
  std::array<std::uint32_t, 2> size = {};
  std::memcpy(size.data(), input.data(), sizeof size);
  input.remove_prefix(sizeof size);
  WsjudgeInput in;
  in.height = static_cast<int>(size[0]);
  in.width = static_cast<int>(size[1]);
  // No vector has spare capacity, so AddressSanitizer sees a step past any end.
  in.board.resize(in.height);
  for (std::vector<char>& row : in.board) {
    row.assign(input.begin(), input.begin() + in.width);
    input.remove_prefix(in.width);
  }
  in.word = {std::string(input)};

  const bool answer = wsjudge_entry(in);
  end_call();
  return answer ? "true" : "false";
}
