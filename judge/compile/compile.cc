#include "judge/compile/compile.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "judge/base/text.h"
#include "judge/compile/diagnostics.h"
#include "judge/compile/source.h"
#include "judge/compile/toolchain.h"

namespace wsjudge {
namespace {

constexpr double kRuntimeSeconds = 120;

std::string include_line(const std::string& path) { return "#include \"" + path + "\"\n"; }

// Compiles one unit to `product`, and lists the files it reads in `product`.rule.
Child start_unit(const Toolchain& toolchain, const fs::path& runtime, Words arguments,
                 const std::string& product) {
  append_words(arguments, read_file(runtime / "dialect"));
  arguments.insert(arguments.end(), {"-c", "-o", product, "-MT", "rule", "-MF", product + ".rule"});
  return toolchain.start(arguments);
}

// What all solutions share under one compiler and its flags: the precompiled prelude and the
// driver's object file.
std::vector<fs::path> build_runtime(const Toolchain& toolchain, const Harness& harness,
                                    const fs::path& folder) {
  write_file(folder / "dialect", toolchain.probe_dialect());
  write_file(folder / "prelude.h",
             include_line("judge/driver/prelude.h") + include_line(harness.header));
  std::string driver = include_line(harness.source);
  for (const std::string part : {"checks", "crashes", "driver", "prints"}) {
    driver += include_line("judge/driver/" + part + ".cc");
  }
  write_file(folder / "driver.cc", driver);

  const auto start = [&](const char* language, const char* source, const char* product) {
    return start_unit(toolchain, folder, {"-MD", "-x", language, folder / source},
                      folder / product);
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
  const fs::path object = folder / "unit.o";
  std::string code = line_directive(name) + source + "\n\n" + line_directive(kTrailerName) +
                     harness.trailer(class_to_call(source, name));

  const auto await = [&](Child&& compiler) {
    Finished finished = finish(std::move(compiler), options.seconds);
    if (finished.ending) return finished;
    throw CompileError(fmt::format("{}: the compiler did not finish within its time limit of {} s",
                                   name, options.seconds));
  };
  const auto attempt = [&](const fs::path& prelude) {
    write_file(unit, code);
    const fs::path home = fs::absolute(options.solution).parent_path();
    return await(start_unit(toolchain, runtime,
                            {"-include", prelude, "-Winvalid-pch", "-iquote", home, "-MMD", unit},
                            object));
  };
  Finished compiled = attempt(runtime / "prelude.h");
  // `void main()` suits some compilers, and is never called here.
  if (!compiled.ok() && contains(compiled.output, "main' must return")) {
    code.insert(0, "#define main wsjudge_unused_main\n");
    compiled = attempt(runtime / "prelude.h");
  }
  // A whole program may have a global `count` or `y1`, which is fine until the prelude comes first.
  if (!compiled.ok() && contains(source, "include") && names_clash(compiled.output)) {
    Finished alone = attempt(options.kit / harness.header);
    if (alone.ok() || !names_missing(alone.output)) compiled = std::move(alone);
  }
  if (compiled.ok()) {
    // The user's code is linked last, so that its huge arrays push nothing else out of reach.
    Words link = Toolchain::link_flags();
    link.insert(link.end(), {runtime / "driver.o", object, "-o", folder / "program"});
    compiled = await(toolchain.start(link));
  }
  if (!compiled.ok()) {
    if (contains(compiled.output, "cannot find") && contains(compiled.output, "san")) {
      throw std::runtime_error("the compiler's sanitizer libraries are not installed\n" +
                               first_errors(compiled.output));
    }
    throw CompileError(
        explain_errors(compiled.output, name, lines_of(source).size(), harness.no_entry));
  }

  std::vector<fs::path> headers = prerequisites(read_file(folder / "unit.o.rule"));
  std::erase_if(headers, [&](const fs::path& file) {
    return file.parent_path() == folder || file.parent_path() == runtime || !fs::exists(file);
  });
  fs::remove(unit);
  fs::remove(object);
  return headers;
}

}  // namespace

Program compile(const Cache& cache, const Harness& harness, const CompileOptions& options) {
  const std::string source = clean_source(read_file(options.solution));
  const Toolchain toolchain(options.kit, cache.scratch(), options.sanitize);
  // Another build of the judge may compile differently.
  const std::string runtime_key = toolchain.identity() + file_stamp("/proc/self/exe");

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
