#include "judge/compile/compile.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "judge/compile/diagnostics.h"
#include "judge/compile/source.h"
#include "judge/compile/toolchain.h"
#include "judge/process/text.h"

namespace wsjudge {
namespace {

constexpr double kRuntimeSeconds = 120;

std::string include_line(const std::string& path) { return "#include \"" + path + "\"\n"; }

// What all solutions share under one compiler and its flags: the precompiled prelude and the
// driver's object file.
std::vector<fs::path> build_runtime(const Toolchain& toolchain, const Harness& harness,
                                    const fs::path& folder) {
  const std::string standard = toolchain.newest_standard();
  write_file(folder / "standard", standard);
  write_file(folder / "prelude.h",
             include_line("judge/driver/prelude.h") + include_line(harness.header));
  write_file(folder / "driver.cc",
             include_line("judge/driver/driver.cc") + include_line("judge/driver/crashes.cc") +
                 include_line("judge/driver/prints.cc") + include_line(harness.source));

  const auto start = [&](const char* language, const char* source, const std::string& product) {
    return toolchain.start(standard, {"-x", language, "-c", folder / source, "-o", folder / product,
                                      "-MD", "-MT", "rule", "-MF", folder / (product + ".rule")});
  };
  std::array<Child, 2> compilers = {start("c++-header", "prelude.h", "prelude.h.gch"),
                                    start("c++", "driver.cc", "driver.o")};
  for (Child& compiler : compilers) {
    const Finished compiled = finish(std::move(compiler), kRuntimeSeconds);
    if (compiled.ok()) continue;
    throw std::runtime_error(
        "the compiler cannot build the judge's driver; check CXX and CXXFLAGS\n" +
        (compiled.ending ? first_errors(compiled.output) : "it did not finish"));
  }

  std::vector<fs::path> inputs;
  for (const char* rule : {"prelude.h.gch.rule", "driver.o.rule"}) {
    for (const fs::path& file : prerequisites(read_file(folder / rule))) {
      if (file.parent_path() != folder && fs::exists(file)) inputs.push_back(file);
    }
  }
  std::sort(inputs.begin(), inputs.end());
  inputs.erase(std::unique(inputs.begin(), inputs.end()), inputs.end());
  return inputs;
}

std::string class_to_call(const std::string& source, const std::string& name) {
  const std::vector<std::string> classes = solution_classes(source);
  if (classes.empty()) return "struct Solution";  // Finds one in a header, or declares one.
  if (classes.size() == 1) return classes[0];
  if (std::count(classes.begin(), classes.end(), "::Solution") != 0) return "::Solution";
  throw CompileError(two_classes_sentence(name));
}

std::vector<fs::path> build_solution(const Toolchain& toolchain, const Harness& harness,
                                     const CompileOptions& options, const std::string& source,
                                     const fs::path& runtime, const fs::path& folder) {
  const std::string name = options.solution.string();
  // The odd name keeps `#include "solution.cpp"` from finding this copy.
  const fs::path unit = folder / "wsjudge-unit.cc";
  write_file(unit, line_directive(name) + source + "\n\n" + line_directive(kTrailerName) +
                       harness.trailer(class_to_call(source, name)));

  const auto attempt = [&](const fs::path& prelude) {
    // The user's code is linked last, so that its huge arrays push nothing else out of reach.
    Words arguments = {"-include",
                       prelude,
                       "-iquote",
                       fs::absolute(options.solution).parent_path(),
                       "-Winvalid-pch",
                       "-MMD",
                       "-MT",
                       "rule",
                       "-MF",
                       folder / "rule",
                       runtime / "driver.o",
                       unit,
                       "-o",
                       folder / "program"};
    for (const std::string& flag : Toolchain::link_flags()) arguments.push_back(flag);
    Finished compiled =
        finish(toolchain.start(read_file(runtime / "standard"), arguments), options.seconds);
    if (compiled.ending) return compiled;
    throw CompileError(fmt::format("{}: the compiler did not finish within its time limit of {} s",
                                   name, options.seconds));
  };
  Finished compiled = attempt(runtime / "prelude.h");
  // A whole program may have a global `count` or `y1`, which is fine until the prelude comes first.
  if (!compiled.ok() && contains(source, "include") && names_clash(compiled.output)) {
    Finished alone = attempt(options.kit / harness.header);
    if (alone.ok() || !names_missing(alone.output)) compiled = std::move(alone);
  }
  if (!compiled.ok()) {
    if (contains(compiled.output, "cannot find") && contains(compiled.output, "san")) {
      throw std::runtime_error("the compiler's sanitizer libraries are not installed\n" +
                               first_errors(compiled.output));
    }
    throw CompileError(explain_errors(compiled.output, name, harness.no_entry));
  }

  std::vector<fs::path> headers = prerequisites(read_file(folder / "rule"));
  std::erase_if(headers, [&](const fs::path& file) {
    return file.parent_path() == folder || file.parent_path() == runtime || !fs::exists(file);
  });
  fs::remove(unit);
  return headers;
}

}  // namespace

Program compile(const Cache& cache, const Harness& harness, const CompileOptions& options) {
  const std::string source = clean_source(read_file(options.solution));
  const Toolchain toolchain(options.kit, cache.scratch(), options.sanitize);
  const std::string runtime_key = toolchain.identity() + harness.trailer("");

  const CacheEntry runtime = cache.obtain(runtime_key, [&](const fs::path& folder) {
    options.on_step("precompiling the standard library, once for this compiler");
    return build_runtime(toolchain, harness, folder);
  });
  const std::string key =
      fmt::format("{}\n{}\n{}\n{}\n{}", runtime_key, file_stamp(runtime.folder / "manifest"),
                  fs::current_path().string(), options.solution.string(), source);
  const CacheEntry built = cache.obtain(key, [&](const fs::path& folder) {
    options.on_step("compiling " + options.solution.string());
    return build_solution(toolchain, harness, options, source, runtime.folder, folder);
  });

  // A copy of its own lets this judge run on while another rebuilds or evicts the entry.
  const fs::path executable = cache.scratch() / "solution";
  fs::copy_file(built.folder / "program", executable, fs::copy_options::overwrite_existing);
  return {executable, options.solution, built.inputs, options.sanitize};
}

}  // namespace wsjudge
