#include "judge/cases/sections.h"

#include "judge/base/signals.h"
#include "judge/base/text.h"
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

// A sentence that is too long for a title.
bool is_paragraph(const Cursor& line) {
  constexpr std::size_t kShortestParagraph = 60;
  return trimmed(line.glimpse().rest()).size() >= kShortestParagraph && is_sentence(line);
}

// Among cases that have no labels, an explanation has only sentences.
bool ends_explanation(const Cursor& line, const PageOutline& outline) {
  Cursor after_label = line;
  if (const std::optional<Label> label = take_line_label(after_label)) {
    if (label->role == Role::kSolution || label->role == Role::kPrints) return true;
    if (label->role == Role::kExample && !label->number.empty()) return true;
  }
  if (is_program_line(line) && !outline.is_problem_page) return true;
  return !outline.has_input_labels && (at_literal(line) || !is_description(line));
}

}  // namespace

PageOutline outline_of(const Document& document) {
  PageOutline outline;
  bool has_numbered_title = false;
  bool has_answer = false;
  bool has_paragraph = false;
  for (Cursor line(document); !line.done(); line = line.next_line()) {
    check_interrupt();
    Cursor rest = line;
    std::optional<Label> label = take_line_label(rest);
    if (label && label->role == Role::kExample) {
      const bool is_first = label->number.empty() || label->number == "1" || label->number == "一";
      if (is_first && !label->is_common_word && !has_numbered_title && !has_answer) {
        outline.end_of_statement = line.position();
      }
      has_numbered_title = has_numbered_title || !label->number.empty();
      label = take_label(rest);
    }
    has_paragraph = has_paragraph || (!label && is_paragraph(line));
    if (!label || is_description(rest)) continue;
    has_answer = has_answer || (is_answer(label->role) && !label->is_common_word);
    if (label->role == Role::kInput) {
      outline.has_input_labels = true;
      outline.is_problem_page = document.is_web_page() && has_paragraph && !has_answer;
      if (outline.is_problem_page && outline.end_of_statement == nullptr)
        outline.end_of_statement = line.position();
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

bool at_unlabelled_case(Cursor cursor, bool may_be_bare, const CaseShape& shape) {
  const std::size_t most = shape.parameters.size() + 1;
  for (std::size_t values = 1; values <= most; ++values) {
    if (at_case_label(cursor)) return false;
    const std::optional<Name> name = at_literal(cursor) ? std::nullopt : take_name(cursor);
    if (name) cursor.skip(" \n");
    if (name && !is_parameter(name->text, shape)) may_be_bare = false;
    if (!at_literal(cursor) || !skip_literal(cursor)) return false;
    cursor.skip(" ,;->");
    cursor.take('\n');
    cursor.skip(" ");
    if (values == most && !name && cursor.at("\n")) return may_be_bare;
    Cursor answer = cursor;
    answer.skip(" \n");
    const std::optional<Label> label = take_label(answer);
    const bool is_answered = label && is_answer(label->role) && !is_description(answer) &&
                             (!label->is_common_word || may_be_bare);
    if (is_answered) return values >= shape.required;
  }
  return false;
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
      const bool may_be_bare =
          follows_blank && role == Role::kExplanation && !outline.is_problem_page;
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
