// The words around a case: headings, names, answers and prose.
#pragma once

#include <optional>

#include "judge/word_search/reader/scanner.h"

namespace wsjudge {

enum class Label {
  kNone,
  kTitle,        // Example 2:
  kInput,        // Input:
  kBoard,        // board =, or any name before a bracket
  kWord,         // word =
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

// Passes true/false, 1/0 or yes/no if that is the whole of the next word.
std::optional<bool> take_boolean(Scanner& s);

// The same after the label of an answer, where quotes may surround it. Refuses anything else.
bool take_answer(Scanner& s);

// Passes the punctuation that may follow a value on its line.
void skip_punctuation(Scanner& s);

// Whether the rest of the line is prose, which neither could be a row nor seems to hold a case.
bool is_prose(const Scanner& s);

}  // namespace wsjudge
