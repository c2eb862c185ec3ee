// Polls by name rather than watching open files, so an editor that saves by renaming is noticed.
#include <sys/wait.h>
#include <unistd.h>
#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdlib>

#include "judge/base/clock.h"
#include "judge/base/signals.h"
#include "judge/base/terminal.h"
#include "judge/cli/paths.h"

namespace wsjudge {
namespace {

// A run in a process of its own, so that it can be ended at any point. It prints its own report.
class BackgroundRun {
 public:
  // An exception in the forked process reaches main(), which ends that as it would any run.
  explicit BackgroundRun(const RunArguments& arguments) : pid_(fork()) {
    if (pid_ < 0) throw_errno("the judge", "start a process");
    if (pid_ != 0) return;

    run_command(arguments);
    print_note("\nWatching the files; Ctrl-C stops.");
    std::exit(0);
  }
  BackgroundRun(const BackgroundRun&) = delete;
  BackgroundRun& operator=(const BackgroundRun&) = delete;

  // Interrupts the run, and waits until it has cleared its children and files away.
  ~BackgroundRun() {
    if (pid_ == 0) return;
    kill(pid_, SIGTERM);
    while (waitpid(pid_, nullptr, 0) < 0 && errno == EINTR) continue;
  }

  // Throws if nobody reads its output any more.
  void check() {
    int status = 0;
    if (pid_ == 0 || waitpid(pid_, &status, WNOHANG) != pid_) return;
    pid_ = 0;
    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGPIPE) throw Interrupted{SIGPIPE};
  }

 private:
  pid_t pid_;  // 0 once it has ended.
};

void add_headers(const fs::path& solution, const CompileOptions& options,
                 std::set<fs::path>& files) try {
  const Builder builder(read_source(solution), options);
  for (const Source& source : builder.sources()) files.insert(source.file);
} catch (const std::runtime_error&) {
  return;  // The run says what is wrong. The fault may be in a header that is watched already.
}

// It differs whenever one of the files or a case does.
std::string stamp_of(const std::set<fs::path>& files, const Paths& paths, bool with_followup) {
  CaseFinder finder;
  for (const CaseRoot& root : paths.roots) finder.add_root(root);
  if (!paths.names_cases) {
    for (const CaseRoot& root : default_roots(with_followup)) finder.add_root(root);
  }

  std::string stamp;
  for (const fs::path& solution : paths.solutions) {
    finder.add_root({saved_cases_of(solution)});

    // A header that the solution lacks may appear beside it.
    std::error_code ignored;
    for (const fs::path& file : fs::directory_iterator(solution.parent_path() / ".", ignored)) {
      if (is_header_file(file) && !is_hidden(file)) stamp += file_stamp(file);
    }
  }
  for (const fs::path& file : files) stamp += file_stamp(file);
  for (const CaseSource& source : finder.sources()) {
    stamp += file_stamp(source.input);
    for (const fs::path& file : answer_files_of(source.input)) stamp += file_stamp(file);
  }
  return stamp;
}

}  // namespace

void watch_command(const RunArguments& arguments) {
  const Paths paths = resolve_paths(arguments.paths, arguments.solution, {arguments.flags.checker});
  std::set<fs::path> files(paths.solutions.begin(), paths.solutions.end());
  for (;; print_note("\n" + std::string(72, '-'))) {
    for (const fs::path& solution : paths.solutions)
      add_headers(solution, arguments.flags.compile, files);
    show_progress("");

    // The stamp comes first, or a save during the run would be missed.
    const std::string judged = stamp_of(files, paths, arguments.all);
    BackgroundRun run(arguments);

    // The files must have changed, and have stopped changing. The pause is longer after a long look
    // at many files, so that waiting never takes much of a core.
    for (std::string last, stamp = judged; stamp == judged || stamp != last;) {
      const double start = now();
      last = std::exchange(stamp, stamp_of(files, paths, arguments.all));
      usleep(static_cast<useconds_t>(std::min(0.9, 0.05 + 10 * (now() - start)) * 1e6));
      check_interrupt();
      run.check();
    }
  }
}

}  // namespace wsjudge
