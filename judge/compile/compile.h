// From the user's file to a program that the engine can run: preprocess, compile, link.
#pragma once

#include "judge/compile/compile_error.h"
#include "judge/compile/outline.h"
#include "judge/compile/toolchain.h"
#include "judge/compile/warnings.h"

namespace wsjudge {

struct CompileOptions {
  BuildStyle style;
  double seconds = 30;  // For the compiler, on the solution.

  // If it is set, what it makes of UsersCode::listing is compiled in the place of the source.
  std::function<std::string(const std::string& listing)> instrument;

  std::string debug_input;  // A debug build runs by itself, and prints its answer to this.
};

// The code that joins a solution to the driver.
struct CallStub {
  Arguments headers;  // They come before the user's code, out of reach of its macros.
  std::string code;   // It follows the user's code.
};

struct Program {
  std::shared_ptr<const Cache> cache;  // Its scratch folder holds the executable.
  fs::path executable;
  std::string object_code;  // Of the solution alone.
  Sources sources;
  bool sanitized = false;
  std::string compiler;  // Its description.
  std::vector<Warning> warnings;
};

// It holds the runtime in the cache, so it should not outlive the build. Each step may throw
// CompileError.
class Builder {
 public:
  // Runs the preprocessor.
  Builder(const Source& source, CompileOptions options);

  const Sources& sources() const { return sources_; }
  const Outline& outline() const { return outline_; }  // Of the user's own code.

  // Compiles the source with no stub after it, to see whether it has errors of its own.
  void check() const { compile({}, cache_->scratch() / "unit.o"); }

  Program build(const CallStub& stub) const;

 private:
  Finished await(Child&& compiler) const;
  Finished run_compiler(const std::string& code, const Arguments& arguments) const;
  std::string whole_code(const CallStub& stub) const;
  std::string compile(const CallStub& stub, const fs::path& object) const;
  void require_success(const Finished& step) const;

  CompileOptions options_;
  std::shared_ptr<const Cache> cache_ = std::make_shared<Cache>(Cache::default_folder());
  Toolchain toolchain_;
  Sources sources_;
  std::string code_;          // What is compiled: the source, or its instrumented form.
  std::string preprocessed_;  // It differs whenever a header that the source reads does.
  Outline outline_;
};

}  // namespace wsjudge
