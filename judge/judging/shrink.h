// Makes a failing sequence of calls as small as it will go.
#pragma once

#include <functional>
#include <vector>

#include "judge/function/case_maker.h"

namespace wsjudge {

// Cases for one process, in order. The last is the one that fails.
using Calls = std::vector<TestCase>;
using Fails = std::function<bool(const Calls&)>;

// Drops earlier calls and takes steps to smaller cases for as long as `fails` holds.
Calls shrink(Calls calls, const CaseMaker& maker, const Fails& fails);

}  // namespace wsjudge
