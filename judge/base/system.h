// All that POSIX leaves to each system: system_linux.cc and system_macos.cc implement it.
// The driver is built with these files too, so they keep to C++17 and the system's libraries.
#pragma once

#include <sys/stat.h>
#include <sys/types.h>

#include <cstddef>
#include <cstdint>
#include <ctime>
#include <string>
#include <vector>

namespace wsjudge {

// The file of the running program.
std::string own_program();

// The most memory that this process has had in use at once. Safe in a signal handler.
std::size_t own_peak_bytes();

// How far the stack has ever grown. Only the main thread may ask.
std::size_t own_stack_bytes();

// An address of the running program's code, less this, is the address in its file.
std::uintptr_t own_load_bias();

// How long a process has been ready to run while others held the cores.
double seconds_queued(pid_t process);

std::vector<pid_t> processes_in_group(pid_t group);

// Sees to it that a killed child's own children do not stay behind as zombies.
void collect_orphans();

// When the file or its entry last changed.
timespec change_time(const struct stat& info);

// A terminal passes on no more of a typed line than this.
std::size_t terminal_line_bytes();

}  // namespace wsjudge
