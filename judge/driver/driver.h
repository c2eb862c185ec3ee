// The driver is the main program of the solution's process. The judge compiles it with the user's
// compiler, so it keeps to C++17 and the system's libraries.
#pragma once

#include <cstddef>
#include <string_view>

#include "judge/driver/call.h"
#include "judge/driver/protocol.h"

namespace wsjudge {

// Answers inputs until there are no more, and ends the process.
[[noreturn]] void serve();

// The value of an environment variable, or 0.
std::uint64_t number_in(const char* variable);

// Flushes the solution's prints and sends a record.
void send_record(Event event, std::string_view text = {}, const Usage& usage = {});

// Sends a record, then what waits on standard error, and ends the process.
[[noreturn]] void die(Event event, std::string_view text = {});

// Makes crashes and uncaught exceptions send a record.
void report_crashes();

// Counts allocations, and ends the process once it has touched `limit_bytes` more than it has now.
void start_meters(std::size_t limit_bytes);
void pause_memory_limit();
void resume_memory_limit();

// What the solution took between begin_call() and end_call().
Usage last_usage();

// Makes printing cheap: buffered however often it is flushed, and dropped past an allowance.
void tame_prints();
void renew_print_allowance();

}  // namespace wsjudge
