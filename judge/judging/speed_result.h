// What `speed` found out about one solution.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/judging/problem.h"

namespace wsjudge {

// One solution on one family of inputs.
struct Timing {
  std::string family;
  bool within_limits = true;       // The statement's.
  Verdict verdict = Verdict::kAC;  // TLE: it was stopped, and would take more than `seconds`.
  double seconds = 0;
  bool beaten = false;  // It is so fast that it must have the family's idea.
};

// One of the kit's solutions.
struct Rung {
  std::string level;
  std::vector<Timing> timings;
};

struct NextIdea {
  std::string family;  // The one that it beats.
  std::string name, text;
  std::string picture;  // A small input that shows it.
  std::string manual, section;
};

struct SpeedResult {
  std::string solution;
  Verdict verdict = Verdict::kAC;  // BAD if the file could not be judged.
  std::string message;             // Why it is not AC.
  std::size_t passed = 0, total = 0, not_run = 0;
  std::vector<std::string> warnings;
  std::vector<Hint> hints;

  // The rest is for AC only.
  std::string level;
  std::vector<Timing> timings;
  std::vector<Rung> ladder;
  std::optional<NextIdea> next;  // None at the top.
};

}  // namespace wsjudge
