// The rule for grids without brackets: one is read only if it can mean one thing.
//
// Whether it can often shows only in what follows, so the grammar reports here each part that it
// reads. A doubt is dropped when something settles it, and raised as a ReadError when nothing can.
#pragma once

#include <optional>
#include <string>

#include "judge/word_search/reader/grammar/grid.h"
#include "judge/word_search/reader/grammar/margins.h"

namespace wsjudge {

// What came just before a board.
enum class Lead { kOther, kBareWord, kQuotedWord };

class Doubts {
 public:
  // `adjoins` says that no blank line or comment parts this from the value before it.
  void before_grid(bool adjoins) const;
  // Returns the refusal to give should no word come for this board.
  Fault after_board(const WrittenBoard& board, const Scanner& where, Lead lead, bool adjoins);
  void before_further_word() const;
  void after_word(const std::string& word, bool bare, bool adjoins);
  void after_answer() { next_line_.reset(); }
  void finish() const;

 private:
  // A grid that may be further words for the board before.
  struct WordList {
    Fault fault;
    bool adjoins = false;
    bool on_last_board = false;
    bool in_other_form = false;
  };

  std::optional<Fault> next_line_;
  bool doubt_lasts_ = false;
  std::optional<Scanner> board_start_;
  std::optional<Margin> margin_;
  bool like_word_heading_ = false;  // The board is just "Word" or "Target".
  std::optional<WordList> word_list_;
  std::string letters_;  // Of the last board, each once.
  WrittenBoard::Form form_ = WrittenBoard::Form::kBounded;
};

}  // namespace wsjudge
