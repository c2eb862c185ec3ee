// What Word Search adds to a function: its ways to write a value, a reference with a generator,
// and the explanation of a failure.
#pragma once

#include <cstdint>
#include <memory>

#include "judge/judging/case_maker.h"
#include "judge/word_search/case.h"

namespace wsjudge {

// Its inputs are the board, as a string for each row, and the word.
std::shared_ptr<const Contract> word_search_contract();

std::shared_ptr<Problem> make_word_search_problem();

// One with no flags, for the cases that the kit makes for itself.
const Problem& word_search_problem();

std::unique_ptr<Generator> make_word_search_generator(std::uint64_t seed);
std::unique_ptr<Reference> make_word_search_reference();

Values values_of(const Case& c);
Case case_of(const Values& inputs);
inline Case case_of(const TestCase& test) { return case_of(test.inputs()); }

// Of a case that has an answer.
bool answer_of(const TestCase& test);

CasePtr make_case(const Case& c, bool answer);

}  // namespace wsjudge
