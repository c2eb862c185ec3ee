// The compilers on this machine, and what each can do.
#pragma once

#include <string>
#include <vector>

#include "judge/compile/cache.h"
#include "judge/process/child.h"

namespace wsjudge {

using Arguments = std::vector<std::string>;

class Compiler {
 public:
  // $CXX, or else an installed clang 18 or later, or else the system's. Throws if there is none.
  static Compiler choose(const Cache& cache);

  // As in "g++ 12 (/usr/bin/c++)".
  std::string description() const;

  bool is_clang() const { return has("clang"); }
  bool is_like_leetcodes() const;  // Whether it is clang 18 or later.
  bool takes_explicit_this() const { return has("explicit-this"); }

  bool links_empty_program(const std::string& flag, const fs::path& program) const;

  // Those of the flags that depend on which compiler this is. Each may be empty.
  Arguments language_flags() const { return flags("language"); }    // Up to LeetCode's C++23.
  Arguments diagnosis_flags() const { return flags("diagnosis"); }  // Help to place a fault.
  Arguments index_flags() const { return flags("index"); }          // For driver/bounds.cc.
  Arguments pattern_flags() const { return flags("pattern"); }      // Fill unset variables.

  // Link the sanitizers as a shared library, as g++ does unasked. That halves clang's link time.
  Arguments shared_runtime_flags() const { return flags("shared-runtime"); }

  // Differs when the compiler, $CXXFLAGS or a search path does.
  const std::string& identity() const { return identity_; }

  // Starts it with `flags`, then $CXXFLAGS, which may thus overrule them, and then `arguments`.
  Child start(const Arguments& flags, const Arguments& arguments) const;

 private:
  // Runs it to see what it can do, unless the cache knows.
  Compiler(const Cache& cache, Arguments command);

  Finished try_code(const std::string& code, const Arguments& arguments) const;
  std::string probe() const;
  std::string probe_shared_runtime() const;
  bool has(const std::string& ability) const { return !flags(ability).empty(); }
  Arguments flags(const std::string& ability) const;

  Arguments command_;
  fs::path scratch_;
  std::string identity_;
  std::string abilities_;  // A line for each: its name, and then words.
};

// Throws if the compiler's output shows trouble of the machine's, such as a full disk.
void require_sound_machine(const Finished& compiled);

}  // namespace wsjudge
