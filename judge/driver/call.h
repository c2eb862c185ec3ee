// What a problem's harness and the driver ask of each other, in the solution's process.
#pragma once

#include <string>
#include <string_view>

namespace wsjudge {

// Defined by the problem: decodes an input, calls the solution, and gives the answer as JSON.
std::string answer_input(std::string_view input);

// The problem puts these round the call, so that decoding is neither timed nor counted.
void begin_call();
void end_call();

// Ends the process with verdict RE and this cause.
[[noreturn]] void fail_call(std::string_view cause);

}  // namespace wsjudge
