// The kit's own solutions, as what an attempt's time is held against.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>

#include "judge/judging/attempt.h"

namespace wsjudge {

// `level` is an index into kSpeedLevels.
fs::path file_of_level(const Setup& setup, std::size_t level);

struct CompiledLevel {
  std::unique_ptr<Submission> submission;  // The program lasts as long as this does.
  Program program;
};

// Nothing if the file is gone, or is no Word Search that compiles: people overwrite the kit's
// files.
std::optional<CompiledLevel> compile_level(const Setup& setup, std::size_t level);

// The time of backtracking.hpp for all the tests. Nothing if it fails one, or needs more than
// `most_seconds`.
std::optional<double> time_plain_backtracking(const Setup& setup, Tests tests, double most_seconds);

}  // namespace wsjudge
