// What is judged in a file. The source alone decides that, and the cases never do.
#pragma once

#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

#include "judge/compile/outline.h"

namespace wsjudge {

class Problem;

struct Target {
  std::string class_name;  // As in "::lc79::Solution". Empty for a free function.
  // The function, or else a design class's constructors and public methods.
  std::vector<Function> functions;
  bool is_design = false;

  // A problem that the kit knows has its own signature. A template in its header adapts the
  // function.
  std::shared_ptr<Problem> problem;
  std::string adapter, adapter_header;

  // As in "Solution::exist". Of a design class, its constructor.
  std::string full_name() const { return functions[0].full_name(); }
};

// The file has nothing that can be called, which is verdict CE.
struct NoEntryPoint : std::runtime_error {
  explicit NoEntryPoint(const std::string& cause)
      : std::runtime_error("no entry point. " + cause) {}
};

// Only the user can say what is meant.
struct UnclearTarget : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// The function or class called `name`, if that is not empty. Otherwise the only public method of
// Solution that no other calls; with no Solution, the only such class or else free function. A
// class is a design class unless it is a Solution that needs no arguments to be made.
Target choose_target(const Outline& outline, const std::string& name);

// A method of this class, or a free function if `owner` is empty. Throws if it is private.
Target function_target(const Outline& outline, const Function& function, const std::string& owner);

}  // namespace wsjudge
