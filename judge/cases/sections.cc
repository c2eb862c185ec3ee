#include "judge/cases/sections.h"

#include "judge/base/signals.h"
#include "judge/cases/syntax/literal.h"
#include "judge/cases/syntax/prose.h"

namespace wsjudge {
namespace {

// `Input` or an answer's label, with something after it that is meant for a value.
bool at_label_with_value(Cursor cursor) {
  const std::optional<Label> label = take_line_label(cursor);
  if (!label || label->is_common_word || is_description(cursor)) return false;
  return label->role == Role::kInput || is_answer(label->role);
}

// Whether the values of a whole case begin here, with its answer under a label. In a paragraph of
// their own, one value more than the function takes will do.
bool at_unlabelled_case(Cursor cursor, bool begins_paragraph, const CaseShape& shape) {
  const std::size_t most = shape.parameters.size() + 1;
  for (std::size_t values = 1; values <= most; ++values) {
    if (!at_literal(cursor) && take_name(cursor)) cursor.skip(" \n");
    if (!at_literal(cursor) || !skip_literal(cursor)) return false;
    cursor.skip(" ,;->");
    cursor.take('\n');
    cursor.skip(" ");
    const bool ends_paragraph = cursor.at("\n");
    if (values == most && ends_paragraph) return begins_paragraph;
    Cursor answer = cursor;
    answer.skip(" \n");
    const std::optional<Label> label = take_label(answer);
    const bool is_answered = label && is_answer(label->role) && !is_description(answer) &&
                             (!label->is_common_word || begins_paragraph);
    if (is_answered) return values >= shape.required;
  }
  return false;
}

// Whether a line holds words, so that it goes on with an explanation among bare cases.
bool is_wording(const Cursor& line) { return !at_literal(line) && is_sentence(line); }

}  // namespace

PageOutline outline_of(const Document& document) {
  PageOutline outline;
  bool is_first = true;
  for (Cursor line(document); !line.done(); line = line.next_line()) {
    Cursor rest = line;
    const std::optional<Label> label = take_line_label(rest);
    if (!label) continue;
    if (label->role == Role::kExample) {
      const bool is_example_one = label->number.empty() || label->number == "1";
      if (is_first && is_example_one && !label->is_common_word) {
        outline.first_example = line.position();
      }
      is_first = false;
      rest.skip(" ");
    }
    Cursor after = rest;
    const std::optional<Label> inner = label->role == Role::kExample ? take_label(after) : label;
    if (inner && inner->role == Role::kInput && !is_description(after)) {
      outline.has_input_labels = true;
      break;
    }
  }
  return outline;
}

std::optional<Label> take_line_label(Cursor& cursor) {
  Cursor ahead = cursor;
  ahead.skip(" ");
  const bool is_heading = ahead.at("#");
  ahead.skip("#");
  const std::optional<Label> label = take_label(ahead);
  if (!label) return std::nullopt;
  const bool is_comment = is_heading && !ahead.at("\n") && label->number.empty();
  if (is_comment) return std::nullopt;
  cursor = ahead;
  return label;
}

bool is_description(Cursor after_label) {
  after_label.skip(" \n");
  Cursor value = after_label;
  const std::optional<Name> name = take_name(value);
  if (name && !name->has_colon && (value.at("\n") || at_literal(value))) return false;
  if (name && name->is_bare && at_literal(value)) return false;
  return is_sentence(after_label);
}

void skip_section(Cursor& cursor, Role role, const PageOutline& outline, const CaseShape& shape) {
  const bool is_explanation = role == Role::kExplanation;
  const bool is_statement = outline.first_example > cursor.position();
  const bool is_among_bare_cases = is_explanation && !outline.has_input_labels && !is_statement;
  bool follows_blank = false;
  for (cursor.skip_to_line_end(); !cursor.done(); cursor.skip_to_line_end()) {
    check_interrupt();
    Cursor line = cursor.next_line();
    line.skip(" ");
    if (!line.at("\n")) {
      Cursor after_label = line;
      const std::optional<Label> label = take_line_label(after_label);
      const bool is_title = label && label->role == Role::kExample;
      if (at_label_with_value(line) || (is_title && at_label_with_value(after_label))) return;
      if (is_wrong_answer_title(line) && role != Role::kPrints) return;
      if (is_explanation) {
        if (is_title && !label->number.empty()) return;
        if (line.position() >= outline.first_example && is_statement) return;
        if (label && (label->role == Role::kSolution || label->role == Role::kPrints)) return;
        if (is_program_line(line) && !line.document().is_web_page()) return;
        if (is_among_bare_cases && (!is_wording(line) || !is_description(line))) return;
      }
      const bool may_begin_case = follows_blank && is_explanation && !line.document().is_web_page();
      if (role != Role::kPrints && at_unlabelled_case(line, may_begin_case, shape)) return;
    }
    follows_blank = line.at("\n");
    cursor = line;
  }
}

}  // namespace wsjudge
