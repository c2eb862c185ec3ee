#include "judge/cases/sections.h"

#include "judge/base/signals.h"
#include "judge/cases/json_cases.h"
#include "judge/cases/syntax/literal.h"
#include "judge/cases/syntax/prose.h"

namespace wsjudge {
namespace {

// `Input` or an answer's label, with something after it that is meant for a value.
bool at_label_with_value(Cursor cursor) {
  std::optional<Label> label = take_line_label(cursor);
  if (label && label->role == Role::kExample) label = take_label(cursor);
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

// Among cases that have no labels, an explanation has only sentences.
bool ends_explanation(const Cursor& line, const PageOutline& outline) {
  Cursor after_label = line;
  if (const std::optional<Label> label = take_line_label(after_label)) {
    if (label->role == Role::kSolution || label->role == Role::kPrints) return true;
    if (label->role == Role::kExample && !label->number.empty()) return true;
  }
  if (is_program_line(line) && !line.document().is_web_page()) return true;
  return !outline.has_input_labels && (at_literal(line) || !is_description(line));
}

}  // namespace

PageOutline outline_of(const Document& document) {
  PageOutline outline;
  bool has_numbered_title = false;
  bool has_answer = false;
  for (Cursor line(document); !line.done(); line = line.next_line()) {
    check_interrupt();
    Cursor rest = line;
    std::optional<Label> label = take_line_label(rest);
    if (label && label->role == Role::kExample) {
      const bool is_first = label->number.empty() || label->number == "1";
      if (is_first && !label->is_common_word && !has_numbered_title && !has_answer) {
        outline.end_of_statement = line.position();
      }
      has_numbered_title = has_numbered_title || !label->number.empty();
      label = take_label(rest);
    }
    if (!label || is_description(rest)) continue;
    has_answer = has_answer || (is_answer(label->role) && !label->is_common_word);
    if (label->role == Role::kInput) {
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
  if (name && name->is_bare && (!name->has_colon || at_literal(value))) return false;
  return is_sentence(after_label);
}

void skip_section(Cursor& cursor, Role role, const PageOutline& outline, const CaseShape& shape) {
  const bool is_statement = outline.is_in_statement(cursor);
  bool follows_blank = false;
  for (cursor.skip_to_line_end(); !cursor.done(); cursor.skip_to_line_end()) {
    check_interrupt();
    Cursor line = cursor.next_line();
    line.skip(" ");
    if (!line.at("\n")) {
      if (role == Role::kPrints ? at_case_label(line) : at_label_with_value(line)) return;
      if (is_statement && !outline.is_in_statement(line)) return;
      if (!is_statement && role == Role::kExplanation && ends_explanation(line, outline)) return;
      const bool may_be_bare = follows_blank && role == Role::kExplanation;
      const bool begins_case = is_wrong_answer_title(line) ||
                               at_unlabelled_case(line, may_be_bare, shape) ||
                               (may_be_bare && at_json_object(line));
      if (begins_case && role != Role::kPrints) return;
    }
    follows_blank = line.at("\n");
    cursor = line;
  }
}

}  // namespace wsjudge
