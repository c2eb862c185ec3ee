#include "judge/cases/plain_cases.h"

#include <fmt/format.h>

#include <algorithm>

#include "judge/base/signals.h"
#include "judge/cases/case_builder.h"
#include "judge/cases/prose.h"
#include "judge/cases/syntax/literal.h"

namespace wsjudge {
namespace {

// Passes the `146.` or the `[notes]` with which a title may begin.
bool take_title_number(Cursor& line) {
  Cursor title = line;
  const bool is_tag = title.take('[');
  if (title.take_while(is_tag ? is_alnum : is_digit).empty()) return false;
  if (!title.take(is_tag ? "]" : ". ")) return false;
  title.skip(" ");
  const std::string_view word = title.rest().substr(0, 2);
  const bool is_capitalised = word.size() == 2 && word[0] <= 'Z' && word[1] >= 'a';
  const bool has_words =
      (is_capitalised && title.at_letter()) || title.peek() == Cursor::kForeign || title.at("(");
  if (is_tag && (!has_words || label_at(title) || at_literal(title))) return false;
  line = title;
  return true;
}

class PlainReader {
 public:
  PlainReader(const Document& document, const Notation& notation, bool has_answer_file)
      : cursor_(document), notation_(notation), builder_(notation, has_answer_file) {}

  Reading read() && {
    for (skip_gap(); !cursor_.done(); skip_gap()) {
      check_interrupt();
      const std::optional<Label> label = builder_.label_here(cursor_);
      if (at_constraints()) {
        pass_over(cursor_, notation_, kLabelAdvice, titles_);
        cursor_.advance_bytes(cursor_.rest().size());
      } else if (label && is_answer(label->role)) {
        builder_.take_answers(cursor_);
      } else if (label && label->role == Role::kWrongAnswer) {
        builder_.take_wrong_answer_title(cursor_);
      } else if (label && label->role == Role::kExample) {
        take_label(cursor_);
        gap_ = Gap::kBlankLine;
      } else if (!take_count() && !take_input()) {
        pass_title();
      }
    }
    std::vector<Example> examples = std::move(builder_).finish();
    if (count_ && *count_ != examples.size()) {
      count_line_.refuse(fmt::format("this line says {}, but the text has {}; correct or delete it",
                                     count_of(*count_, "case"), examples.size()));
    }
    std::ranges::move(titles_.examples, std::back_inserter(examples));
    return {std::move(examples), std::move(titles_.statement)};
  }

 private:
  void skip_gap() {
    const Cursor start = cursor_;
    gap_ = std::max(gap_, skip_separators(cursor_));
    const std::string_view skipped = cursor_.since(start);
    const bool has_comment = contains_any(skipped, {"#", "/"});
    if (has_comment) titles_.statement += skipped;
  }

  // Below the cases, the rest of the text may be their constraints.
  bool at_constraints() const {
    if (gap_ == Gap::kSameLine || !builder_.is_open()) return false;
    const std::string_view line = cursor_.glimpse().rest();
    return is_constraints_heading(line) ||
           contains(line.substr(0, line.find_first_of("\"'")), " <= ");
  }

  bool take_count() {
    if (builder_.is_open() || count_) return false;
    count_line_ = cursor_;
    count_ = notation_.take_count(cursor_);
    return count_.has_value();
  }

  bool take_input() {
    Cursor value = cursor_;
    if (gap_ != Gap::kSameLine && take_title_number(value)) return false;
    const Name name = take_input_name(value, notation_);
    const bool is_parameter = notation_.parameter_named(name.text).has_value();
    // Front matter, such as `level: 2`, stands above the first case.
    const bool is_front_matter =
        name.has_colon && !builder_.is_open() && !could_begin_case(cursor_);
    const bool is_value = name.text.empty() ? notation_.at_input(value, builder_.inputs(), false)
                                            : at_literal(value) && !is_front_matter;
    const bool is_due = gap_ == Gap::kSameLine && !builder_.has_answers();
    if (!is_parameter && !is_value && !is_due && !is_unquoted_string()) return false;
    cursor_ = value;
    builder_.take_input(cursor_, name, std::exchange(gap_, Gap::kSameLine));
    return true;
  }

  // Where the function takes a string, one word on a line is no title.
  bool is_unquoted_string() const {
    Cursor word = cursor_;
    return notation_.shape().parameters[0].is_text && !word.take_while(is_alnum).empty() &&
           word.at_line_end();
  }

  // Whether a value on the line fits the first parameter. One number among words does not count.
  bool could_begin_case(const Cursor& line) const {
    const Items values = values_in(line.rest_of_line());
    if (values.size() == 1 && values[0].value->is_number()) {
      Cursor after = values[0].start;
      skip_literal(after);
      after.skip(" -");
      if (after.at_letter()) return false;
    }
    const Slot& first = notation_.shape().parameters[0];
    return std::ranges::any_of(values, [&](const Item& item) { return first.fits(*item.value); });
  }

  void pass_title() {
    const Cursor line = cursor_;
    const bool is_numbered_row = take_title_number(cursor_) && !line.at("[") &&
                                 !at_literal(cursor_) && notation_.at_input(cursor_, {}, false);
    pass_over(cursor_.rest_of_line(), notation_, kLabelAdvice, titles_);
    if (is_numbered_row || could_begin_case(cursor_) || !titles_.examples.empty()) {
      line.refuse(fmt::format(
          "{} is neither values nor a title; put # before a title, or if there is a case here, {}",
          line.excerpt(), kLabelAdvice));
    }
    cursor_.skip_to_line_end();
    gap_ = Gap::kBlankLine;
  }

  Cursor cursor_;
  const Notation& notation_;
  CaseBuilder builder_;
  Reading titles_;
  Gap gap_ = Gap::kBlankLine;  // Since the last input.
  std::optional<std::size_t> count_;
  Cursor count_line_ = cursor_;
};

}  // namespace

Reading read_plain_cases(const Document& document, const Notation& notation, bool has_answer_file) {
  return PlainReader(document, notation, has_answer_file).read();
}

}  // namespace wsjudge
