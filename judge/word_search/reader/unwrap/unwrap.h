// Step one of reading: takes off what a web page, a source file or a spreadsheet put around cases.
#pragma once

#include "judge/word_search/reader/document.h"

namespace wsjudge {

// Each leaves alone a text that has no such wrapper.
void unwrap_html(Document& document);
void unwrap_markdown_quotes(Document& document);
void unwrap_comments(Document& document);
void unwrap_spreadsheet(Document& document);

}  // namespace wsjudge
