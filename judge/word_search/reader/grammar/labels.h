// The words around a case: headings and names.
#pragma once

#include <string_view>

#include "judge/word_search/reader/scanner.h"

namespace wsjudge {

enum class Label {
  kNone,
  kTitle,        // Example 2:
  kInput,        // Input:
  kBoard,        // board =, or any name before a bracket
  kWord,         // word =
  kWordList,     // words = [, which is another problem
  kOtherString,  // Any other name before a quote.
  kOutput,       // The answer, unless kExpected gives another.
  kExpected,
  kActual,       // What a solution returned.
  kWrongAnswer,  // The title of a panel, in which kOutput is a wrong answer.
  kRemark,       // Explanation:
  kStdout,
};

inline bool is_answer(Label label) {
  return label == Label::kOutput || label == Label::kExpected || label == Label::kActual;
}

// Passes a label if there is one here.
Label take_label(Scanner& s);
inline Label label_at(Scanner s) { return take_label(s); }

// What a key of JSON names, in any letter case and with any blanks, hyphens or underscores.
Label label_of_key(std::string_view key);

// Whether a line that is just this word may well be a heading, and no row.
bool is_heading_word(std::string_view word);

// Passes the punctuation that may follow a value on its line.
void skip_punctuation(Scanner& s);

}  // namespace wsjudge
