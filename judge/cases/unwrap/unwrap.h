// Takes off what is around the cases of a text: Markdown, HTML, comments and a table's head.
#pragma once

#include "judge/cases/reader.h"
#include "judge/cases/syntax/document.h"

namespace wsjudge {

// Blanks a page's front matter and fenced program code, and the marks of other fences.
void unwrap_markdown_page(Document& document, const CaseShape& shape);

// Leaves what a browser shows of any lines that are HTML.
void unwrap_html(Document& document);

// Blanks the > before quoted lines, and notes whether backslashes are Markdown's.
void unwrap_markdown_lines(Document& document);

// Blanks the marks of comments that hold cases, other /* */ comments, and a solution's code.
void unwrap_comments(Document& document, const CaseShape& shape);

// Blanks the head of a table, and a spreadsheet's quotes around the values below it. Throws if the
// columns are not in the order in which values are read.
void unwrap_table(Document& document, const CaseShape& shape);

inline void unwrap(Document& document, const CaseShape& shape) {
  unwrap_markdown_page(document, shape);
  unwrap_html(document);
  unwrap_markdown_lines(document);
  unwrap_comments(document, shape);
  unwrap_table(document, shape);
}

}  // namespace wsjudge
