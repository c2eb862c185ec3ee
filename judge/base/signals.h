// Ctrl-C and its kin become an exception, so that destructors clear children and files away.
#pragma once

namespace wsjudge {

struct Interrupted {
  int signal = 0;
};

// Call once at start-up. Also makes a write to a closed pipe or past a size limit a mere error.
void catch_signals();

// Throws Interrupted if such a signal has come. Every loop that waits must call it.
void check_interrupt();

// Gives a forked child the default reactions again.
void restore_signals();

// Ends the program by the signal itself, so that a calling shell stops too.
[[noreturn]] void die_of(Interrupted interrupted);

}  // namespace wsjudge
