// A compiler with the judge's flags, and the runtime that it builds once for all solutions.
#pragma once

#include "judge/compile/compiler.h"

namespace wsjudge {

struct BuildStyle {
  bool sanitized = true;  // With AddressSanitizer and UBSan.
  bool debug = false;     // Unoptimised, and with the driver for a debugger.
};

// Nobody rebuilds or evicts the runtime while this lives.
class Toolchain {
 public:
  Toolchain(const Cache& cache, BuildStyle wanted);

  // Differs whenever the compiler, the flags or the runtime does.
  std::string identity() const {
    return runtime_.folder.string() + file_stamp(runtime_.folder / "manifest");
  }

  // Starts the compiler. `arguments` follow the flags.
  Child start(const Arguments& arguments) const;
  Child start_link(const fs::path& object, const fs::path& program) const;

  // What comes before every solution, and a header of its macros alone. That one is enough for
  // the preprocessor, and has the include guards that keep it from reading the library again.
  fs::path prelude() const { return runtime_.folder / "prelude.h"; }
  fs::path prelude_macros() const { return runtime_.folder / "macros.h"; }

  const Compiler compiler;
  const std::string sanitizer_trouble;  // If there is any, it builds without them.
  const BuildStyle style;

 private:
  Cache::Inputs build_runtime(const fs::path& folder) const;

  Arguments flags_;
  CacheEntry runtime_;
};

// A line that includes each of these files, which are named from the kit's judge/.
std::string include_lines(const Arguments& files);

}  // namespace wsjudge
