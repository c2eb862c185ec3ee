// A compiler with the judge's flags, and what it builds once for all solutions.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/compile/compiler.h"

namespace wsjudge {

struct Style {
  bool checked = true;  // With AddressSanitizer and UBSan.
  bool alone = false;   // Unoptimised, and with the driver for a debugger.
};

class Toolchain {
 public:
  // `kit` holds the judge's headers and the driver.
  Toolchain(Compiler compiler, Style style, fs::path kit);

  const Compiler& compiler() const { return compiler_; }
  std::string identity() const;

  // Starts the compiler. `arguments` follow the flags.
  Child start(const Words& arguments) const;

  // Likewise, to compile one unit to `product`. files_read(product) then lists its files.
  Child start_unit(Words arguments, const fs::path& product) const;

  // Each fills the folder of a cache entry, and throws if it cannot.
  Built build_runtime(const fs::path& folder) const;  // prelude.h, driver.o and start.o
  Built build_harness(const std::string& source, const fs::path& folder) const;  // harness.o

 private:
  Compiler compiler_;
  Style style_;
  fs::path kit_;
  Words flags_;
};

std::vector<fs::path> files_read(const fs::path& product);

std::string include_line(const std::string& path);

}  // namespace wsjudge
