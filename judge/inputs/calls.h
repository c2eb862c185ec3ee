// A case as a list of calls. A function's case has one, and a design class's case has that of a
// constructor and then those of its methods.
#pragma once

#include "judge/function/design_problem.h"
#include "judge/inputs/domain.h"

namespace wsjudge::legal {

struct Call {
  const Signature* function;
  Json arguments;
};
using CallList = std::vector<Call>;

class CallForm {
 public:
  CallForm(const Problem& problem, const TestCase& example);

  CallList calls_in(const Values& inputs) const;

  // Empty if the problem refuses them, as where they name a node that the tree lacks.
  Values inputs_of(const CallList& calls) const;

 private:
  const Problem& problem_;
  const DesignProblem* design_;
  Signature function_;  // With the names of the statement, and a node's value as a number.
};

// The index of each parameter's argument, which is added if it is new. Parameters of one name and
// type are one argument, in whichever method they stand.
std::vector<std::size_t> arguments_of(const Signature& function, Domain& domain);

// One for each call. That of a method has the constructor's arguments too, which may bound its own.
std::vector<Assignment> assignments_of(const CallList& calls, Domain& domain);

}  // namespace wsjudge::legal
