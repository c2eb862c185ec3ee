// Which of a file's functions call which.
#pragma once

#include <map>
#include <set>
#include <vector>

#include "judge/compile/outline.h"

namespace wsjudge {

class CallGraph {
 public:
  // The outline must outlive this.
  explicit CallGraph(const Outline& outline);

  // Whether `caller` calls `callee`, by itself or through others.
  bool reaches(const Function& caller, const Function& callee) const;

 private:
  std::map<const Function*, std::set<const Function*>> callees_;
};

}  // namespace wsjudge
