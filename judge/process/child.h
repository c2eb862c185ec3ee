// A child process in a process group of its own. Destroying the Child kills the whole group.
#pragma once

#include <sys/types.h>

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "judge/base/files.h"
#include "judge/process/guardian.h"

namespace wsjudge {

using Arguments = std::vector<std::string>;

inline Arguments& operator+=(Arguments& words, const Arguments& more) {
  words.insert(words.end(), more.begin(), more.end());
  return words;
}
inline Arguments operator+(Arguments words, const Arguments& more) { return words += more; }

using Environment = std::vector<std::pair<std::string, std::string>>;

struct Command {
  Arguments words;              // The program and its arguments; no shell reads them.
  Environment environment;      // Added to the judge's own.
  fs::path folder;              // Empty: the current one.
  std::size_t stack_bytes = 0;  // 0: the judge's own limit.
  std::size_t data_bytes = 0;   // Likewise.
  bool drops_errors = false;    // Its standard error then goes nowhere.
  bool may_be_script = true;    // If the system cannot run it, a shell then tries.
};

// Exactly one of the two is meaningful: `signal` if it is not 0.
struct ExitStatus {
  int exit_code = 0;
  int signal = 0;
  bool ok() const { return exit_code == 0 && signal == 0; }
};

class Child {
 public:
  // The child finds /dev/null on descriptor 0, the input pipe on 3 and the output pipe on 1 and 2.
  explicit Child(const std::function<void()>& body);
  explicit Child(const Command& command);
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child();

  // Waits at most `seconds` to move bytes from the front of `input` to the child, and from the
  // child to the end of `output`. False once the child has ended and its output has been read.
  bool exchange(std::string_view& input, std::string& output, double seconds);

  // Meaningful once exchange has returned false.
  ExitStatus exit_status() const { return *exit_status_; }

  void send_signal(int signal) const;

  pid_t pid() const { return pid_; }

 private:
  bool read_some(std::string& output);
  void kill_group();

  Guardian& guardian_;
  pid_t pid_ = 0;
  Fd input_, output_;
  std::optional<ExitStatus> exit_status_;
};

struct Finished {
  std::optional<ExitStatus> exit_status;  // Empty if time ran out.
  std::string output;                     // Standard output and error, cut at 64 MB.
  bool ok() const { return exit_status && exit_status->ok(); }
};

// Lets a child run to its end, for at most `seconds` on its Stopwatch.
Finished finish(Child&& child, double seconds);

// Runs a program that talks to the user, such as a debugger. From then on Ctrl-C is its business.
ExitStatus run_in_foreground(const Arguments& words);

// The file that a command's first word stands for, or an empty path.
fs::path find_program(const std::string& name);

}  // namespace wsjudge
