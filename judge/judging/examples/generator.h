// Inputs for any function or design class, made in the likeness of its examples.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "judge/judging/case_maker.h"

namespace wsjudge {

// There must be an example. No input comes twice.
std::unique_ptr<Generator> make_example_generator(const Contract& contract,
                                                  const std::vector<CasePtr>& examples,
                                                  std::uint64_t seed);

}  // namespace wsjudge
