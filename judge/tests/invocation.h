// Runs a program as a user would, through pipes or in a pseudo-terminal. For tests and benchmarks.
#pragma once

#include <sys/types.h>

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "judge/base/files.h"

namespace wsjudge {

struct Launch {
  fs::path folder;
  std::map<std::string, std::string> environment;  // An empty value removes the variable.
  std::string input;
  bool terminal = false;
};

struct Result {
  int status = -1;  // As a shell gives it: 128 and more for a signal.
  std::string out;  // In a terminal, all that was shown.
  std::string err;
};

class Invocation {
 public:
  Invocation(const std::vector<std::string>& words, const Launch& launch);
  Invocation(const Invocation&) = delete;
  Invocation& operator=(const Invocation&) = delete;
  ~Invocation();

  // Whether `text` comes on standard output, after the last text awaited. Waits minutes at most.
  bool await(std::string_view text);

  void type(std::string_view keys);  // In a terminal.
  void send_signal(int signal) const;
  Result wait();

  // Whether every process that could write to its pipes is gone.
  bool output_has_ended() const { return !out_ && !err_; }

 private:
  bool read_some();

  pid_t pid_ = 0;
  Fd out_, err_;
  Result result_;
  std::size_t awaited_ = 0;
};

}  // namespace wsjudge
