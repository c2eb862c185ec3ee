// Titles and sentences, which the grammar passes over.
#pragma once

#include "judge/word_search/reader/scanner.h"

namespace wsjudge {

// Whether the rest of the line is prose, which neither could be a row nor seems to hold a case.
bool is_prose(const Scanner& s);

// Neither "10 12" nor a row with a comment after it is one.
bool at_sentence(const Scanner& s);

// One word above a board that is in brackets or has a label.
bool at_one_word_title(const Scanner& s);

// "[notes] Grids" or a Markdown link, rather than a board of one row and its word.
bool at_tagged_title(const Scanner& s);

// Whether this is a statement, in which cases have Input headings.
bool is_statement(Scanner s);

// Passes this line. In a statement, prose then goes on to the next label. Elsewhere a sentence is
// one line, and a remark one paragraph.
void skip_prose(Scanner& s, bool remark, bool statement);

}  // namespace wsjudge
