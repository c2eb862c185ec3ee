#include "judge/cases/reader.h"

#include "judge/cases/answers.h"
#include "judge/cases/kinds.h"
#include "judge/cases/prose.h"

namespace wsjudge {
namespace {

const std::string kCommentAdvice = "remove the comment marks, or add the labels Input: and Output:";

void unwrap(Document& document) {
  unwrap_html(document);
  blank_margins(document);
}

// The next line on which JSON or a table begins, or the end.
Cursor next_records(Cursor line, const Notation& notation) {
  for (; !line.done() && !table_head_at(line, notation); line = line.next_line()) {
    if (at_json_cases(line.after(" ,"))) return line.after(" ,");
  }
  return line;
}

// JSON and tables, with any prose around them.
Reading read_records(Cursor cursor, const Notation& notation) {
  Reading reading;
  while (!cursor.done()) {
    const Cursor prose = cursor;
    cursor = next_records(prose, notation);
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
  const Cursor all(document);
  Cursor top = all;
  top.skip_gap();
  if (at_json_cases(top)) return read_records(all, notation);
  const PageLabels labels = labels_in(document, notation);
  if (labels != PageLabels::kNone || is_program)
    return read_page(document, labels, notation, has_answer_file);
  if (!next_records(all, notation).done()) return read_records(all, notation);
  Reading reading = read_plain_cases(document, notation, has_answer_file);
  if (reading.examples.empty()) pass_over(all, notation, kCommentAdvice, reading);
  return reading;
}

}  // namespace

Reading read_cases(const CaseText& input, const std::vector<CaseText>& answers,
                   const Notation& notation) {
  Document document(input.file, input.bytes);
  // A spreadsheet writes a string without quotes, whatever tags or marks are in it.
  const bool is_sheet = contains_any(lower_case(split(input.file, '/').back()), {".csv", ".tsv"});
  if (!is_sheet) unwrap(document);
  Reading reading = read_by_kind(document, input.is_program, !answers.empty(), notation);
  if (reading.examples.empty()) {
    if (!input.is_program) document.require_utf8(document.text());
    throw NoCases(
        input.file, {},
        "there is no case here; if one stands in a comment or a sentence, " + kCommentAdvice);
  }
  for (const CaseText& text : answers) {
    Document answer_file(text.file, text.bytes);
    unwrap(answer_file);
    give_answers(answer_file, notation, reading.examples);
  }
  if (reading.examples.size() == 1) throw_any_fault(reading.examples);
  return reading;
}

}  // namespace wsjudge
