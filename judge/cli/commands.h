// The commands, each with its own arguments. Each returns its exit status, or throws where that is
// 2 and nothing was done.
#pragma once

#include "judge/compile/compile.h"
#include "judge/engine/outcome.h"
#include "judge/function/compare.h"

namespace wsjudge {

// How a solution is built and run, and how its answers are compared.
struct SolutionFlags {
  CompileOptions compile;
  Limits limits;
  std::string method;
  Order order = Order::kExact;
  fs::path checker;
};

// `speed` is a run that goes on to time the solutions that pass.
struct RunArguments {
  Arguments paths;
  fs::path solution;
  SolutionFlags flags;
  bool json = false;
  bool verbose = false;
  bool all = false;
  bool keep_going = false;
};

int run_command(const RunArguments& arguments);
int speed_command(const RunArguments& arguments);

// Runs again at every change, until it is interrupted.
[[noreturn]] void watch_command(const RunArguments& arguments);

struct StressArguments {
  Arguments paths;
  fs::path solution, against, generator;
  SolutionFlags flags;
  std::optional<std::uint64_t> seed;
  double seconds = 10;
  std::optional<std::string> save;
  bool force = false;
  bool json = false;
  bool verbose = false;
};

int stress_command(const StressArguments& arguments);

inline constexpr double kSolvingSeconds = 5;

struct SolveArguments {
  Arguments paths;  // The last is the input, and one before that is a solution.
  SolutionFlags flags = {.limits = {kSolvingSeconds}};
};

int solve_command(const SolveArguments& arguments);

struct AddArguments {
  std::optional<std::string> name;
  std::string input = "-";
  fs::path solution, against;
  SolutionFlags flags = {.limits = {kSolvingSeconds}};
  bool force = false;
};

int add_command(const AddArguments& arguments);

struct OneCaseArguments {
  fs::path solution;
  std::string the_case;  // An address, or the text of a case.
  SolutionFlags flags;
};

int trace_command(const OneCaseArguments& arguments);
int debug_command(const OneCaseArguments& arguments, const fs::path& output);

int new_command(fs::path file);

inline const Arguments kCommands = {"run", "solve", "add",   "stress",
                                    "new", "debug", "trace", "speed"};

// As the user called the judge, for the commands that a report suggests.
inline std::string program_name;

// Does what the words after the program's name ask for. Throws on wrong usage too.
int obey_command_line(Arguments words);

}  // namespace wsjudge
