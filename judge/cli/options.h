// The command line.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "judge/base/files.h"
#include "judge/cases/address.h"
#include "judge/engine/outcome.h"

namespace wsjudge {

enum class Job { kRun, kSolve, kAdd, kStress, kNew, kDebug, kTrace, kSpeed };

// In the order of Job.
inline const std::vector<std::string> kCommands = {"run", "solve", "add",   "stress",
                                                   "new", "debug", "trace", "speed"};

struct Options {
  std::string program;  // As the user called it, for the commands that a report suggests.
  Job job = Job::kRun;
  bool json = false;
  bool verbose = false;

  // run, stress, debug, trace, speed and solve
  std::vector<fs::path> solutions;       // None: the kit's. `run` and `speed` take several.
  std::vector<CaseRoot> cases;           // None: the default suite.
  bool solution_is_the_folders = false;  // It was found in a named folder.
  Limits limits;
  double compile_seconds = 30;
  bool quick = false;
  bool sanitize = false;  // It changes only `debug`; the others check unless they are `quick`.

  // For a problem other than Word Search
  std::string method;
  fs::path checker;
  bool any_order = false;
  bool any_order_within = false;

  // run
  bool all = false;
  bool watch = false;
  bool keep_going = false;

  // stress; `against` also for add
  fs::path against;
  fs::path generator;
  std::optional<std::uint64_t> seed;
  double stress_seconds = 10;

  // debug; `pasted_case` also for trace
  std::string pasted_case;  // In place of `cases`.
  fs::path output;

  // solve, add and new
  std::string file = "-";
  double solver_seconds = 5;

  // add and stress --save
  std::optional<std::string> name;
  bool force = false;
};

// Empty if it has printed the help or the version. Throws on wrong usage.
std::optional<Options> parse_options(const std::string& program,
                                     std::vector<std::string> arguments);

}  // namespace wsjudge
