// The driver is the main program of the solution's process. The judge compiles it with the user's
// compiler, so it keeps to C++17 and the system's libraries.
#pragma once

#include <string>
#include <string_view>

#include "judge/driver/protocol.h"

namespace wsjudge {

// Defined by the problem: decodes an input, calls the solution, and times that call alone.
std::string answer_input(std::string_view input, double& seconds);

// Flushes the solution's prints and sends a record.
void send_record(Event event, std::string_view text = {}, double seconds = 0);

// Sends a record, then what waits on standard error, and ends the process.
[[noreturn]] void die(Event event, std::string_view text = {});

// Makes crashes and uncaught exceptions send a record.
void report_crashes();

// Makes printing cheap: buffered however often it is flushed, and dropped past an allowance.
void tame_prints();
void renew_print_allowance();

}  // namespace wsjudge
