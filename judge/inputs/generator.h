// Inputs for any function or design class, within its statement's Constraints.
#pragma once

#include "judge/judging/case_maker.h"
#include "judge/judging/found_cases.h"

namespace wsjudge {

// There must be an example, and all must be usable. No input comes twice.
std::unique_ptr<Generator> make_legal_generator(const Contract& contract,
                                                const std::vector<FoundCase>& examples,
                                                std::uint64_t seed);

}  // namespace wsjudge
