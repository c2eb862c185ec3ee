// The lines that follow the user's file and call its target, and the types that they yield.
#pragma once

#include <memory>
#include <vector>

#include "judge/compile/compile.h"
#include "judge/function/problem.h"
#include "judge/function/target.h"

namespace wsjudge {

struct UnsupportedType : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// Throws UnsupportedType if the target names a type of the problem's own, such as a graph's Node.
CallStub call_stub_for(const Target& target, const Outline& outline);

// It has the types that the compiler gave the stub. Throws NoEntryPoint if the target cannot be
// called, and UnsupportedType if one of its types is not supported.
std::shared_ptr<Problem> problem_for(const Target& target, const Program& program);

}  // namespace wsjudge
