// This file is linked last, so its constructor runs after the solution's static initialisers. It
// never returns, so a main() in the user's file is never called.

namespace wsjudge {

// It includes no header, so that it brings no data to be linked after the user's.
[[noreturn]] void serve();  // NOLINT(readability-redundant-declaration)

__attribute__((constructor)) static void start_serving() { serve(); }

}  // namespace wsjudge

// For a file that has none.
__attribute__((weak)) int main() { return 1; }
