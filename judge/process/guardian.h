// A judge that is killed outright cannot stop its children. So it keeps one small process, the
// guardian, which waits for the judge's end and then kills every process group still on its list.
#pragma once

#include <sys/types.h>

#include "judge/base/files.h"

namespace wsjudge {

class Guardian {
 public:
  // The judge's one guardian, started at the first call.
  static Guardian& get();

  Guardian(const Guardian&) = delete;
  Guardian& operator=(const Guardian&) = delete;
  ~Guardian();

  void watch(pid_t group) const { tell(group); }
  void forget(pid_t group) const { tell(-group); }

  // For a forked child of the judge, which must not keep the guardian waiting.
  void let_go() { line_ = Fd(); }

 private:
  Guardian();
  void tell(pid_t message) const;

  pid_t pid_ = 0;
  Fd line_;
};

}  // namespace wsjudge
