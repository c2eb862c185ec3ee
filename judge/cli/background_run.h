// A run in a process of its own, so that `--watch` can end it at any point.
#pragma once

#include <sys/types.h>

#include <string>
#include <vector>

#include "judge/cli/options.h"

namespace wsjudge {

class BackgroundRun {
 public:
  // The run prints its own report.
  explicit BackgroundRun(const Options& options);
  BackgroundRun(const BackgroundRun&) = delete;
  BackgroundRun& operator=(const BackgroundRun&) = delete;

  // Interrupts the run, and waits until it has cleared its children and files away.
  ~BackgroundRun();

  // Throws if it was killed, or met trouble that would end any run.
  bool has_ended();

  // The user's files that the solutions have turned out to include, since this was last asked.
  std::vector<fs::path> take_headers();

 private:
  pid_t pid_ = 0;  // 0 once it has ended.
  Fd headers_;     // Each name ends with a zero byte.
  std::string unread_;
};

}  // namespace wsjudge
