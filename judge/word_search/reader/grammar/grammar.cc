#include "judge/word_search/reader/grammar/grammar.h"

#include <fmt/format.h>

#include <utility>

#include "judge/base/signals.h"
#include "judge/word_search/reader/grammar/answers.h"
#include "judge/word_search/reader/grammar/grid.h"
#include "judge/word_search/reader/grammar/labels.h"
#include "judge/word_search/reader/grammar/literal.h"
#include "judge/word_search/reader/grammar/parts.h"
#include "judge/word_search/reader/grammar/prose.h"
#include "judge/word_search/reader/grammar/words.h"

namespace wsjudge {
namespace {

class Grammar {
 public:
  explicit Grammar(const Document& document) : s_(document), start_(document) {}

  std::vector<WrittenCase> read() {
    for (skip_gap(); !s_.done(); skip_gap()) {
      check_interrupt();
      const Scanner here = s_;
      const Before before = std::exchange(before_, {});
      const Label label = opening_at(s_).key || at_quoted_row(s_) ? Label::kNone : take_label(s_);
      if (label == Label::kNone) {
        read_unlabelled(before);
      } else {
        read_labelled(label, here);
      }
    }
    if (!wrappers_.empty()) wrappers_.back().fail("this bracket is never closed");
    std::vector<WrittenCase> cases = parts_.finish(start_);
    if (count_ && count_->cases != cases.size()) {
      count_->where.fail(fmt::format("this line says {}, but the text has {}; correct or delete it",
                                     count_of(count_->cases, "case"), cases.size()));
    }
    return cases;
  }

 private:
  struct Count {
    std::size_t cases;
    Scanner where;
  };

  void skip_gap() {
    for (;;) {
      s_.skip(" ");
      const Scanner here = s_;
      if (s_.take_comment()) {
        if (here.at_line_start()) before_ = {here, Lead::kOther, before_.input_heading};
      } else if (s_.take('\n')) {
        if (here.at_line_start()) before_.skipped.reset();
      } else if (!wrappers_.empty() && (s_.take(']') || s_.take('}'))) {
        wrappers_.pop_back();
      } else {
        if (!s_.at_line_start() || s_.at(",;)")) skip_punctuation(s_);
        if (s_.since(here).empty()) return;
      }
    }
  }

  void read_labelled(Label label, const Scanner& here) {
    if (here.at_line_start() && s_.at_line_end()) before_.skipped = here;
    if (label == Label::kBoard) {
      skip_gap();
      if (s_.done()) here.fail("there is no board after this name");
      Before before = std::exchange(before_, {});
      if (before.skipped && !before.skipped->at("#")) before.skipped.reset();
      read_board(before, here);
    } else if (label == Label::kWord || label == Label::kOtherString) {
      s_.skip_gap();
      if (!s_.at_quote() && s_.at_line_start() && label_at(s_) != Label::kNone) {
        here.fail("the word is missing after this name");
      }
      read_word(label == Label::kWord ? WordStyle::kNamed : WordStyle::kOtherName);
    } else if (label == Label::kWordList) {
      s_.fail(kWordListCause);
    } else if (is_answer(label)) {
      s_.skip_gap();
      if (label != Label::kExpected && label_at(s_) == Label::kExpected) return;
      if (label == Label::kOutput && at_next_case()) return parts_.add_answers({}, label, here);
      read_answers(label == Label::kOutput && in_wrong_answer_ ? Label::kActual : label);
    } else if (label == Label::kStdout) {
      while (!s_.done() && !is_answer(label_at(s_.this_line()))) s_ = s_.next_line();
    } else if (label == Label::kRemark) {
      skip_prose(s_, /*remark=*/true, in_statement());
    } else {
      parts_.start_section();
      before_.input_heading = label == Label::kInput;
      in_wrong_answer_ = in_wrong_answer_ || label == Label::kWrongAnswer;
      if (label == Label::kWrongAnswer) skip_prose(s_, /*remark=*/false, in_statement());
      if (label == Label::kTitle && !s_.at("[{") && label_at(s_) == Label::kNone) {
        s_.skip_to_line_end();
      }
    }
  }

  void read_unlabelled(const Before& before) {
    const Scanner here = s_;
    const bool in_case = parts_.awaits_word();
    const bool first = parts_.empty();
    if (!in_case && at_tagged_title(s_)) return skip_title();
    if (s_.at("[{") || (s_.at("(") && opening_at(s_).surely_data()) ||
        (!in_case && at_quoted_row(s_))) {
      return read_board(before, here);
    }
    if (const auto count = first && !count_ ? take_case_count(s_) : std::nullopt) {
      count_ = {*count, here};
    } else if (s_.at_quote()) {
      read_word(WordStyle::kQuoted);
    } else if (s_.at("]}")) {
      s_.fail("this bracket closes nothing");
    } else if (in_case) {
      read_word(take_word_heading(s_) ? WordStyle::kNamed : WordStyle::kBare);
    } else if (!before.input_heading && parts_.at_answer(s_)) {
      read_answers(in_wrong_answer_ ? Label::kActual : Label::kOutput);
    } else if (s_.at_line_start() && (at_sentence(s_) || (first && at_one_word_title(s_)))) {
      skip_title();
    } else if (s_.at_line_start() || parts_.lines_below_value(s_) > 0) {
      read_board(before, here);
    } else {
      s_.fail("cannot read " + s_.excerpt() +
              " here; put the word in quotes, and # before a line that is no part of the case");
    }
  }

  void skip_title() {
    parts_.start_section();
    before_.skipped = s_;
    skip_prose(s_, /*remark=*/false, in_statement());
  }

  bool in_statement() {
    if (!statement_) statement_ = is_statement(start_);
    return *statement_;
  }

  // Whether an Output was left empty.
  bool at_next_case() const {
    if (s_.done()) return true;
    if (!s_.at_line_start() || at_bare_answer(s_)) return false;
    const Label label = label_at(s_);
    return label == Label::kInput || label == Label::kTitle || label == Label::kBoard ||
           opening_at(s_).depth > 1;
  }

  // `name` is where the board's label starts, if it has one.
  void read_board(const Before& before, const Scanner& name) {
    if (parts_.read_board(s_, before, name)) return;
    if (!s_.at("(")) wrappers_.push_back(s_);
    s_.advance();
  }

  void read_word(WordStyle style) {
    parts_.read_word(s_, style);
    if (style == WordStyle::kBare) before_.lead = Lead::kBareWord;
    if (style == WordStyle::kQuoted) before_.lead = Lead::kQuotedWord;
  }

  void read_answers(Label label) {
    const Scanner start = s_;
    std::vector<bool> answers;
    do {
      answers.push_back(parts_.read_answer(s_));
      skip_gap();
    } while (!parts_.empty() && parts_.at_answer(s_));
    parts_.add_answers(answers, label, start);
  }

  Scanner s_;
  const Scanner start_;
  Parts parts_;
  Before before_;
  std::vector<Scanner> wrappers_;  // Open brackets around whole cases.
  std::optional<Count> count_;
  bool in_wrong_answer_ = false;
  std::optional<bool> statement_;
};

}  // namespace

std::vector<WrittenCase> parse_cases(const Document& document) { return Grammar(document).read(); }

std::vector<std::string> parse_board(const Document& document) {
  Scanner s = Scanner(document).next_content();
  Doubts doubts;
  const Scanner start = s;
  WrittenBoard board =
      s.at("[{") ? WrittenBoard{take_literal(s)} : take_grid(s, std::nullopt, /*named=*/true);
  doubts.after_board(board, start, Lead::kOther, false);
  doubts.finish();
  s.skip_gap();
  if (!s.done() && board.next_line_doubt) board.next_line_doubt->raise();
  if (!s.done()) s.fail("cannot read " + s.excerpt() + " after the board");
  return std::move(board.rows);
}

}  // namespace wsjudge
