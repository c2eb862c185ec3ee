// The part of kinds.h that reads plain values.
#include <fmt/format.h>

#include <algorithm>

#include "judge/cases/case_builder.h"
#include "judge/cases/kinds.h"
#include "judge/cases/prose.h"

namespace wsjudge {
namespace {

// Passes the `146.` or the `[notes]` with which a title may begin.
bool take_title_number(Cursor& line) {
  Cursor title = line;
  const bool is_tag = title.take('[');
  if (title.take_while(is_tag ? is_alnum : is_digit).empty() || !title.take(is_tag ? "]" : ". "))
    return false;
  title.skip(" ");
  const bool is_capitalised = is_upper(title.peek()) && is_lower(title.next().peek());
  const bool has_words = is_capitalised || title.peek() == Cursor::kForeign || title.at("(");
  if (is_tag && (!has_words || label_at(title) || at_literal(title))) return false;
  line = title;
  return true;
}

class PlainReader : CaseBuilder {
 public:
  using CaseBuilder::CaseBuilder;

  Reading read() {
    std::optional<Cursor> count;  // The line that counts the cases.
    for (skip_gap(); !cursor_.done(); skip_gap()) {
      const Role role = label_or_none(cursor_).role;
      if (at_constraints()) {
        pass_over(cursor_, notation_, kLabelAdvice, prose_);
        break;
      }
      if (is_answer(role)) {
        take_answers();
      } else if (role == Role::kWrongAnswer) {
        take_wrong_answer_title();
      } else if (role == Role::kExample) {
        take_label(cursor_);
        gap_ = Gap::kBlankLine;
      } else if (!block_.start && !count && notation_.at_count(cursor_)) {
        count = cursor_;
        cursor_.skip_to_line_end();
      } else if (!take_if_input()) {
        pass_title();
      }
    }
    close();
    const std::size_t stated = count ? std::atoll(count->position()) : examples_.size();
    if (stated != examples_.size()) {
      count->refuse(fmt::format("this line says {}, but the text has {}; correct or delete it",
                                count_of(stated, "case"), examples_.size()));
    }
    return finish();
  }

 private:
  void skip_gap() {
    const Cursor start = cursor_;
    gap_ = std::max(gap_, skip_separators(cursor_));
    prose_.statement += cursor_.since(start);  // It may hold comments.
  }

  // Below the cases, the rest of the text may be their constraints.
  bool at_constraints() const {
    const std::string_view line = cursor_.glimpse().rest();
    return gap_ != Gap::kSameLine && block_.start &&
           (is_constraints_heading(line) ||
            contains(line.substr(0, line.find_first_of("\"'")), " <= "));
  }

  bool take_if_input() {
    Cursor value = cursor_;
    if (gap_ != Gap::kSameLine && take_title_number(value)) return false;
    const Name name = take_input_name(value, notation_);
    // Front matter, such as `level: 2`, stands above the first case.
    const bool is_front_matter = name.has_colon && !block_.start && !could_begin_case();
    const bool is_value = name ? at_literal(value) && !is_front_matter
                               : notation_.at_input(value, block_.inputs, false);
    const bool is_due = gap_ == Gap::kSameLine && !has_answers();
    if (!notation_.parameter_named(name.text) && !is_value && !is_due && !is_unquoted_string())
      return false;
    cursor_ = value;
    take_input(name, std::exchange(gap_, Gap::kSameLine));
    return true;
  }

  // Where the function takes a string, one word on a line is no title.
  bool is_unquoted_string() const {
    Cursor word = cursor_;
    return notation_.shape.parameters[0].is_text && !word.take_while(is_alnum).empty() &&
           word.at_line_end();
  }

  // Whether a value on this line fits the first parameter. One number among words does not count.
  bool could_begin_case() const {
    const Items values = values_in(cursor_.rest_of_line());
    return std::ranges::any_of(values, [&](Item item) {
      skip_literal(item.start);
      const bool is_among_words =
          values.size() == 1 && item.value->is_number() && item.start.after(" -").at_letter();
      return !is_among_words && notation_.shape.parameters[0].fits(*item.value);
    });
  }

  void pass_title() {
    const Cursor line = cursor_;
    const bool is_numbered_row = take_title_number(cursor_) && !line.at("[") &&
                                 !at_literal(cursor_) && notation_.at_input(cursor_, {}, false);
    pass_over(cursor_.rest_of_line(), notation_, kLabelAdvice, prose_);
    if (is_numbered_row || could_begin_case() || !prose_.examples.empty()) {
      line.refuse(fmt::format(
          "{} is neither values nor a title; put # before a title, or if there is a case here, {}",
          line.excerpt(), kLabelAdvice));
    }
    cursor_.skip_to_line_end();
    gap_ = Gap::kBlankLine;
  }

  Gap gap_ = Gap::kBlankLine;  // Since the last input.
};

}  // namespace

Reading read_plain_cases(const Document& document, const Notation& notation, bool has_answer_file) {
  return PlainReader(document, notation, has_answer_file).read();
}

}  // namespace wsjudge
