// A compiler with the judge's flags, and what it builds once for all solutions.
#pragma once

#include <functional>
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
  Style style() const { return style_; }
  std::string identity() const;

  // Starts the compiler. `arguments` follow the flags.
  Child start(const Words& arguments) const;
  Child start_link(const Words& arguments) const;

  // Likewise, to compile one unit to `product`. files_read(product) then lists its files.
  Child start_unit(Words arguments, const fs::path& product) const;

  // Each fills the folder of a cache entry, and throws if it cannot.
  Built build_whole_prelude(const fs::path& folder) const;  // prelude.h
  Built build_runtime(const fs::path& folder) const;  // The common prelude.h, driver.o and start.o
  Built build_harness(const std::string& source, const fs::path& folder) const;  // harness.o

 private:
  Child start_own_unit(const fs::path& source, const fs::path& product) const;
  Built build_prelude(const std::string& header, const fs::path& folder,
                      const std::function<void(Built&)>& meanwhile) const;

  Compiler compiler_;
  Style style_;
  fs::path kit_;
  Words flags_;
};

std::vector<fs::path> files_read(const fs::path& product);

std::string include_line(const std::string& path);

}  // namespace wsjudge
