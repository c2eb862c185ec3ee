// Whether AddressSanitizer and UBSan work on this machine, and what they need to.
#pragma once

#include <string>

#include "judge/compile/compiler.h"

namespace wsjudge {

// Before LLVM 17, AddressSanitizer dies at about one start in four where the kernel has
// vm.mmap_rnd_bits=32. So a sanitized program that dies while it loads is started this often.
inline constexpr int kSanitizedStarts = 8;

// For a sanitized program. With `symbolizes`, its reports name files and lines.
Environment sanitizer_environment(bool symbolizes);

// Empty if they work, and otherwise a sentence for the user. It starts an empty program to see,
// once in each run of the judge, since the answer depends on limits and on the environment.
std::string sanitizer_trouble(const Cache& cache, const Compiler& compiler);

}  // namespace wsjudge
