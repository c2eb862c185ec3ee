#include "judge/cases/text_cases.h"

#include <algorithm>
#include <utility>

#include "judge/base/signals.h"
#include "judge/base/text.h"
#include "judge/cases/answers.h"
#include "judge/cases/json_cases.h"
#include "judge/cases/sections.h"
#include "judge/cases/syntax/prose.h"

namespace wsjudge {
namespace {

// Passes commas, arrows and the like after a value. The point of `.5` is not a full stop.
void skip_punctuation(Cursor& cursor) {
  for (;;) {
    cursor.skip(" ,;|)*`=>");
    Cursor after_stop = cursor;
    if (after_stop.take('.') && !is_digit(after_stop.peek())) {
      cursor = after_stop;
    } else if (!cursor.take("->") && !cursor.take("-->")) {
      return;
    }
  }
}

bool is_in_callee(char c) { return is_alnum(c) || c == '_' || c == '.'; }

// As a spreadsheet writes #N/A and #VALUE!, which are no comments.
bool at_error_cell(Cursor cursor) {
  const auto is_capital = [](char c) { return c >= 'A' && c <= 'Z'; };
  return cursor.take('#') && !cursor.take_while(is_capital).empty() && cursor.at("/!?");
}

// Passes the `exist(` of a call, or the `(` of a tuple, before a list or a string.
bool skip_call(Cursor& cursor) {
  Cursor ahead = cursor.glimpse();
  ahead.take("assert ");
  for (ahead.take_while(is_in_callee); ahead.take('('); ahead.take_while(is_in_callee)) {
    if (ahead.take(')') || (!at_list(ahead) && !at_quote(ahead))) continue;
    cursor.advance_bytes(ahead.since(cursor).size());
    return true;
  }
  return false;
}

class TextReader {
 public:
  TextReader(Cursor cursor, Assembler& assembler)
      : cursor_(cursor),
        assembler_(assembler),
        shape_(assembler.shape()),
        notation_(notation_of(shape_)),
        outline_(outline_of(cursor.document())) {}

  std::string read() && {
    for (skip_gap(); !cursor_.done(); skip_gap()) {
      check_interrupt();
      assembler_.check_limit();
      const bool is_read = read_label() || pass_remark_on_page() || read_json() ||
                           read_named_input() || read_bare_value();
      if (!is_read) read_prose();
      gap_ = Gap::kSameLine;
    }
    if (wrong_answer_title_ && may_be_corrected()) {
      assembler_.spoil(wrong_answer_title_->error(
          "this says that the output above it is wrong; write the right answer after Expected:"));
    }
    return std::move(statement_);
  }

 private:
  bool at_line_start() const { return gap_ != Gap::kSameLine; }
  bool lacks_inputs() const {
    return !has_open_inputs() || assembler_.inputs().size() < shape_.required;
  }
  bool has_open_inputs() const { return !assembler_.inputs().empty(); }
  bool is_in_statement() const { return outline_.is_in_statement(cursor_); }

  // Passes what parts one value from the next, and notes how wide it was. Marks at the start of a
  // line are left, as they may be part of a value.
  void skip_gap() {
    do {
      const bool is_whole_line = cursor_.position() == line_start_;
      if (at_empty_cell()) add_fault("a value is missing between these commas");
      if (!at_line_start()) skip_punctuation(cursor_);
      cursor_.skip(" ");
      Cursor padding = cursor_;
      padding.skip(" ,;");
      if (padding.at("\n")) cursor_ = padding;
      if (cursor_.take('\n') || cursor_.take("\\n")) {
        gap_ = std::max(gap_, is_whole_line ? Gap::kBlankLine : Gap::kLineEnd);
        line_start_ = cursor_.position();
      } else if (!skip_comment()) {
        return;
      }
    } while (!cursor_.done());
  }

  bool at_empty_cell() const {
    Cursor next = cursor_;
    if (at_line_start() || !has_open_inputs() || !lacks_inputs() || !next.take(",,")) return false;
    next.skip(" ,");
    return at_scalar(next) || at_list(next);
  }

  bool skip_comment() {
    if (!cursor_.at("#/")) return false;
    if (at_error_cell(cursor_)) add_fault("this cell holds a spreadsheet's error, and not a value");
    Cursor heading = cursor_;
    if (at_line_start() && take_line_label(heading)) return false;
    Cursor end = cursor_;
    if (!end.take_comment()) return false;
    if (is_wrong_answer_title(cursor_)) wrong_answer_title_ = cursor_;
    const bool touches_answer = gap_ != Gap::kBlankLine && may_be_corrected();
    if (touches_answer && is_correction(cursor_)) refuse_correction();
    cursor_ = end;
    return true;
  }

  bool read_label() {
    const Cursor start = cursor_;
    Cursor after = cursor_;
    const std::optional<Label> label = take_line_label(after);
    if (!label || !is_meant_as_label(*label, after)) return false;
    cursor_ = after;
    switch (label->role) {
      case Role::kAccepted:
      case Role::kExample:
        if (ends_wrong_answer_panel(*label)) wrong_answer_title_.reset();
        read_title();
        break;
      case Role::kInput:
        assembler_.begin_labelled_run(start.place());
        break;
      case Role::kOutput:
      case Role::kExpected:
      case Role::kActual:
        read_answers_as(label->role, start);
        break;
      case Role::kExplanation:
      case Role::kPrints:
      case Role::kSolution:
        pass_section(label->role);
        break;
      case Role::kMetadata:
        cursor_.skip_to_line_end();
        break;
    }
    return true;
  }

  // The same words may be the name of an input, or begin a sentence.
  bool is_meant_as_label(const Label& label, const Cursor& after) const {
    const bool may_be_name = label.mark == Label::Mark::kEquals ||
                             (label.is_common_word && label.mark == Label::Mark::kColon);
    const bool awaits_input = assembler_.is_under_input_label() && lacks_inputs();
    const std::string name = std::string(label.words) + std::string(label.number);
    if (may_be_name && (is_parameter(name, shape_) || awaits_input)) return false;
    if (label.role == Role::kMetadata && !at_line_start()) return false;
    const bool is_heading = label.role != Role::kInput && !is_answer(label.role);
    if (is_heading) return !is_in_statement() || !assembler_.empty();
    if (label.mark == Label::Mark::kNone && label.is_common_word) return has_open_inputs();
    const bool may_be_prose = label.is_common_word || label.mark == Label::Mark::kNone ||
                              (assembler_.empty() && !has_title_);
    return !may_be_prose || !is_description(after);
  }

  // `Case 2` is a tab of the same panel, but `Example 2` after a corrected output is not.
  bool ends_wrong_answer_panel(const Label& title) const {
    return title.role == Role::kAccepted ||
           (!title.is_common_word && assembler_.has_answer(Role::kExpected));
  }

  // Words after a title are its own, as in `Example 2: one row`.
  void read_title() {
    assembler_.end_run();
    has_title_ = true;
    cursor_.skip(" ,.)");
    Cursor value = cursor_;
    const bool has_case = label_at(cursor_) || at_list(cursor_) || at_quote(cursor_) ||
                          (take_name(value) && at_literal(value)) ||
                          (mentions_value(cursor_) && !is_sentence(cursor_));
    if (has_case || cursor_.at("\n")) return;
    if (is_wrong_answer_title(cursor_)) wrong_answer_title_ = cursor_;
    const std::optional<Cursor> label = find_case_label(cursor_);
    if (label || !states_value(cursor_)) go_to_label_or_line_end(label);
  }

  void pass_section(Role role) {
    const Cursor start = cursor_;
    // The next example may follow on the same line.
    const std::optional<Cursor> label =
        role == Role::kExplanation && !cursor_.at("\n") ? find_case_label(cursor_) : std::nullopt;
    if (label) {
      cursor_ = *label;
    } else {
      skip_section(cursor_, role, outline_, shape_);
    }
    if (role == Role::kSolution && !assembler_.empty()) is_below_statement_ = true;
    if (role == Role::kExplanation) add_to_statement(cursor_.since(start));
  }

  void add_to_statement(std::string_view text) {
    if (is_below_statement_) return;
    statement_ += text;
    statement_ += '\n';
  }

  // Whether an answer's label was left empty.
  bool at_end_of_answers(const Cursor& cursor) const {
    Cursor heading = cursor;
    if (cursor.done() || take_line_label(heading)) return true;
    Cursor value = cursor;
    const std::optional<Name> name = take_name(value);
    return name && is_parameter(name->text, shape_);
  }

  // One answer, or one on each line for a run of several cases.
  void read_answers_as(Role role, const Cursor& label) {
    const bool is_new_paragraph = gap_ == Gap::kBlankLine;
    if (role == Role::kOutput && wrong_answer_title_) role = Role::kActual;
    if (assembler_.has_answer(role) && is_new_paragraph && role != Role::kExpected) {
      assembler_.end_run();
    }
    const std::size_t wanted = std::max<std::size_t>(assembler_.begin_answers(), 1);
    std::vector<Item> answers;
    while (answers.size() < wanted) {
      const Cursor end_of_last = cursor_;
      gap_ = Gap::kSameLine;
      if (cursor_.at_line_end() || cursor_.at(",;|")) skip_gap();
      if (at_line_start()) skip_decoration(cursor_);
      const bool is_further = !answers.empty();
      const bool is_over = at_line_start() || is_further ? at_end_of_answers(cursor_)
                                                         : label_at(cursor_).has_value();
      if (is_over || cursor_.done() ||
          (is_further && !notation_.at_further_answer(cursor_, gap_))) {
        cursor_ = end_of_last;
        break;
      }
      answers.push_back(take_answer(cursor_, role, notation_));
    }
    assembler_.add_answers(role, std::move(answers), label);
  }

  // On a problem page, what follows an answer explains it, whatever it is called.
  bool pass_remark_on_page() {
    if (!outline_.is_problem_page || !assembler_.is_answering() || !at_line_start()) return false;
    if (at_unlabelled_case(cursor_, /*may_be_bare=*/gap_ == Gap::kBlankLine, shape_)) return false;
    const bool bears_on_answer = is_correction(cursor_) || is_wrong_answer_title(cursor_);
    if (bears_on_answer || has_label_and_value(cursor_) || at_json_object(cursor_)) return false;
    pass_section(Role::kExplanation);
    return true;
  }

  bool read_json() {
    const bool may_be_case_list = !has_open_inputs() && !assembler_.is_under_input_label();
    if (!at_json_object(cursor_) && !(may_be_case_list && at_json_case_list(cursor_, shape_))) {
      return false;
    }
    read_json_cases(cursor_, assembler_);
    return true;
  }

  bool read_named_input() {
    Cursor value = cursor_;
    value.skip(",;");
    skip_decoration(value);
    if (at_literal(value)) return false;
    std::optional<Name> name = take_name(value);
    if (!name) name = take_name_alone(value);
    if (!name || !is_meant_as_name(*name, value)) return false;
    const Cursor start = std::exchange(cursor_, value);
    if (role_of(name->text) == Role::kExpected && !lacks_inputs()) {  // As in `int expected = 3;`.
      read_answers_as(Role::kExpected, start);
      return true;
    }
    if (cursor_.at_line_end()) cursor_.skip_gap();
    take_input(*name);
    return true;
  }

  // A parameter's name may stand alone above its value.
  std::optional<Name> take_name_alone(Cursor& cursor) const {
    Cursor ahead = cursor;
    Name name;
    name.text = ahead.take_while(is_alnum);
    if (!ahead.at_line_end() || !is_parameter(name.text, shape_)) return std::nullopt;
    ahead.skip_gap();
    if (ahead.done() || label_at(ahead)) return std::nullopt;
    ahead.take("= ");
    cursor = ahead;
    return name;
  }

  // Prose has colons and = signs too.
  bool is_meant_as_name(const Name& name, Cursor value) const {
    if (assembler_.is_under_input_label() && (lacks_inputs() || !at_line_start())) return true;
    if (is_in_statement() && !has_open_inputs()) return false;
    const bool is_known = is_parameter(name.text, shape_);
    if (name.has_colon && !is_known) return false;
    if (value.at_line_end()) value.skip_gap();
    if (!at_literal(value)) {
      const bool is_value =
          !is_sentence(value) || notation_.look(value, surroundings()) != Notation::Sight::kProse;
      return is_known && is_value && (name.is_bare || !name.has_colon);
    }
    if (name.is_bare || !skip_literal(value)) return true;
    value.skip(" *`");
    return !is_letter(value.peek()) || label_at(value);
  }

  Surroundings surroundings() const {
    return {assembler_.inputs(),
            gap_,
            assembler_.is_under_input_label(),
            assembler_.is_answering(),
            outline_.has_input_labels,
            outline_.has_input_labels || assembler_.empty()};
  }

  bool read_bare_value() {
    const bool follows_case = assembler_.is_answering() || assembler_.is_under_input_label();
    if (at_line_start() && follows_case && outline_.has_input_labels) {
      const bool has_inputs = assembler_.is_answering() || !lacks_inputs();
      if (has_inputs && skip_drawing(cursor_)) return true;
    }
    if (at_line_start() && !has_open_inputs() && is_tagged_title(cursor_)) return false;

    const Cursor start = cursor_;
    Notation::Sight sight = notation_.look(cursor_, surroundings());
    if (sight == Notation::Sight::kProse || cursor_.at("(") || is_letter(cursor_.peek())) {
      Cursor inner = cursor_;
      skip_decoration(inner);
      inner.skip(" ,;");
      const bool is_wrapped =
          skip_call(inner) || (at_literal(inner) && !inner.since(start).empty());
      if (is_wrapped) {
        cursor_ = inner;
        sight = notation_.look(cursor_, surroundings());
      }
    }
    if (sight == Notation::Sight::kInput) take_input({});
    if (sight == Notation::Sight::kAnswer) read_answers_as(Role::kOutput, start);
    if (sight == Notation::Sight::kProse) cursor_ = start;
    return sight != Notation::Sight::kProse;
  }

  // A value that cannot be read spoils its own case. If it is not clear where it ends, it takes
  // with it all up to the next label.
  void take_input(const Name& name) {
    const Cursor start = cursor_;
    try {
      assembler_.take_input(cursor_, name, gap_);
    } catch (const ReadError& error) {
      Item item = faulty_item(start, error, gap_);
      item.written.name = name.text;
      assembler_.add_input(std::move(item));
      cursor_ = start;
      if (!notation_.skip_faulty_input(cursor_)) skip_to_label();
    }
  }

  void skip_to_label() {
    for (cursor_.skip_to_line_end(); !cursor_.done(); cursor_.skip_to_line_end()) {
      Cursor line = cursor_.next_line();
      if (take_line_label(line)) return;
      cursor_.advance();
    }
  }

  // Passes a line that has no values, unless it looks like part of a case.
  void read_prose() {
    const Cursor start = cursor_;
    const std::optional<Cursor> label = find_case_label(cursor_);
    if (stands_for_input()) {
      add_fault(cursor_.excerpt() + " is not a value; a string needs quotes, and a list [ and ]");
    } else if (is_wrong_answer_title(cursor_)) {
      wrong_answer_title_ = cursor_;
    } else if (label && is_answer(label_at(*label)->role) && !at_remark_on_input()) {
      refuse_line("cannot tell which case this answer is for; begin the line with its label");
      return cursor_.skip_to_line_end();
    } else if (!label && is_in_statement() && !has_open_inputs()) {
      return pass_section(Role::kExplanation);
    } else if (!label && is_program_line(cursor_)) {
      return pass_section(Role::kSolution);
    } else if (!label) {
      check_sentence();
    }
    go_to_label_or_line_end(label);
    add_to_statement(cursor_.since(start));
  }

  void go_to_label_or_line_end(const std::optional<Cursor>& label) {
    if (label) {
      cursor_ = *label;
    } else {
      cursor_.skip_to_line_end();
    }
  }

  bool at_remark_on_input() const { return cursor_.at("(") && has_open_inputs(); }

  // Whether only an input, a remark in parentheses or a picture may stand here.
  bool stands_for_input() const {
    const bool awaits_input = assembler_.is_under_input_label() && lacks_inputs();
    const bool follows_input = !at_line_start() && has_open_inputs();
    const bool is_picture = cursor_.at_text("![");
    return (awaits_input || follows_input) && !at_remark_on_input() && !is_picture;
  }

  void check_sentence() {
    // A statement above the cases, or a remark in parentheses, may well speak of values.
    const bool is_among_cases = (has_title_ || !assembler_.empty()) && !cursor_.at("(");
    if (may_be_corrected() && is_correction(cursor_)) {
      refuse_correction();
    } else if (has_label_and_value(cursor_) || (is_among_cases && states_value(cursor_))) {
      refuse_line(cursor_.excerpt() +
                  " has a value, but no label that is known here; write Input:, Output: or "
                  "Expected:, or put # before a line that is no part of a case");
    }
  }

  bool may_be_corrected() const {
    return assembler_.has_answer(Role::kOutput) && !assembler_.has_answer(Role::kExpected);
  }

  void refuse_correction() { assembler_.spoil(cursor_.error(kCorrectionCause)); }

  void add_fault(const std::string& cause) {
    assembler_.add_input(faulty_item(cursor_, cursor_.error(cause), gap_));
  }

  // A line that looks like part of a case belongs to the one above it, if they touch.
  void refuse_line(const std::string& cause) {
    const bool touches = gap_ != Gap::kBlankLine || is_correction(cursor_);
    if (touches && may_be_corrected()) {
      assembler_.spoil(cursor_.error(cause));
    } else {
      add_fault(cause);
    }
  }

  Cursor cursor_;
  Assembler& assembler_;
  const CaseShape& shape_;
  const Notation& notation_;
  const PageOutline outline_;

  Gap gap_ = Gap::kBlankLine;  // Before the cursor.
  const char* line_start_ = nullptr;
  bool has_title_ = false;
  std::optional<Cursor> wrong_answer_title_;  // Under it, an output is not the answer.
  bool is_below_statement_ = false;
  std::string statement_;
};

}  // namespace

std::string read_text_cases(Cursor cursor, Assembler& assembler) {
  return TextReader(cursor, assembler).read();
}

}  // namespace wsjudge
