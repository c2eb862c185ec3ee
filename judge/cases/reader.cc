#include "judge/cases/reader.h"

#include <new>

#include "judge/base/signals.h"
#include "judge/cases/answers.h"
#include "judge/cases/json_cases.h"
#include "judge/cases/page_cases.h"
#include "judge/cases/plain_cases.h"
#include "judge/cases/prose.h"
#include "judge/cases/syntax/wrappers.h"
#include "judge/cases/table_cases.h"

namespace wsjudge {
namespace {

void unwrap(Document& document) {
  unwrap_html(document);
  blank_margins(document);
}

// Moves to the next line on which JSON or a table begins, or to the end.
void skip_to_records(Cursor& line, const Notation& notation) {
  for (; !line.done(); line = line.next_line()) {
    check_interrupt();
    Cursor indented = line;
    indented.skip(" ,");
    if (at_table_head(line, notation)) return;
    if (!at_json_cases(indented)) continue;
    line = indented;
    return;
  }
}

// JSON and tables, with any prose around them.
Reading read_records(const Document& document, const Notation& notation) {
  Reading reading;
  for (Cursor cursor(document); !cursor.done();) {
    const Cursor prose = cursor;
    skip_to_records(cursor, notation);
    pass_over(prose.up_to(cursor), notation, "write it as the other cases are written", reading);
    if (at_json_cases(cursor)) {
      take_json_cases(cursor, notation, reading.examples);
    } else if (!cursor.done()) {
      take_table(cursor, notation, reading.examples);
    }
  }
  return reading;
}

Reading read_by_kind(const Document& document, bool is_program, bool has_answer_file,
                     const Notation& notation) {
  Cursor top(document);
  top.skip_gap();
  if (at_json_cases(top)) return read_records(document, notation);

  const PageLabels labels = labels_in(document, notation);
  if (labels != PageLabels::kNone || is_program)
    return read_page(document, labels, notation, has_answer_file);

  Cursor records(document);
  skip_to_records(records, notation);
  if (!records.done()) return read_records(document, notation);
  Reading reading = read_plain_cases(document, notation, has_answer_file);
  if (reading.examples.empty())
    pass_over(Cursor(document), notation,
              "remove the comment marks, or add the labels Input: and Output:", reading);
  return reading;
}

}  // namespace

Reading read_cases(const CaseText& input, const std::vector<CaseText>& answers,
                   const Notation& notation) try {
  Document document(input.file, input.bytes);
  unwrap(document);
  Reading reading = read_by_kind(document, input.is_program, !answers.empty(), notation);
  std::vector<Example>& examples = reading.examples;
  if (examples.empty()) {
    if (!input.is_program) document.require_utf8(document.text());
    throw NoCases(input.file, {},
                  "there is no case here; if one stands in a comment or a sentence, remove the "
                  "comment marks, or add the labels Input: and Output:");
  }
  for (const CaseText& text : answers) {
    Document answer_file(text.file, text.bytes);
    unwrap(answer_file);
    give_answers(answer_file, notation, examples);
  }
  if (examples.size() == 1 && !examples[0].fault.empty()) throw ReadError(examples[0].fault);
  return reading;
} catch (const std::bad_alloc&) {
  throw ReadError(input.file, {}, "there is not enough memory for these cases; split the file");
}

}  // namespace wsjudge
