// The problem's part of the driver. It undoes test_for() of harness.cc.
#include "judge/word_search/entry/entry.h"

#include <array>
#include <chrono>
#include <cstdint>
#include <cstring>

#include "judge/driver/driver.h"

std::string wsjudge::answer_input(std::string_view input, double& seconds) {
  std::array<std::uint32_t, 2> size = {};
  std::memcpy(size.data(), input.data(), sizeof size);
  input.remove_prefix(sizeof size);
  // No vector has spare capacity, so AddressSanitizer sees a step past any end.
  WsjudgeBoard board(size[0]);
  for (std::vector<char>& row : board) {
    row.assign(input.begin(), input.begin() + size[1]);
    input.remove_prefix(size[1]);
  }
  WsjudgeWord word = {std::string(input)};

  const auto start = std::chrono::steady_clock::now();
  const bool answer = wsjudge_entry(board, word);
  seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  return answer ? "true" : "false";
}
