// Places attempts among the kit's four solutions. Those are compiled and timed once, and only when
// an attempt needs them.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/judging/attempt.h"
#include "judge/word_search/speed/measure.h"

namespace wsjudge {

class Ladder {
 public:
  // `status` must outlive this.
  Ladder(const Setup& setup, Status& status);

  // Adds the times and the level to the result of a solution that has passed the suite. Throws
  // std::runtime_error if the kit's backtracking.hpp is not what it was.
  SpeedResult place(const Submission& submission, SpeedResult result);

 private:
  using Measurements = std::vector<Measurement>;  // One for each family.

  Measurements measure_all(const Program& program) const;
  std::optional<Measurements> measure_rung(std::size_t level) const;
  std::vector<Timing> timings_of(const Measurements& measured) const;

  Measurements time_backtracking() const;
  std::optional<Rung> time_rung(std::size_t level) const;
  void time_rungs();

  NextIdea idea_of(const SpeedFamily& family) const;

  Setup setup_;
  Status& status_;
  Measurements plain_;
  std::vector<Rung> rungs_;
  std::vector<std::string> notes_;  // On the rungs that are left out.
};

}  // namespace wsjudge
