// The compilers on this machine, and what each can do.
#pragma once

#include "judge/compile/cache.h"
#include "judge/process/child.h"

namespace wsjudge {

// Before LLVM 17, AddressSanitizer dies at about one start in four where the kernel has
// vm.mmap_rnd_bits=32. So a sanitized program that dies while it loads is started this often.
inline constexpr int kSanitizedStarts = 8;

// For a sanitized program. With `symbolizes`, its reports name files and lines.
Environment sanitizer_environment(bool symbolizes);

// Any list of flags here may be empty.
struct Abilities {
  std::string release;             // As in "g++ 12".
  bool is_like_leetcodes = false;  // It is clang 18 or later.
  bool takes_explicit_this = false;
  Arguments flags;          // For a language up to LeetCode's C++23, and to help place a fault.
  Arguments index_flags;    // For driver/bounds.cc.
  Arguments pattern_flags;  // They fill unset variables.
  // They link the sanitizers as a shared library, as g++ does unasked, in half of clang's time.
  Arguments shared_runtime_flags;
};

class Compiler {
 public:
  // $CXX, or else an installed clang 18 or later, or else the system's. Throws if there is none.
  static Compiler choose(const Cache& cache);

  const Abilities& abilities() const { return abilities_; }

  // As in "g++ 12 (/usr/bin/c++)".
  std::string description() const;

  // Differs when the compiler, $CXXFLAGS or a search path does.
  const std::string& identity() const { return identity_; }

  // Starts it with `flags`, then $CXXFLAGS, which may thus overrule them, and then `arguments`.
  Child start(const Arguments& flags, const Arguments& arguments) const;

  // Empty if AddressSanitizer and UBSan work, and otherwise why they do not. It starts an empty
  // program to see, since the answer depends on limits and on the environment.
  std::string sanitizer_trouble() const;

 private:
  // Runs it to see what it can do, unless the cache knows.
  Compiler(const Cache& cache, Arguments command);

  Finished try_code(const std::string& code, const Arguments& arguments) const;
  Abilities probe() const;

  const Cache& cache_;
  Arguments command_;
  std::string identity_;
  Abilities abilities_;
};

// Lets a compiler finish. Throws if that shows trouble of the machine's, such as a full disk.
Finished await_compiler(Child&& compiler, double seconds);

}  // namespace wsjudge
