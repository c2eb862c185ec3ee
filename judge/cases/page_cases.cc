// The part of kinds.h that reads a page.
#include <algorithm>
#include <set>

#include "judge/cases/case_builder.h"
#include "judge/cases/kinds.h"
#include "judge/cases/prose.h"

namespace wsjudge {
namespace {

std::string inputs_as_text(const Example& example) {
  std::string text;
  for (const WrittenValue& input : example.inputs) text += one_line(*input.value) + '\n';
  return text;
}

// An editor's plug-in, or a main(), repeats the statement's examples without their answers.
void drop_unanswered_copies(Examples& examples) {
  const auto is_unanswered = [](const Example& one) { return one.fault.empty() && !one.answer; };
  if (std::ranges::none_of(examples, is_unanswered)) return;
  std::set<std::string> answered;
  for (const Example& example : examples) {
    if (example.fault.empty() && example.answer) answered.insert(inputs_as_text(example));
  }
  std::erase_if(examples, [&](const Example& example) {
    return is_unanswered(example) && answered.contains(inputs_as_text(example));
  });
}

class PageReader : CaseBuilder {
 public:
  using CaseBuilder::CaseBuilder;

  Reading read(PageLabels labels) {
    has_input_labels_ = labels == PageLabels::kInput;
    for (pass_prose(); !cursor_.done(); pass_prose()) {
      const Role role = label_in_prose(cursor_).role;
      if (role == Role::kWrongAnswer) {
        take_wrong_answer_title();
      } else if (role == Role::kPrints) {
        skip_prints();
      } else if (role == Role::kExample) {
        close();
        take_label(cursor_);
      } else {
        take_case(role);
      }
    }
    return finish();
  }

 private:
  void pass_prose() {
    const Cursor start = cursor_;
    while (!cursor_.done() && !ends_prose()) skip_token(cursor_);
    // An answer that comes late may belong to values in the prose, and not to the open case.
    const Role role = label_at(cursor_).role;
    const bool is_late_answer = is_answer(role) && has_answers() && awaits(role);
    const Cursor end = is_late_answer ? cursor_.next_line().next_line() : cursor_;
    const bool is_in_faulty_value = has_input_labels_ && !block_.fault.empty() && !has_answers();
    if (!is_in_faulty_value) pass_over(start.up_to(end), notation_, kLabelAdvice, prose_);

    if (has_input_labels_ || notation_.parameter_as_label(cursor_).value_or(0) == 0) return;
    const std::string doubt = notation_.doubt_in(start.up_to(cursor_));
    if (doubt.empty()) return;
    open();
    fail(doubt);
  }

  bool ends_prose() const {
    const Label label = label_in_prose(cursor_);
    if (!label) return !has_input_labels_ && notation_.parameter_as_label(cursor_);
    Cursor value = after_label(cursor_);
    if (label.role == Role::kInput) return !is_description(label, value);
    if (label.role == Role::kExample) return has_input_labels_ && block_.start;
    const bool is_awaited = block_.start && !has_answers();
    if (label.role == Role::kPrints || is_awaited) return is_awaited;
    if (!cursor_.at_line_start()) return false;
    if (label.role == Role::kWrongAnswer) return true;
    // An explanation may say what is `expected:` of something else, which has another type.
    if (awaits(label.role)) return at_answer(value, notation_) || !at_list(value);
    // An answer with no input must be refused, but not words such as "Output: the sum".
    return label.is_marked() && take_answer(value, Role::kActual, notation_).value;
  }

  static Cursor after_label(Cursor cursor) {
    take_label(cursor);
    skip_separators(cursor);
    return cursor;
  }

  // As in "Input: a list of numbers", unless something that could be an answer comes next.
  bool is_description(const Label& input, const Cursor& text) const {
    Cursor value = text;
    const Name name = take_name(value);
    skip_separators(value);
    if (name && (!name.has_colon || notation_.at_input(value, {}, false))) return false;
    if (input.is_marked() && notation_.at_input(text, {}, false)) return false;
    const Cursor next = next_label(text);
    return !is_answer(label_at(next).role) ||
           (!notation_.shape.answer.is_text && !at_literal(after_label(next)));
  }

  // Prints may hold anything, up to the line that has the label of an answer.
  void skip_prints() {
    take_label(cursor_);
    Cursor line = cursor_;
    while (!line.done() && !label_at(line).is_marked()) line = line.next_line();
    if (is_answer(label_at(line).role)) cursor_ = line;
  }

  // Reads inputs and answers for as long as they follow each other with no prose between them.
  void take_case(Role first) try {
    if (is_answer(first)) take_answers();
    if (first == Role::kInput) {
      open();
      take_label(cursor_);
    }
    for (;;) {
      Cursor next = cursor_;
      const Gap gap = skip_separators(next);
      const Label label = label_or_none(next);
      if (is_answer(label.role) && awaits(label.role)) {
        cursor_ = next;
        take_answers();
      } else if (label || next.done()) {
        return;
      } else if (!take_if_input(next, gap)) {
        return give_back_drawing();
      }
    }
  } catch (const ReadError& error) {
    fail(error.what());
    skip_token(cursor_);
  }

  bool take_if_input(Cursor value, Gap gap) {
    if (has_input_labels_ && has_answers()) return false;
    const bool is_due = has_input_labels_ && (gap == Gap::kSameLine || !has_whole_inputs());
    const Name name = take_input_name(value, notation_);
    const bool is_heading = name.has_colon && !notation_.parameter_named(name.text);
    if (!is_due && (is_heading || !notation_.at_input(value, block_.inputs, !name))) return false;
    cursor_ = value;
    take_input(name, gap);
    return true;
  }

  // Numbers on lines of their own between a case's inputs and prose belong to the prose, as in the
  // drawing of a tree.
  void give_back_drawing() {
    for (Items& inputs = block_.inputs; inputs.size() > notation_.shape.required;
         inputs.pop_back()) {
      const Item& last = inputs.back();
      if (last.name || !last.value || !last.value->is_number() || !last.start.at_line_start() ||
          notation_.shape.parameters[0].fits(*last.value))
        return;
      cursor_ = last.start;
    }
  }

  bool has_input_labels_ = false;  // Otherwise names serve as labels.
};

}  // namespace

PageLabels labels_in(const Document& document, const Notation& notation) {
  PageLabels labels = PageLabels::kNone;
  // A large board is passed quickly, as no label stands above the first line that has a word.
  Cursor cursor(document);
  for (Cursor ahead = cursor; !ahead.done() && !ahead.at_word(); ahead.advance()) {
    if (ahead.peek() == '\n') cursor = ahead;
  }
  for (; !cursor.done(); skip_token(cursor)) {
    if (label_in_prose(cursor).role == Role::kInput) return PageLabels::kInput;
    if (notation.parameter_as_label(cursor) == 0U) labels = PageLabels::kNames;
  }
  return labels;
}

Reading read_page(const Document& document, PageLabels labels, const Notation& notation,
                  bool has_answer_file) {
  Reading reading = PageReader(document, notation, has_answer_file).read(labels);
  drop_unanswered_copies(reading.examples);
  return reading;
}

}  // namespace wsjudge
