#include "judge/word_search/reader/reader.h"

#include <utility>

#include "judge/word_search/reader/assembler.h"
#include "judge/word_search/reader/grid.h"
#include "judge/word_search/reader/labels.h"
#include "judge/word_search/reader/literal.h"

namespace wsjudge {
namespace {

using WordStyle = Assembler::WordStyle;

Scanner next_line(Scanner s) {
  s.skip_to_line_end();
  s.advance();
  s.skip(" ");
  return s;
}

bool has_input_heading(Scanner s) {
  for (; !s.done(); s = next_line(s)) {
    if (label_at(s.this_line()) == Label::kInput) return true;
  }
  return false;
}

// An answer with no label has its line to itself, or shares it with the word.
bool at_bare_answer(Scanner s) {
  const bool alone = s.at_line_start();
  if (!take_boolean(s)) return false;
  s.skip(" ,;.");
  return !alone || s.at("]})") || s.at_line_end();
}

// Neither "10 12" nor a row with a comment after it is one.
bool at_sentence(Scanner s) { return is_prose(s) && row_at(s).fault && !take_size(s); }

class Reader {
 public:
  explicit Reader(const Document& document) : s_(document), start_(document) {}

  std::vector<WrittenCase> read() {
    for (skip_gap(); !s_.done(); skip_gap()) {
      const Scanner here = s_;
      const std::optional<Scanner> skipped = std::exchange(skipped_, std::nullopt);
      const Label label = opening_at(s_).key || at_quoted_row() ? Label::kNone : take_label(s_);
      if (label == Label::kNone) {
        read_unlabelled(skipped);
      } else {
        read_labelled(label, here);
      }
    }
    if (!wrappers_.empty()) wrappers_.back().fail("this bracket is never closed");
    return assembler_.finish(start_);
  }

 private:
  void skip_gap() {
    for (;;) {
      s_.skip(" ");
      const Scanner here = s_;
      if (s_.take_comment()) {
        if (here.at_line_start()) skipped_ = here;
      } else if (s_.take('\n')) {
        if (here.at_line_start()) skipped_.reset();
      } else if (!wrappers_.empty() && (s_.take(']') || s_.take('}'))) {
        wrappers_.pop_back();
      } else {
        if (!s_.at_line_start() || s_.at(",;)")) skip_punctuation(s_);
        if (s_.rest().size() == here.rest().size()) return;
      }
    }
  }

  void read_labelled(Label label, const Scanner& here) {
    if (here.at_line_start() && s_.at_line_end()) skipped_ = here;
    if (label == Label::kBoard) {
      skip_gap();
      if (s_.done()) here.fail("there is no board after this name");
      read_board(std::nullopt);
    } else if (label == Label::kWord || label == Label::kOtherString) {
      s_.skip_gap();
      if (!s_.at_quote() && s_.at_line_start() && label_at(s_) != Label::kNone) {
        here.fail("the word is missing after this name");
      }
      read_word(label == Label::kWord ? WordStyle::kNamed : WordStyle::kOtherName);
    } else if (is_answer(label)) {
      s_.skip_gap();
      // A panel leaves Output empty where the solution gave none.
      if (label != Label::kExpected && label_at(s_) == Label::kExpected) return;
      read_answers(label == Label::kOutput && in_wrong_answer_ ? Label::kActual : label);
    } else if (label == Label::kStdout) {
      while (!s_.done() && !is_answer(label_at(s_.this_line()))) s_ = next_line(s_);
    } else if (label == Label::kRemark) {
      skip_prose(true);
    } else {
      assembler_.start_section();
      in_wrong_answer_ = in_wrong_answer_ || label == Label::kWrongAnswer;
      if (label == Label::kWrongAnswer) skip_prose(false);
      if (label == Label::kTitle && !s_.at("[{") && label_at(s_) == Label::kNone) {
        s_.skip_to_line_end();
      }
    }
  }

  void read_unlabelled(const std::optional<Scanner>& skipped) {
    const Opening opening = opening_at(s_);
    const bool in_case = assembler_.awaits_word();
    if (s_.at("[{") || (s_.at("(") && opening.surely_data()) || (!in_case && at_quoted_row())) {
      return read_board(skipped);
    }
    if (s_.at_quote()) {
      read_word(WordStyle::kQuoted);
    } else if (s_.at("]}")) {
      s_.fail("this bracket closes nothing");
    } else if (in_case) {
      read_word(WordStyle::kBare);
    } else if (!assembler_.empty() && at_bare_answer(s_) && !starts_grid()) {
      read_answers(in_wrong_answer_ ? Label::kActual : Label::kOutput);
    } else if (s_.at_line_start() && (at_sentence(s_) || at_one_word_title())) {
      assembler_.start_section();
      skipped_ = s_;
      skip_prose(false);
    } else if (s_.at_line_start() || s_.place().line != last_value_line_) {
      read_board(skipped);
    } else {
      s_.fail("cannot read " + s_.excerpt() + " after the word; put the word in quotes");
    }
  }

  bool at_quoted_row() const {
    if (!s_.at_line_start() || !s_.at_quote()) return false;
    const Row row = row_at(s_);
    return !row.fault && row.spaced;
  }

  // One word above the first board, where that is in brackets or has a label.
  bool at_one_word_title() const {
    if (!assembler_.empty() || !is_letter(s_.peek()) || row_at(s_).spaced) return false;
    Scanner next = next_line(s_);
    next.skip_gap();
    const Label label = label_at(next);
    return !row_at(s_).fault && (next.at("[{") || label == Label::kTitle ||
                                 label == Label::kInput || label == Label::kBoard);
  }

  // Whether the "no" or "1" here is rather the first row of a board.
  bool starts_grid() const {
    if (!s_.at_line_start()) return false;
    const Scanner next = next_line(s_);
    if (!row_at(next).fits(row_at(s_)) || at_bare_answer(next) || label_at(next) != Label::kNone) {
      return false;
    }
    if (s_.place().line > last_value_line_ + 1) return true;
    s_.fail(s_.excerpt() + " could be an answer or a row; put a blank line before the next board");
  }

  void read_board(const std::optional<Scanner>& skipped) {
    const Scanner start = s_;
    const std::optional<Size> size = take_size(s_);
    if (size) {
      s_.skip_gap();
      if (label_at(s_) == Label::kBoard) take_label(s_);
      s_.skip_gap();
    }
    Fault no_word = {start, "the word is missing after this board"};
    if (const Opening opening = opening_at(s_); opening.depth > 0) {
      skip_type(s_);
      if (opening.wraps_cases()) {
        if (!s_.at("(")) wrappers_.push_back(s_);
        s_.advance();
        return;
      }
      grid_ = {take_literal(s_)};
      if (size) size->check(grid_.rows);
    } else {
      const bool adjoins = start.place().line == last_value_line_ + 1;
      if (!size && grid_.doubt && (adjoins || grid_.maybe_double_spaced)) grid_.doubt->raise();
      const std::optional<Fault> earlier_doubt = size ? std::nullopt : grid_.doubt;
      grid_ = take_grid(s_, size, skipped);
      if (size) {
        no_word.cause += ", or its size line disagrees with it";
      } else if (earlier_doubt) {
        no_word = *earlier_doubt;
      } else if (grid_.rows.size() > 1) {
        no_word.cause += "; if its last line is the word, put that in quotes";
      }
    }
    sized_ = size.has_value();
    assembler_.add_board(std::move(grid_.rows), start, std::move(no_word));
  }

  void read_word(WordStyle style) {
    const Scanner start = s_;
    if (!assembler_.awaits_word() && grid_.doubt) grid_.doubt->raise();
    if (style != WordStyle::kBare) grid_.doubt.reset();
    std::string word = s_.at_quote() ? s_.take_quoted() : take_bare_word(style);
    if (s_.at_quote() || is_alnum(s_.peek())) s_.fail("there is more after the closing quote");
    assembler_.add_word(std::move(word), style, start);
    last_value_line_ = s_.place().line;
  }

  std::string take_bare_word(WordStyle style) {
    const Scanner start = s_;
    if (style == WordStyle::kBare && !sized_ && at_bare_answer(s_)) {
      s_.fail("the word is missing before this answer; if " + s_.excerpt() +
              " is the word, put it in quotes");
    }
    std::string word(s_.take_alnum());
    if (s_.peek() == Scanner::kForeign) s_.fail(s_.not_ascii());
    if (start.done()) start.fail("the word is missing");
    if (word.empty() || !(s_.at(" \n,;`") || (style == WordStyle::kNamed && s_.at(".*")))) {
      start.fail("expected the word, not " + start.excerpt() +
                 "; a word with more than letters and digits needs quotes");
    }
    return word;
  }

  void read_answers(Label label) {
    const Scanner start = s_;
    std::vector<bool> answers;
    do {
      answers.push_back(take_answer(s_));
      last_value_line_ = s_.place().line;
      // A reason may follow.
      if (s_.at("(,.") && label_at(s_) == Label::kNone && is_remark(s_)) s_.skip_to_line_end();
      skip_gap();
    } while (at_bare_answer(s_) && !starts_grid());
    assembler_.add_answers(answers, label, start);
    grid_.doubt.reset();
  }

  static bool is_remark(Scanner s) {
    s.skip("(,. ");
    return is_letter(s.peek()) && !take_boolean(s) && is_prose(s);
  }

  // Passes this line. Prose then goes on to the next label where cases have Input headings, as in
  // a statement. Elsewhere a sentence is one line, and a remark one paragraph.
  void skip_prose(bool remark) {
    if (!statement_) statement_ = has_input_heading(start_);
    for (s_.skip_to_line_end(); !s_.done() && (remark || *statement_); s_.skip_to_line_end()) {
      const Scanner next = next_line(s_);
      const Scanner line = next.this_line();
      if (line.done() && !*statement_) return;
      const Label label = label_at(line);
      const bool data = line.at("[{") && (opening_at(next).surely_data() || !*statement_);
      if (data || (label != Label::kNone && label != Label::kOtherString)) return;
      if (at_bare_answer(line) || (!*statement_ && !at_sentence(line))) return;
      s_ = next;
    }
  }

  Scanner s_;
  const Scanner start_;
  Assembler assembler_;
  std::vector<Scanner> wrappers_;    // Open brackets around whole cases.
  std::optional<Scanner> skipped_;   // The line above, if it was a comment or a heading.
  Grid grid_;                        // What is still in doubt about the last board.
  bool sized_ = false;               // Whether that board had a size line.
  std::size_t last_value_line_ = 0;  // Of the last word or answer.
  bool in_wrong_answer_ = false;
  std::optional<bool> statement_;
};

}  // namespace

std::vector<WrittenCase> read_cases(const std::string& file, std::string_view bytes) {
  const Document document(file, bytes);
  return Reader(document).read();
}

}  // namespace wsjudge
