// The command line.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "judge/base/files.h"
#include "judge/engine/outcome.h"

namespace wsjudge {

enum class Job { kRun, kSolve, kAdd, kStress };

struct Options {
  Job job = Job::kRun;
  bool json = false;

  // run and stress
  fs::path solution;  // Empty: the kit's.
  Limits limits;
  double compile_seconds = 30;
  bool sanitize = false;

  // run
  std::vector<fs::path> cases;  // Empty: the default suite.
  bool all = false;
  bool watch = false;
  bool verbose = false;

  // stress
  std::optional<std::uint64_t> seed;
  double stress_seconds = 10;

  // solve and add
  std::string file = "-";
  double solver_seconds = 5;

  // add and stress --save
  std::optional<std::string> name;
  bool force = false;
};

// Empty if it has printed the help or the version. Throws on wrong usage.
std::optional<Options> parse_options(std::vector<std::string> arguments);

}  // namespace wsjudge
