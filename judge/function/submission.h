// A user's file, compiled: what is judged in it, and with which types.
#pragma once

#include <functional>
#include <memory>
#include <string_view>

#include "judge/compile/compile.h"
#include "judge/function/contract.h"
#include "judge/function/target.h"

namespace wsjudge {

using TargetChooser = std::function<Target(const Outline&)>;

class Submission {
 public:
  // If the file does not compile whole, the region between its @lc code= marks is taken. Throws
  // CompileError, or std::runtime_error if it is not clear what to judge.
  Submission(const fs::path& file, const TargetChooser& choose, CompileOptions options);

  const Target& target() const { return target_; }
  const std::shared_ptr<const Contract>& contract() const { return contract_; }

  // A debug build answers `debug_input`. The program lasts as long as this does.
  Program link(std::string_view debug_input = "") const;

  Program rebuilt_without_sanitizers() const;

 private:
  void compile(const Builder& builder, const TargetChooser& choose);

  Cache cache_;
  CompileOptions options_;
  Source source_;
  Target target_;
  CallStub stub_;
  ObjectFile object_;
  std::shared_ptr<const Contract> contract_;
};

}  // namespace wsjudge
