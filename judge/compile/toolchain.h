// The user's compiler, and how to call it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "judge/process/child.h"

namespace wsjudge {

using Words = std::vector<std::string>;

// Splits at blanks, but not inside double quotes.
void append_words(Words& words, const std::string& text);

class Toolchain {
 public:
  // $CXX, or else the system's compiler, with the judge's flags and then $CXXFLAGS.
  // `kit` holds the judge's headers; the compiler's temporary files go to `scratch`.
  Toolchain(const fs::path& kit, fs::path scratch, bool sanitize);

  // Differs when the compiler, a flag or a search path does.
  std::string identity() const;

  // Starts the compiler. `arguments` follow the flags.
  Child start(const Words& arguments) const;

  // The flags for compiling that depend on which compiler this is, so it is run to find them.
  // They choose the newest standard up to LeetCode's C++23, and the checks of driver/checks.cc.
  std::string probe_dialect() const;

  // What linking the driver needs.
  static Words link_flags();

 private:
  Words words_;
  fs::path scratch_;
};

// The files listed in a make rule, as the compiler's -MD writes it.
std::vector<fs::path> prerequisites(std::string_view rule);

}  // namespace wsjudge
