// Answers, beside their cases or apart from them.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/word_search/reader/scanner.h"

namespace wsjudge {

// "true" or "false", in any letter case.
bool is_boolean_word(std::string_view word);

// Passes true/false, 1/0 or yes/no if that is the whole of the next word.
std::optional<bool> take_boolean(Scanner& s);

// Whether an answer with no label is here: it has its line to itself, or shares it with the word.
bool at_bare_answer(Scanner s);

// Passes the answer after its label, where quotes or a type may go with it. Refuses anything else.
bool take_answer(Scanner& s);

// Passes the rest of the line after an answer, if that gives a reason for it.
void skip_reason(Scanner& s);

struct WrittenAnswer {
  bool value;
  Scanner where;
};

// Reads a text of answers alone. Where some are labelled Expected, only those count.
std::vector<WrittenAnswer> take_all_answers(Scanner& s);

// The cause to give where the two counts differ.
std::string answers_differ(std::size_t answers, std::size_t cases);

}  // namespace wsjudge
