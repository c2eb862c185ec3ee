// Inputs for any function or design class, within its statement's Constraints.
#pragma once

#include "judge/function/case_maker.h"

namespace wsjudge {

// There must be an example, and all must be usable. No input comes twice.
std::shared_ptr<Generator> make_legal_generator(const Problem& problem,
                                                const std::vector<TestCase>& examples,
                                                std::uint64_t seed);

}  // namespace wsjudge
