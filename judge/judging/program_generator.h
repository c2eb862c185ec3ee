// Inputs from a program of the user's, for --generator.
#pragma once

#include <cstdint>
#include <deque>

#include "judge/judging/case_maker.h"

namespace wsjudge {

// The program is given a seed as its argument, and prints one input or several in any form of a
// case file. Each run gets the next seed. Throws if it fails, or prints what is no input.
class ProgramGenerator final : public Generator {
 public:
  ProgramGenerator(const fs::path& program, const Problem& problem, std::uint64_t seed);

  std::optional<Values> next() override;

  // Only the program knows the constraints, so these are smaller inputs of its own.
  std::vector<Values> smaller(const Values& inputs) override;

 private:
  void run_program();

  fs::path program_;
  const Problem& problem_;
  std::uint64_t seed_;
  std::deque<Values> unused_;
};

}  // namespace wsjudge
