// Polls by name rather than watching open files, so an editor that saves by renaming is noticed.
#include <unistd.h>

#include <map>
#include <set>

#include "judge/base/clock.h"
#include "judge/base/signals.h"
#include "judge/cli/background_run.h"
#include "judge/cli/commands.h"
#include "judge/cli/kit.h"
#include "judge/compile/source.h"
#include "judge/report/terminal.h"

namespace wsjudge {
namespace {

using Stamps = std::map<std::string, std::string>;

Stamps take_stamps(const Options& options, const std::set<fs::path>& headers) {
  std::vector<fs::path> files(headers.begin(), headers.end());
  for (const fs::path& solution : solution_files(options)) {
    files.push_back(solution);
    // A file that does not compile has no list of headers, and the fault may be in one beside it.
    std::error_code ignored;
    for (const fs::path& file : fs::directory_iterator(solution.parent_path() / ".", ignored)) {
      if (is_header_file(file) && !file.filename().string().starts_with('.')) files.push_back(file);
    }
  }
  for (const CaseSource& source : find_cases(case_roots(options))) {
    files.push_back(source.input);
    files.insert(files.end(), source.answers.begin(), source.answers.end());
  }
  Stamps stamps;
  for (const fs::path& file : files) stamps[file] = file_stamp(file);
  return stamps;
}

// Longer after a long look at many files, so that waiting never takes much of a core.
void pause_between_looks(double look_seconds) {
  usleep(static_cast<useconds_t>(std::min(0.9, 0.05 + 10 * look_seconds) * 1e6));
  check_interrupt();
}

void announce_watching(const Options& options) {
  const std::vector<fs::path> solutions = solution_files(options);
  const std::string watched = solutions.size() == 1 ? solutions[0].string() : "the solutions";
  print_note("\nWatching " + watched + " and the cases; Ctrl-C stops.");
}

// Returns once the files have changed and have stopped changing, whether or not the run has ended.
// Adds to `headers` those that the run finds.
void run_until_change(const Options& options, std::set<fs::path>& headers) {
  Stamps judged = take_stamps(options, headers);  // First, or a save during the run is missed.
  BackgroundRun run(options);
  bool has_ended = false;
  for (Stamps last = judged;;) {
    if (!has_ended && run.has_ended()) {
      has_ended = true;
      announce_watching(options);
    }
    for (const fs::path& header : run.take_headers()) {
      headers.insert(header);
      judged.try_emplace(header, file_stamp(header));
    }
    const double start = now();
    Stamps stamps = take_stamps(options, headers);
    if (stamps != judged && stamps == last) return;
    last = std::move(stamps);
    pause_between_looks(now() - start);
  }
}

}  // namespace

void watch_command(const Options& options) {
  std::set<fs::path> headers;
  for (;;) {
    run_until_change(options, headers);
    print_note("\n" + std::string(72, '-'));
  }
}

}  // namespace wsjudge
