// From the user's file to a program that the engine can run.
#pragma once

#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "judge/compile/cache.h"
#include "judge/compile/source.h"
#include "judge/compile/warnings.h"

namespace wsjudge {

// How the problem joins a solution to the driver. Paths start at the kit's root.
struct Harness {
  std::string header;  // Comes before the user's code, out of reach of its macros.
  std::string source;  // Compiled once, and linked with the driver.
  // Code that follows the user's, given the name of the Solution class, which may be undefined.
  // It fails with kNoEntryMark in the message if there is nothing to call.
  std::function<std::string(const std::string& class_name)> trailer;
  std::string no_entry;    // What to tell the user then.
  std::string entry_name;  // Where a debugger should stop, as in "Solution::exist".
};
inline constexpr const char* kNoEntryMark = "wsjudge: no entry point";

struct CompileOptions {
  fs::path kit;
  bool checked = true;  // With AddressSanitizer and UBSan, where the compiler has them.
  // Also ask a clang like LeetCode's what it would refuse, where there is one and it is not in use.
  bool second_opinion = false;
  // For a debugger: an unoptimised program that runs by itself, and prints its answer to this.
  std::optional<std::string> only_input;
  double seconds = 0;  // For the compiler, on the solution.
  std::function<void(const std::string&)> on_step = [](const std::string&) {};
};

struct Program {
  fs::path executable;  // In the cache's scratch folder.
  fs::path source;
  std::vector<fs::path> headers;  // The user's own.
  bool checked = false;
  std::string compiler;  // Its description.
  std::vector<Warning> warnings;
};

// The solution's fault, verdict CE. Any other exception is the judge's or the machine's.
struct CompileError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

Program compile(const Cache& cache, const Harness& harness, const Source& source,
                const CompileOptions& options);

}  // namespace wsjudge
