#ifdef __APPLE__

#include <libproc.h>
#include <mach-o/dyld.h>
#include <mach/mach_time.h>
#include <sys/resource.h>
#include <sys/syslimits.h>
#include <unistd.h>

#include <array>
#include <cstdint>

#include "judge/base/system.h"

namespace wsjudge {
namespace {

// All zero if the process is gone.
rusage_info_v4 usage_of(pid_t process) {
  rusage_info_v4 usage = {};
  proc_pid_rusage(process, RUSAGE_INFO_V4, reinterpret_cast<rusage_info_t*>(&usage));
  return usage;
}

}  // namespace

std::string own_program() {
  std::array<char, PROC_PIDPATHINFO_MAXSIZE> path = {};
  return proc_pidpath(getpid(), path.data(), path.size()) <= 0 ? "" : path.data();
}

std::size_t own_peak_bytes() { return usage_of(getpid()).ri_lifetime_max_phys_footprint; }

std::size_t own_stack_bytes() {
  proc_regioninfo stack = {};
  const auto address = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
  proc_pidinfo(getpid(), PROC_PIDREGIONINFO, address, &stack, sizeof stack);
  return std::size_t{stack.pri_pages_resident} * getpagesize();
}

std::uintptr_t own_load_bias() { return _dyld_get_image_vmaddr_slide(0); }

double seconds_queued(pid_t process) {
  constexpr double kNanosecond = 1e-9;
  const rusage_info_v4 usage = usage_of(process);
  // A process also counts as runnable while it runs. All three are in ticks of the Mach clock.
  const std::uint64_t running = usage.ri_user_time + usage.ri_system_time;
  if (usage.ri_runnable_time <= running) return 0;
  mach_timebase_info_data_t tick = {};
  mach_timebase_info(&tick);
  const double ticks = static_cast<double>(usage.ri_runnable_time - running);
  return ticks * tick.numer / tick.denom * kNanosecond;
}

std::vector<pid_t> processes_in_group(pid_t group) {
  constexpr std::size_t kMostMembers = 256;
  std::vector<pid_t> members(kMostMembers);
  const int bytes =
      proc_listpids(PROC_PGRP_ONLY, group, members.data(), kMostMembers * sizeof(pid_t));
  members.resize(bytes > 0 ? bytes / sizeof(pid_t) : 0);
  return members;
}

// launchd adopts and reaps every orphan.
void collect_orphans() {}

timespec change_time(const struct stat& info) { return info.st_ctimespec; }

std::size_t terminal_line_bytes() { return MAX_CANON - 1; }

}  // namespace wsjudge

#endif
