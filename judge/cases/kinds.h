// The four kinds of case file. Each has a source file of its own, and may throw ReadError.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/cases/notation.h"

namespace wsjudge {

// JSON, in which each object is a case. It begins with an object, or with a list of objects.
bool at_json_cases(Cursor cursor);
void take_json_cases(Cursor& cursor, const Notation& notation, Examples& examples);

// A CSV, TSV, Markdown or HTML table, in which each row is a case. Its head names all the
// parameters, or an input and the answer.
struct TableHead {
  char delimiter;
  bool is_padded;  // Only then do the blanks round a cell not belong to it.
  std::vector<std::string> keys;
  bool has_answers = false;
};
std::optional<TableHead> table_head_at(const Cursor& line, const Notation& notation);
void take_table(Cursor& cursor, const Notation& notation, Examples& examples);

// A page: only what follows a label is a case, and all else is prose.
enum class PageLabels {
  kNone,   // The text is no page.
  kInput,  // A case begins with `Input`.
  kNames,  // It has no `Input`, but a name serves as one, as Word Search's `board =` does.
};
PageLabels labels_in(const Document& document, const Notation& notation);
Reading read_page(const Document& document, PageLabels labels, const Notation& notation,
                  bool has_answer_file);

// A text in which every line is values, a comment or a title.
Reading read_plain_cases(const Document& document, const Notation& notation, bool has_answer_file);

}  // namespace wsjudge
