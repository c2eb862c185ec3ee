// A recording as indented lines, one to a call:
//
//   exist(word="AB") -> true  board=[AB/CD]
//     dfs(i=0, j=0, k=0) -> true
//       dfs(i=0, j=1, k=1) -> true  board=[#B/CD]
//
// Numbers, characters, booleans, nodes and short strings stand in the brackets, but for a reference
// to the caller's own unchanged string. A container, member, capture or global follows the result
// if it differs from what the caller had. If no caller had it, it is held against the last call
// that was likewise the first to have it. The containers that the case gives are always shown,
// and a member that is no container is not repeated from one callee to the next.
#pragma once

#include <cstddef>
#include <string>

#include "judge/debugger/recording.h"

namespace wsjudge {

// What does not fit `columns` after a call goes on a line below it.
std::string call_tree(const Recording& recording, std::size_t columns);

// Whether it was the limit on its time that stopped the program, and no fault.
bool ran_out_of_time(const Halt& halt);

}  // namespace wsjudge
