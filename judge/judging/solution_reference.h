// A second solution of the user's as the reference, for --against.
#pragma once

#include "judge/function/case_maker.h"
#include "judge/judging/solution.h"

namespace wsjudge {

// An input on which it crashes, asserts or breaks a limit has no answer.
std::shared_ptr<Reference> make_reference(Solution good);

}  // namespace wsjudge
