// A pipe whose ends close at exec.
#pragma once

#include <fcntl.h>
#include <unistd.h>

#include <array>

#include "judge/base/files.h"

namespace wsjudge {

struct Pipe {
  Fd read, write;
};

inline Pipe make_pipe() {
  // Above the descriptors that a child's ends are moved to, so that no move overwrites another.
  constexpr int kLowest = 10;
  std::array<int, 2> ends = {};
  if (pipe(ends.data()) != 0) throw_errno("the judge", "make a pipe");
  const Pipe low = {Fd(ends[0]), Fd(ends[1])};
  Pipe raised = {Fd(fcntl(low.read.get(), F_DUPFD_CLOEXEC, kLowest)),
                 Fd(fcntl(low.write.get(), F_DUPFD_CLOEXEC, kLowest))};
  if (!raised.read || !raised.write) throw_errno("the judge", "make a pipe");
  return raised;
}

}  // namespace wsjudge
