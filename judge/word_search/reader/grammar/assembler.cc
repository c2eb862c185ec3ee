#include "judge/word_search/reader/grammar/assembler.h"

#include <fmt/format.h>

#include <utility>

#include "judge/word_search/reader/grammar/answers.h"

namespace wsjudge {
namespace {

constexpr const char* kNoBoard = "there is no board for this word";

unsigned bit(Label label) { return 1U << static_cast<unsigned>(label); }

}  // namespace

SharedBoard share(std::vector<std::string> rows, const SharedBoard& last) {
  if (last != nullptr && *last == rows) return last;
  rows.shrink_to_fit();
  return std::make_shared<const std::vector<std::string>>(std::move(rows));
}

void refuse_past_limit(std::size_t count, const Scanner& where) {
  if (count < kMaxCases) return;
  where.fail(
      fmt::format("this is past the limit of {} cases in one file; split the file", kMaxCases));
}

void Assembler::add_case(std::string word, const Scanner& where) {
  refuse_past_limit(cases_.size(), where);
  cases_.push_back({board_, std::move(word), std::nullopt, where.place()});
  answer_labels_.push_back(0);
  no_word_.reset();
}

// No board of its own has followed, so the word is for the last one.
void Assembler::release_held_word() {
  if (!held_) return;
  if (empty()) held_->where.fail(kNoBoard);
  add_case(std::move(held_->word), held_->where);
  held_.reset();
}

void Assembler::add_board(std::vector<std::string> rows, const Scanner& where, Fault no_word) {
  if (no_word_) no_word_->raise();
  board_ = share(std::move(rows), board_);
  board_start_ = where;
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
    add_case(std::move(word), *board_start_);
    return;
  }
  release_held_word();
  if (style == WordStyle::kNamed && word_may_lead_) {
    held_ = {std::move(word), where};
    return;
  }
  if (empty() || word_may_lead_) where.fail(kNoBoard);
  if ((style_ == WordStyle::kBare && style != WordStyle::kNamed) ||
      (style_ == WordStyle::kOtherName) != (style == WordStyle::kOtherName)) {
    where.fail("the board already has a word; to give it several, write each as word = \"...\"");
  }
  if (style == WordStyle::kQuoted && is_boolean_word(word)) {
    where.fail(
        "this could be the answer or another word; remove its quotes, or put word = before it");
  }
  add_case(std::move(word), where);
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
