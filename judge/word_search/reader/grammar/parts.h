// Reads each board, word and answer that the grammar comes to, and makes cases of them.
#pragma once

#include <optional>
#include <vector>

#include "judge/word_search/reader/grammar/assembler.h"
#include "judge/word_search/reader/grammar/doubts.h"

namespace wsjudge {

// What came just before a part.
struct Before {
  std::optional<Scanner> skipped;  // The line above, if it was a comment or a heading.
  Lead lead = Lead::kOther;
  bool input_heading = false;
};

class Parts {
 public:
  // `name` is where the board's label starts, if it has one. Returns false, and stops at the
  // bracket, if that holds whole cases.
  bool read_board(Scanner& s, const Before& before, const Scanner& name);
  void read_word(Scanner& s, WordStyle style);
  bool read_answer(Scanner& s);
  // For as many of the latest cases.
  void add_answers(const std::vector<bool>& answers, Label label, const Scanner& where);
  void start_section() { assembler_.start_section(); }
  std::vector<WrittenCase> finish(const Scanner& start);

  bool empty() const { return assembler_.empty(); }
  bool awaits_word() const { return assembler_.awaits_word(); }
  // Whether an answer with no label is here, and not a row that spells "no" or "1".
  bool at_answer(const Scanner& s) const;
  // 0, 1, or 2 for further: how many lines below the last word or answer this is.
  int lines_below_value(const Scanner& s) const;

 private:
  void read_after_size(Scanner& s, const Size& size);

  Assembler assembler_;
  Doubts doubts_;
  std::optional<Scanner> board_end_;
  std::optional<Scanner> value_end_;
  bool sized_ = false;  // Whether the last board had a size line.
  std::optional<bool> word_above_grid_;
};

}  // namespace wsjudge
