// Reads cases in the forms that people paste. testcases/README.md describes them.
// A text that could mean two things is refused, with a ReadError.
//
// Reading has three steps: unwrap/ takes off wrappers, json/ reads what is JSON by its keys, and
// grammar/ reads all else. grammar/doubts.h has the rule for grids without brackets.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/word_search/case.h"
#include "judge/word_search/reader/scanner.h"

namespace wsjudge {

struct WrittenCase {
  std::shared_ptr<const std::vector<std::string>> board;  // Several words may share it.
  std::string word;
  std::optional<bool> answer;
  Place place;  // Of the board; for a further word on it, of that word.

  Case to_case() const { return {*board, word}; }
  // Cells first, then letters.
  std::pair<std::size_t, std::size_t> size() const {
    return {board->empty() ? 0 : board->size() * board->front().size(), word.size()};
  }
};

// In one file. So many small cases can be judged in 1 GB of memory, and 64 MB holds fewer of the
// size of the statement's examples.
inline constexpr std::size_t kMaxCases = 1'100'000;

// At least one case. `file` names the text in errors.
std::vector<WrittenCase> read_cases(const std::string& file, std::string_view bytes);

// Refuses a case that came without an answer.
void require_answers(const std::string& file, const std::vector<WrittenCase>& cases);

// Gives each case its answer from a file of answers alone.
void read_answers(const std::string& file, std::string_view bytes, std::vector<WrittenCase>& cases);

}  // namespace wsjudge
