// Polls by name rather than watching open files, so an editor that saves by renaming is noticed.
#include <unistd.h>

#include <map>
#include <stdexcept>

#include "judge/base/clock.h"
#include "judge/base/signals.h"
#include "judge/cli/commands.h"
#include "judge/cli/kit.h"
#include "judge/compile/source.h"
#include "judge/report/report.h"
#include "judge/report/terminal.h"

namespace wsjudge {
namespace {

using Stamps = std::map<std::string, std::string>;

Stamps take_stamps(const Options& options, std::vector<fs::path> files) {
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

// Returns once the files differ from `judged` and have stopped changing.
void await_change(const Options& options, const Stamps& judged) {
  std::vector<fs::path> known;
  for (const auto& [file, stamp] : judged) known.emplace_back(file);
  for (Stamps last = judged;;) {
    const double start = now();
    Stamps stamps = take_stamps(options, known);
    if (stamps != judged && stamps == last) return;
    last = std::move(stamps);
    // Longer with many files, so that waiting never takes much of a core.
    usleep(static_cast<useconds_t>(std::min(0.9, 0.05 + 10 * (now() - start)) * 1e6));
    check_interrupt();
  }
}

}  // namespace

void watch_command(const Options& options) {
  std::vector<fs::path> headers;
  for (;;) {
    Stamps judged = take_stamps(options, headers);  // First, or a save during the run is missed.
    try {
      run_command(options, headers);
    } catch (const std::runtime_error& error) {
      print_error(error.what(), options.json);
    }
    // This run may have found new headers.
    for (const fs::path& header : headers) judged.try_emplace(header, file_stamp(header));

    const std::vector<fs::path> solutions = solution_files(options);
    const std::string watched = solutions.size() == 1 ? solutions[0].string() : "the solutions";
    print_note("\nWatching " + watched + " and the cases; Ctrl-C stops.");
    await_change(options, judged);
    print_note("\n" + std::string(72, '-'));
  }
}

}  // namespace wsjudge
