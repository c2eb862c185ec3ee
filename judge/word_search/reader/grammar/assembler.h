// Joins boards, words and answers into cases, in the order in which a text gives them.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "judge/word_search/reader/grammar/labels.h"
#include "judge/word_search/reader/grammar/words.h"
#include "judge/word_search/reader/reader.h"

namespace wsjudge {

using SharedBoard = std::shared_ptr<const std::vector<std::string>>;

// A file often has one board many times over: this gives `last` again if it has these rows.
SharedBoard share(std::vector<std::string> rows, const SharedBoard& last);

// Refuses one more case after `count` of them, if that would pass kMaxCases.
void refuse_past_limit(std::size_t count, const Scanner& where);

class Assembler {
 public:
  // `no_word` is the refusal should no word come for this board.
  void add_board(std::vector<std::string> rows, const Scanner& where, Fault no_word);
  void add_word(std::string word, WordStyle style, const Scanner& where);
  // For as many of the latest cases.
  void add_answers(const std::vector<bool>& answers, Label label, const Scanner& where);

  // After a title, a named word may come before its board.
  void start_section() { word_may_lead_ = true; }

  bool empty() const { return board_ == nullptr; }
  bool holds_word() const { return held_.has_value(); }
  bool awaits_word() const { return no_word_.has_value(); }

  std::vector<WrittenCase> finish(const Scanner& end);

 private:
  struct HeldWord {
    std::string word;
    Scanner where;
  };
  void add_case(std::string word, const Scanner& where);
  void release_held_word();

  std::vector<WrittenCase> cases_;
  std::vector<unsigned> answer_labels_;  // For each case, a bit for each label that answered it.
  SharedBoard board_;
  std::optional<Scanner> board_start_;
  std::optional<Fault> no_word_;
  std::optional<HeldWord> held_;
  WordStyle style_ = WordStyle::kNamed;
  bool word_may_lead_ = true;
};

}  // namespace wsjudge
