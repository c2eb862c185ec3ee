#include "judge/word_search/reader/assembler.h"

#include <utility>

namespace wsjudge {
namespace {

constexpr const char* kNoBoard = "there is no board for this word";

unsigned bit(Label label) { return 1U << static_cast<unsigned>(label); }

}  // namespace

void Assembler::add_case(std::string word, Place place) {
  cases_.push_back({board_, std::move(word), std::nullopt, place});
  answer_labels_.push_back(0);
  no_word_.reset();
}

// No board of its own has followed, so the word is for the last one.
void Assembler::release_held_word() {
  if (!held_) return;
  if (empty()) held_->where.fail(kNoBoard);
  add_case(std::move(held_->word), held_->place);
  held_.reset();
}

void Assembler::add_board(std::vector<std::string> rows, const Scanner& where, Fault no_word) {
  if (no_word_) no_word_->raise();
  board_ = std::make_shared<const std::vector<std::string>>(std::move(rows));
  board_place_ = held_ ? held_->place : where.place();
  no_word_ = std::move(no_word);
  word_may_lead_ = held_.has_value();
  if (held_) {
    style_ = WordStyle::kNamed;
    release_held_word();
  }
}

void Assembler::add_word(std::string word, WordStyle style, const Scanner& where) {
  if (awaits_word()) {
    style_ = style;
    add_case(std::move(word), board_place_);
    return;
  }
  release_held_word();
  if (style == WordStyle::kNamed && word_may_lead_) {
    held_ = {std::move(word), where, where.place()};
    return;
  }
  if (empty() || word_may_lead_) where.fail(kNoBoard);
  if ((style_ == WordStyle::kBare && style != WordStyle::kNamed) ||
      (style_ == WordStyle::kOtherName) != (style == WordStyle::kOtherName)) {
    where.fail("the board already has a word; to give it several, write each as word = \"...\"");
  }
  add_case(std::move(word), where.place());
}

void Assembler::add_answers(const std::vector<bool>& answers, Label label, const Scanner& where) {
  if (no_word_) no_word_->raise();
  release_held_word();
  const char* const too_many = "there are more answers than cases";
  if (answers.size() > cases_.size()) where.fail(too_many);
  std::size_t i = cases_.size() - answers.size();
  for (const bool answer : answers) {
    if ((answer_labels_[i] & bit(label)) != 0) where.fail(too_many);
    const bool overruled = (answer_labels_[i] & bit(Label::kExpected)) != 0;
    if (label != Label::kActual && !overruled) cases_[i].answer = answer;
    answer_labels_[i++] |= bit(label);
  }
}

std::vector<WrittenCase> Assembler::finish(const Scanner& end) {
  if (no_word_) no_word_->raise();
  release_held_word();
  if (cases_.empty()) end.fail("there is no case here: expected a board and a word");
  return std::move(cases_);
}

}  // namespace wsjudge
