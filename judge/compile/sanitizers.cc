#include "judge/compile/sanitizers.h"

#include <fmt/format.h>

#include <map>

namespace wsjudge {
namespace {

constexpr double kStartSeconds = 3;

bool starts(const fs::path& program) {
  const Command command = {
      .words = {program}, .environment = sanitizer_environment(false), .may_be_script = false};
  for (int start = 0; start < kSanitizedStarts; ++start) {
    const Finished finished = finish(Child(command), kStartSeconds);
    const bool hung = !finished.exit_status;
    if (finished.ok() || hung) return finished.ok();
  }
  return false;
}

std::string try_sanitizers(const Cache& cache, const Compiler& compiler) {
  constexpr const char* kLoss = ", so memory faults and undefined behaviour are not checked.";
  struct DoesNotLink {};  // The cache then keeps nothing, as they may be installed later.
  try {
    const CacheEntry entry =
        cache.obtain("sanitizer trial\n" + compiler.identity(), [&](const fs::path& folder) {
          if (!compiler.links_empty_program("-fsanitize=address,undefined", folder / "trial"))
            throw DoesNotLink();
          return std::vector<fs::path>();
        });
    if (starts(entry.folder / "trial")) return "";
    return std::string("The sanitizers cannot start on this machine") + kLoss;
  } catch (const DoesNotLink&) {
    return std::string("The compiler has no sanitizers") + kLoss;
  }
}

}  // namespace

Environment sanitizer_environment(bool symbolizes) {
  const std::string symbols = fmt::format("allow_addr2line=1:symbolize={}", int{symbolizes});
  const std::string address =
      // Only the line of the fault is shown, so no trace is kept of where memory was allocated.
      "malloc_context_size=0:detect_leaks=0:detect_stack_use_after_return=1:quarantine_size_mb=8:"
      // The driver has its own handler, and this one can loop for ever after a bad start.
      "handle_segv=0:"
      // Otherwise g++'s runtime will not start after LD_PRELOAD, which stdbuf sets.
      "verify_asan_link_order=0:";
  return {{"ASAN_OPTIONS", address + symbols},
          {"UBSAN_OPTIONS", "print_stacktrace=1:handle_segv=0:" + symbols},
          {"DEBUGINFOD_URLS", ""},   // Otherwise llvm-symbolizer waits for the network.
          {"MallocNanoZone", "0"}};  // Otherwise macOS prints a line at each start.
}

std::string sanitizer_trouble(const Cache& cache, const Compiler& compiler) {
  static std::map<std::string, std::string> known;
  if (!known.contains(compiler.identity())) {
    const std::string trouble = try_sanitizers(cache, compiler);
    known.emplace(compiler.identity(), trouble);
  }
  return known.at(compiler.identity());
}

}  // namespace wsjudge
