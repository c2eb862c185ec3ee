// A compiler with the judge's flags, and the runtime that it builds once for all solutions.
#pragma once

#include <string>
#include <vector>

#include "judge/compile/compiler.h"

namespace wsjudge {

struct BuildStyle {
  bool sanitized = true;  // With AddressSanitizer and UBSan.
  bool debug = false;     // Unoptimised, and with the driver for a debugger.
};

// Nobody rebuilds or evicts the runtime while this lives.
class Toolchain {
 public:
  // `kit` holds the judge's headers and the driver. `on_step` hears of a first, slow build.
  Toolchain(const Cache& cache, Compiler compiler, BuildStyle style, const fs::path& kit,
            const std::function<void(const std::string&)>& on_step);

  const Compiler& compiler() const { return compiler_; }
  BuildStyle style() const { return style_; }

  // Differs whenever the compiler, the flags or the runtime does.
  std::string identity() const;

  // Starts the compiler. `arguments` follow the flags.
  Child start(const Arguments& arguments) const;
  Child start_link(const Arguments& arguments) const;

  // What comes before every solution, and a header of its macros alone. That one is enough for
  // the preprocessor, and has the include guards that keep it from reading the library again.
  fs::path prelude() const { return runtime_.folder / "prelude.h"; }
  fs::path prelude_macros() const { return runtime_.folder / "macros.h"; }

  // To be linked before the solution's object file, and after it.
  fs::path driver_object() const { return runtime_.folder / "driver.o"; }
  fs::path start_object() const { return runtime_.folder / "start.o"; }

 private:
  std::string flags_identity() const;
  std::vector<fs::path> build_runtime(const fs::path& folder, const fs::path& kit) const;

  Compiler compiler_;
  BuildStyle style_;
  Arguments flags_;
  CacheEntry runtime_;
};

std::string include_line(const std::string& path);

}  // namespace wsjudge
