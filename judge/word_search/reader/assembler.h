// Joins boards, words and answers into cases, in the order in which a text gives them.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/word_search/reader/labels.h"
#include "judge/word_search/reader/reader.h"

namespace wsjudge {

class Assembler {
 public:
  enum class WordStyle { kBare, kQuoted, kNamed, kOtherName };

  // `no_word` is the refusal should no word come for this board.
  void add_board(std::vector<std::string> rows, const Scanner& where, Fault no_word);
  void add_word(std::string word, WordStyle style, const Scanner& where);
  // For as many of the latest cases.
  void add_answers(const std::vector<bool>& answers, Label label, const Scanner& where);

  // After a title, a named word may come before its board.
  void start_section() { word_may_lead_ = true; }

  bool empty() const { return board_ == nullptr; }
  bool awaits_word() const { return no_word_.has_value(); }

  std::vector<WrittenCase> finish(const Scanner& end);

 private:
  struct HeldWord {
    std::string word;
    Scanner where;
    Place place;  // Found in passing: going back for it would not be linear.
  };
  void add_case(std::string word, Place place);
  void release_held_word();

  std::vector<WrittenCase> cases_;
  std::vector<unsigned> answer_labels_;  // For each case, a bit for each label that answered it.
  std::shared_ptr<const std::vector<std::string>> board_;
  Place board_place_;
  std::optional<Fault> no_word_;
  std::optional<HeldWord> held_;
  WordStyle style_ = WordStyle::kNamed;
  bool word_may_lead_ = true;
};

}  // namespace wsjudge
