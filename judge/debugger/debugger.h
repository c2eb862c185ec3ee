// Runs a debug build under gdb or lldb. The Python that they run is in scripts/.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/compile/compile.h"
#include "judge/debugger/recording.h"
#include "judge/function/target.h"
#include "judge/process/child.h"

namespace wsjudge {

struct TracedRun {
  Recording recording;
  std::optional<std::string> answer;  // As the driver writes it.
};

class Debugger {
 public:
  // gdb, or else lldb, or else nothing.
  static std::optional<Debugger> find(const fs::path& kit);

  // Hands the terminal to the debugger, stopped in the target. A crash selects the user's frame.
  ExitStatus open(const Program& program, const Target& target) const;

  // The user's settings for the debugger are not read. Throws if the debugger cannot do it.
  TracedRun trace(const Program& program) const;

 private:
  Debugger(fs::path file, const fs::path& kit);

  bool is_gdb() const { return file_.filename() == "gdb"; }
  Command command_for(const Program& program, const std::vector<std::string>& flags,
                      const std::vector<std::string>& steps) const;

  fs::path file_, scripts_;
};

}  // namespace wsjudge
