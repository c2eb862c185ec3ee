#include <algorithm>
#include <stdexcept>

#include "judge/base/text.h"
#include "judge/cli/advice.h"
#include "judge/cli/choose.h"
#include "judge/cli/commands.h"
#include "judge/cli/kit.h"
#include "judge/report/report.h"
#include "judge/report/terminal.h"
#include "judge/word_search/speed/ladder.h"

namespace wsjudge {
namespace {

// One file that cannot be judged does not keep the others from it.
SpeedResult place_file(Ladder& ladder, const fs::path& file, const Options& options) {
  try {
    const Source source = read_source(file);
    if (solves_word_search(source, options)) return ladder.place(source);
    throw std::runtime_error(
        file.string() +
        ": speed is not supported for this file, as it only times Word Search's `exist`.");
  } catch (const std::runtime_error& error) {
    return {.solution = file, .verdict = Verdict::kBAD, .message = error.what()};
  }
}

int exit_status_of(Verdict verdict) {
  if (verdict == Verdict::kBAD) return 2;
  return verdict == Verdict::kAC ? 0 : 1;
}

void print_one(const SpeedResult& result, const Options& options) {
  if (result.verdict == Verdict::kBAD) return;
  print_text(result);
  if (result.verdict == Verdict::kAC || result.verdict == Verdict::kCE) return;
  print_lines("\nOnly a right solution has a level.\nTo judge it in full: " +
              printable(shell_word(options.program) + ' ' + shell_word(result.solution)));
}

}  // namespace

int speed_command(const Options& options) {
  Progress progress;
  Ladder ladder(setup_of(options), progress);
  std::vector<SpeedResult> results;
  int status = 0;
  for (const fs::path& file : options.solutions) {
    results.push_back(place_file(ladder, file, options));
    progress.show("");
    const SpeedResult& result = results.back();
    status = std::max(status, exit_status_of(result.verdict));
    if (result.verdict == Verdict::kBAD) print_note(result.message);
    if (options.json) print_json(result);
  }
  if (options.json) return status;
  if (results.size() == 1) {
    print_one(results[0], options);
  } else {
    print_table(results);
  }
  return status;
}

}  // namespace wsjudge
