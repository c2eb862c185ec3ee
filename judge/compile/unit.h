// Compiles the user's file. Files come in several shapes, so a failure may lead to another try.
#pragma once

#include <functional>
#include <optional>
#include <set>
#include <string>

#include "judge/compile/compile.h"
#include "judge/compile/toolchain.h"

namespace wsjudge {

enum class Prelude { kCommon, kWhole, kNone };

struct Workshop {
  const Toolchain* toolchain;
  std::function<fs::path(Prelude)> prelude;  // Its header, which may have to be built first.
};

struct CompiledUnit {
  Finished compiled;
  std::optional<Finished> second_opinion;
  bool is_marked_region = false;
};

class Unit {
 public:
  // The unit's files go to `folder`.
  Unit(const Harness& harness, const Source& source, const CompileOptions& options, Workshop main,
       std::optional<Workshop> second, fs::path folder);

  fs::path object() const { return folder_ / "unit.o"; }

  // Throws CompileError only if time runs out, or if it is not clear which class to call.
  CompiledUnit compile() const;

  // Throws if time runs out, or if the machine is in trouble.
  Finished await(Child&& compiler) const;

 private:
  // What stands round the user's text.
  struct Setting {
    Prelude prelude = Prelude::kCommon;
    bool hides_main = false;
    std::set<std::string> nodes;  // Which of ListNode and TreeNode are supplied.
  };

  CompiledUnit compile_text(const std::string& text) const;
  CompiledUnit attempt(const std::string& text, const Outline& outline,
                       const Setting& setting) const;

  const Harness& harness_;
  const Source& source_;
  const CompileOptions& options_;
  Workshop main_;
  std::optional<Workshop> second_;
  fs::path folder_;
};

}  // namespace wsjudge
