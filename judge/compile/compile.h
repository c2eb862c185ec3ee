// From the user's file to a program that the engine can run: preprocess, compile, link.
#pragma once

#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "judge/compile/cache.h"
#include "judge/compile/outline.h"
#include "judge/compile/source.h"
#include "judge/compile/toolchain.h"
#include "judge/compile/warnings.h"

namespace wsjudge {

struct CompileOptions {
  fs::path kit;
  BuildStyle style;    // A compiler without sanitizers builds without them.
  double seconds = 0;  // For the compiler, on the solution.
  std::function<void(const std::string&)> on_step = [](const std::string&) {};

  // If it is set, what it makes of UsersCode::listing is compiled in the place of the source.
  std::function<std::string(const Source&, const std::string& listing)> instrument;
};

// A solution after the preprocessor.
struct Unit {
  Source source;
  std::string code;               // What is compiled: the source, or its instrumented form.
  std::string preprocessed;       // It differs whenever a header that the source reads does.
  Outline outline;                // Of the user's own code.
  std::vector<fs::path> headers;  // The user's own.
};

// The code that joins a solution to the driver.
struct CallStub {
  std::string header;  // Comes before the user's code, out of reach of its macros. May be empty.
  std::string code;    // Follows it.
};

struct ObjectFile {
  fs::path file;  // In the cache's scratch folder.
  std::string identity;
  fs::path source;
  std::vector<fs::path> headers;  // The user's own.
  std::vector<Warning> warnings;
};

struct Program {
  fs::path executable;  // In the cache's scratch folder.
  fs::path source;
  std::vector<fs::path> headers;  // The user's own.
  bool sanitized = false;
  std::string compiler;  // Its description.
  std::vector<Warning> warnings;
};

// The solution's fault, verdict CE. Any other exception is the judge's or the machine's.
struct CompileError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// It holds the runtime in the cache, so it should not outlive the build. Each step may throw
// CompileError.
class Builder {
 public:
  Builder(const Cache& cache, CompileOptions options);

  Unit preprocess(const Source& source) const;
  ObjectFile compile(const Unit& unit, const CallStub& stub) const;

  // A debug build runs by itself, and prints its answer to `debug_input`.
  Program link(const ObjectFile& object, std::string_view debug_input = "") const;

 private:
  Finished await(Child&& compiler, const fs::path& source) const;
  Finished run_compiler(const Source& source, const std::string& code, const fs::path& folder,
                        Arguments arguments) const;
  std::string run_preprocessor(const Source& source, const fs::path& folder) const;
  std::string preprocessed_text(const Source& source) const;
  Finished compile_object(const Unit& unit, const CallStub& stub, const fs::path& folder) const;
  [[noreturn]] void refuse(const Unit& unit, const std::string& output) const;
  fs::path own_copy(const CacheEntry& entry, const std::string& product) const;

  const Cache& cache_;
  CompileOptions options_;
  Toolchain toolchain_;
};

}  // namespace wsjudge
