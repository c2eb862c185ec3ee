#include "judge/word_search/reader/grammar/doubts.h"

#include <string_view>
#include <utility>

namespace wsjudge {
namespace {

bool is_spelled_from(std::string_view word, std::string_view letters) {
  return word.find_first_not_of(letters) == std::string_view::npos;
}

}  // namespace

void Doubts::before_grid(bool adjoins) const {
  if (next_line_ && (adjoins || doubt_lasts_)) next_line_->raise();
}

Fault Doubts::after_board(const WrittenBoard& board, const Scanner& where, Lead lead,
                          bool adjoins) {
  using enum WrittenBoard::Form;
  finish();
  const bool bare = board.form == kSpaced || board.form == kCompact;
  margin_ = bare ? find_margin(board.rows, board.form == kSpaced) : std::nullopt;
  board_start_ = where;
  like_word_heading_ = board.form == kCompact && board.rows.size() == 1 &&
                       (board.rows[0] == "Word" || board.rows[0] == "Target");

  Fault no_word = {where, "the word is missing after this board"};
  if (board.form == kSized) no_word.cause += ", or its size line disagrees with it";
  if (bare && board.rows.size() > 1)
    no_word.cause += "; if its last line is the word, put that in quotes";
  if (bare && next_line_) no_word = *next_line_;

  word_list_.reset();
  const bool like_words = board.form == kCompact && board.rows[0].size() > 1;
  if (like_words && lead != Lead::kOther && (adjoins || board.rows.size() == 1)) {
    no_word = {where, where.excerpt() +
                          " could be another word or the next board; write each word as word = "
                          "\"...\", or put board = before a board"};
    if (adjoins && lead == Lead::kBareWord) no_word.raise();
    word_list_ = {no_word, adjoins, is_spelled_from(board.rows[0], letters_), form_ != kCompact};
  }
  next_line_ = board.next_line_doubt;
  doubt_lasts_ = board.doubt_lasts;
  letters_ = distinct_cells(board.rows);
  form_ = board.form;
  return no_word;
}

void Doubts::before_further_word() const {
  if (next_line_) next_line_->raise();
}

void Doubts::after_word(const std::string& word, bool bare, bool adjoins) {
  if (!bare) next_line_.reset();
  if (std::exchange(like_word_heading_, false) && !is_spelled_from(word, letters_)) {
    board_start_->fail(
        "this could be a board, or a heading with no board above it; put the board in brackets");
  }
  if (margin_ && word.find_first_of(margin_->cells) != std::string::npos) margin_.reset();
  const std::optional<WordList> list = std::exchange(word_list_, std::nullopt);
  if (!list || !bare) return;
  // A list of words is evenly spaced, and made of its own board's letters.
  const bool set_off_as_case = adjoins != list->adjoins && !list->in_other_form;
  const bool has_own_letters = is_spelled_from(word, letters_) && !list->on_last_board;
  if (!set_off_as_case && !has_own_letters) list->fault.raise();
}

void Doubts::finish() const {
  if (margin_) board_start_->fail(margin_->doubt + ", or put the board in brackets");
}

}  // namespace wsjudge
