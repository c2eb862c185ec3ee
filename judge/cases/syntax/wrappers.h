// Takes off what is around the text of a case file. Places stay those of the file.
#pragma once

#include "judge/cases/syntax/document.h"

namespace wsjudge {

// Leaves what a browser shows of any lines that are HTML.
void unwrap_html(Document& document);

// Blanks the marks at the start of lines: Markdown's quotes and fences, and those of each comment
// that holds a label or a named value.
void blank_margins(Document& document);

}  // namespace wsjudge
