#include "judge/cli/program.h"

#include <algorithm>
#include <exception>
#include <new>

#include "judge/base/signals.h"
#include "judge/cli/commands.h"
#include "judge/cli/run.h"
#include "judge/report/report.h"

namespace wsjudge {
namespace {

int dispatch(const Options& options) {
  if (options.job == Job::kSolve) return solve_command(options);
  if (options.job == Job::kAdd) return add_command(options);
  if (options.job == Job::kStress) return stress_command(options);
  if (options.job == Job::kNew) return new_command(options);
  if (options.job == Job::kDebug) return debug_command(options);
  if (options.job == Job::kTrace) return trace_command(options);
  if (options.job == Job::kSpeed) return speed_command(options);
  if (options.watch) watch_command(options);
  return run_command(options);
}

int execute(const std::string& program, const std::vector<std::string>& arguments) {
  const bool json = std::ranges::count(arguments, "--json") != 0;
  try {
    const std::optional<Options> options = parse_options(program, arguments);
    return options ? dispatch(*options) : 0;
  } catch (const std::bad_alloc&) {
    print_error("the judge itself ran out of memory; give it fewer cases at a time", json);
    return 2;
  } catch (const std::exception& error) {
    print_error(error.what(), json);
    return 2;
  }
}

}  // namespace

int run_program(int argc, char** argv) {
  catch_signals();
  try {
    return execute(argv[0], {argv + 1, argv + argc});
  } catch (const Interrupted& interrupted) {
    die_of(interrupted);
  } catch (const std::exception&) {  // Not even the error could be printed.
    return 2;
  }
}

}  // namespace wsjudge
