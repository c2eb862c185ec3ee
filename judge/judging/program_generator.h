// Inputs from a program of the user's, for --generator.
#pragma once

#include "judge/function/case_maker.h"

namespace wsjudge {

// The program is given a seed as its argument, and prints one input or several in any form of a
// case file. Each run gets the next seed. Throws if it fails, or prints what is no input.
std::shared_ptr<Generator> make_program_generator(const fs::path& program, const Problem& problem,
                                                  std::uint64_t seed);

}  // namespace wsjudge
