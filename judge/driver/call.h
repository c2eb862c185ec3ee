// What entry.h and the rest of the driver ask of each other, in the solution's process.
#pragma once

#include <string>
#include <string_view>

namespace wsjudge {

// Decodes an input, calls the solution, and gives the answer as JSON.
std::string answer_input(std::string_view input);

// These stand round the call, so that decoding is neither timed nor counted.
void begin_call();
void end_call();

// A design class gets many calls in one case. A crash is reported with the count of those that
// began.
void begin_step();

// Ends the process with verdict RE and this cause.
[[noreturn]] void fail_call(std::string_view cause);

}  // namespace wsjudge
