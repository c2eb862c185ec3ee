#include "judge/cases/page_cases.h"

#include <algorithm>
#include <set>

#include "judge/base/signals.h"
#include "judge/cases/case_builder.h"
#include "judge/cases/prose.h"
#include "judge/cases/syntax/literal.h"

namespace wsjudge {
namespace {

std::string inputs_as_text(const Example& example) {
  std::string text;
  for (const WrittenValue& input : example.inputs) text += input.value->dump() + '\n';
  return text;
}

// An editor's plug-in, or a main(), repeats the statement's examples without their answers.
void drop_unanswered_copies(std::vector<Example>& examples) {
  const auto is_unanswered = [](const Example& one) { return one.fault.empty() && !one.answer; };
  if (examples.size() < 2 || std::ranges::none_of(examples, is_unanswered)) return;
  std::set<std::string> answered;
  for (const Example& example : examples) {
    if (example.fault.empty() && example.answer) answered.insert(inputs_as_text(example));
  }
  std::erase_if(examples, [&](const Example& example) {
    return is_unanswered(example) && answered.contains(inputs_as_text(example));
  });
}

class PageReader {
 public:
  PageReader(const Document& document, PageLabels labels, const Notation& notation,
             bool has_answer_file)
      : cursor_(document),
        labels_(labels),
        notation_(notation),
        builder_(notation, has_answer_file) {}

  Reading read() && {
    for (pass_prose(); !cursor_.done(); pass_prose()) {
      const std::optional<Label> label = label_in_prose(cursor_);
      if (!label || is_answer(label->role)) {
        take_case();
      } else if (label->role == Role::kInput) {
        builder_.open(cursor_);
        take_label(cursor_);
        take_case();
      } else if (label->role == Role::kWrongAnswer) {
        builder_.take_wrong_answer_title(cursor_);
      } else if (label->role == Role::kPrints) {
        skip_prints();
      } else {
        builder_.close();
        take_label(cursor_);
      }
    }
    std::vector<Example> examples = std::move(builder_).finish();
    drop_unanswered_copies(examples);
    std::ranges::move(examples, std::back_inserter(reading_.examples));
    std::ranges::stable_sort(reading_.examples, {},
                             [](const Example& one) { return one.place.line; });
    return std::move(reading_);
  }

 private:
  void pass_prose() {
    const Cursor start = cursor_;
    while (!cursor_.done() && !ends_prose()) skip_token(cursor_);
    check_interrupt();
    // An answer that comes late may belong to values in the prose, and not to the open case.
    const std::optional<Label> label = label_at(cursor_);
    const bool is_late_answer =
        label && is_answer(label->role) && builder_.has_answers() && builder_.awaits(label->role);
    const Cursor end = is_late_answer ? cursor_.next_line().next_line() : cursor_;
    if (!is_in_faulty_value_) pass_over(start.up_to(end), notation_, kLabelAdvice, reading_);
    is_in_faulty_value_ = false;
    if (labels_ == PageLabels::kNames && notation_.parameter_as_label(cursor_).value_or(0) != 0) {
      try {
        notation_.check_prose_above_name(start.up_to(cursor_));
      } catch (const ReadError& error) {
        builder_.open(cursor_);
        builder_.fail(error);
      }
    }
  }

  bool ends_prose() const {
    const std::optional<Label> label = label_in_prose(cursor_);
    if (!label) return labels_ == PageLabels::kNames && notation_.parameter_as_label(cursor_);
    Cursor value = cursor_;
    take_label(value);
    skip_separators(value);
    if (label->role == Role::kInput) return !is_description(*label, value);
    if (label->role == Role::kExample) return labels_ == PageLabels::kInput && builder_.is_open();
    const bool is_awaited = builder_.is_open() && !builder_.has_answers();
    if (label->role == Role::kPrints || is_awaited) return is_awaited;
    if (!cursor_.at_line_start()) return false;
    if (label->role == Role::kWrongAnswer) return true;
    // An explanation may say what is `expected:` of something else, which has another type.
    if (builder_.awaits(label->role)) return at_answer(value, notation_) || !at_list(value);
    // An answer with no input must be refused, but not words such as "Output: the sum".
    const bool is_marked = label->has_colon || label->ends_line;
    return is_marked && take_answer(value, Role::kActual, notation_).value;
  }

  // As in "Input: a list of numbers", unless something that could be an answer comes next.
  bool is_description(const Label& input, Cursor cursor) const {
    Cursor value = cursor;
    const std::optional<Name> name = take_name(value);
    skip_separators(value);
    if (name && (!name->has_colon || notation_.at_input(value, {}, false))) return false;
    const bool is_marked = input.has_colon || input.ends_line;
    if (is_marked && notation_.at_input(cursor, {}, false)) return false;
    const std::optional<Label> next = find_label(cursor);
    if (!next || !is_answer(next->role)) return true;
    take_label(cursor);
    skip_separators(cursor);
    return !notation_.shape().answer.is_text && !at_literal(cursor);
  }

  // Prints may hold anything, up to the line that has the label of an answer.
  void skip_prints() {
    take_label(cursor_);
    for (Cursor line = cursor_; !line.done(); line = line.next_line()) {
      const std::optional<Label> label = label_at(line);
      if (!label || !(label->has_colon || label->ends_line)) continue;
      if (is_answer(label->role)) cursor_ = line;
      return;
    }
  }

  // Reads inputs and answers for as long as they follow each other with no prose between them.
  void take_case() try {
    for (bool is_first = true;; is_first = false) {
      Cursor next = cursor_;
      const Gap gap = skip_separators(next);
      const std::optional<Label> label = builder_.label_here(next);
      if (label && is_answer(label->role) && (is_first || builder_.awaits(label->role))) {
        cursor_ = next;
        builder_.take_answers(cursor_);
      } else if (label || next.done()) {
        return;
      } else if (!take_input(next, gap)) {
        return give_back_drawing();
      }
    }
  } catch (const ReadError& error) {
    builder_.fail(error);
    skip_token(cursor_);
    is_in_faulty_value_ = labels_ == PageLabels::kInput;
  }

  bool take_input(Cursor value, Gap gap) {
    const bool has_label = labels_ == PageLabels::kInput;
    if (has_label && builder_.has_answers()) return false;
    const bool is_due = has_label && (gap == Gap::kSameLine || !builder_.has_whole_inputs());
    const Name name = take_input_name(value, notation_);
    const bool is_heading = name.has_colon && !notation_.parameter_named(name.text);
    const bool is_input = notation_.at_input(value, builder_.inputs(), name.text.empty());
    if (!is_due && (is_heading || !is_input)) return false;
    cursor_ = value;
    builder_.take_input(cursor_, name, gap);
    return true;
  }

  // The lines of numbers between a case's inputs and prose belong to the prose, as in a drawing.
  void give_back_drawing() {
    if (builder_.has_answers() || !builder_.has_whole_inputs()) return;
    Items& inputs = builder_.inputs();
    const auto is_loose = [](const Item& item) {
      return item.gap != Gap::kSameLine && item.name.text.empty();
    };
    const auto first =
        std::find_if(inputs.begin() + notation_.whole_items(inputs), inputs.end(), is_loose);
    if (first != inputs.end()) cursor_ = first->start;
    inputs.erase(first, inputs.end());
  }

  Cursor cursor_;
  PageLabels labels_;
  const Notation& notation_;
  CaseBuilder builder_;
  Reading reading_;  // It has only the cases that stand in prose, until the end.
  bool is_in_faulty_value_ = false;
};

}  // namespace

PageLabels labels_in(const Document& document, const Notation& notation) {
  PageLabels labels = PageLabels::kNone;
  for (Cursor cursor(document); !cursor.done(); skip_token(cursor)) {
    if (!cursor.at_letter() && !cursor.at("@")) continue;
    check_interrupt();
    const std::optional<Label> label = label_in_prose(cursor);
    if (label && label->role == Role::kInput) return PageLabels::kInput;
    if (notation.parameter_as_label(cursor) == 0U) labels = PageLabels::kNames;
  }
  return labels;
}

Reading read_page(const Document& document, PageLabels labels, const Notation& notation,
                  bool has_answer_file) {
  return PageReader(document, labels, notation, has_answer_file).read();
}

}  // namespace wsjudge
