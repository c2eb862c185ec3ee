// What the driver shares with the recorder of `wsjudge trace`, in the solution's process.
#pragma once

#include <atomic>
#include <cstdint>

namespace wsjudge {

inline std::atomic<bool> is_in_case = false;  // Between begin_call() and end_call().

// The calls of the user's functions are numbered from 1. Usage takes both numbers to the judge.
inline std::atomic<std::uint64_t> calls_begun = 0;
inline thread_local std::uint64_t running_call = 0;

}  // namespace wsjudge
