#include "judge/compile/toolchain.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "judge/base/terminal.h"
#include "judge/base/text.h"
#include "judge/compile/compile_error.h"

namespace wsjudge {
namespace {

constexpr double kRuntimeSeconds = 300;

Arguments flags_for(const Abilities& abilities, BuildStyle style) {
  Arguments flags = {"-pipe", "-pthread", "-fdiagnostics-color=never",
                     // warnings.cc picks from these.
                     "-Wall", "-Wshadow", "-Wempty-body", "-Wvla", "-Wpointer-arith",
                     // An index out of range aborts instead of reading a neighbour.
                     "-D_GLIBCXX_ASSERTIONS",
                     // It would rename printf, as hooks.h does.
                     "-U_FORTIFY_SOURCE", "-iquote", kit_folder(), "-I",
                     kit_folder() / "judge/driver/include"};
  flags += abilities.flags;

  // Only libc++'s debug mode says which check failed, but it slows some algorithms down.
  flags.push_back(fmt::format("-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_{}",
                              style.sanitized || style.debug ? "DEBUG" : "FAST"));

  if (style.sanitized) {
    flags += {"-fsanitize=address,undefined,float-cast-overflow", "-fno-omit-frame-pointer",
              "-DWSJUDGE_SANITIZED"};
    flags += abilities.pattern_flags;
  }
  if (style.sanitized || (!style.debug && !abilities.index_flags.empty())) {
    flags += abilities.index_flags;
    flags += {"-fno-sanitize-recover=all"};
  }

  // With a stack protector, a debugger stops in a short function before its arguments are stored.
  if (style.debug) return flags + Arguments{"-O0", "-g", "-fno-stack-protector", "-DWSJUDGE_DEBUG"};

  // -O1 is sooner built than -O2, and hides fewer faults.
  return flags + Arguments{style.sanitized ? "-O1" : "-O2", "-gdwarf-4", "-g1"};
}

Arguments driver_files(BuildStyle style) {
  if (style.debug) return {"driver/assertions.cc", "driver/entry.cc", "driver/debug_driver.cc"};
  return {"driver/assertions.cc",    "driver/entry.cc",  "base/system_linux.cc",
          "base/system_macos.cc",    "driver/bounds.cc", "driver/crashes.cc",
          "driver/driver.cc",        "driver/meters.cc", "driver/prints.cc",
          "trace/recorder/writer.cc"};
}

}  // namespace

Toolchain::Toolchain(const Cache& cache, BuildStyle wanted)
    : compiler(Compiler::choose(cache)),
      sanitizer_trouble(wanted.sanitized ? compiler.sanitizer_trouble() : ""),
      style{wanted.sanitized && sanitizer_trouble.empty(), wanted.debug},
      flags_(flags_for(compiler.abilities(), style)) {
  const std::string key =
      fmt::format("runtime\n{}{}", compiler.identity(), fmt::join(flags_, "\n"));
  runtime_ = cache.obtain(key, [&](const fs::path& folder) { return build_runtime(folder); });
}

Child Toolchain::start(const Arguments& arguments) const {
  // $CXXFLAGS may not overrule these. Optimising at link time would move start.o's constructor.
  return compiler.start(flags_, Arguments{"-Wno-error", "-fno-lto"} + arguments);
}

Child Toolchain::start_link(const fs::path& object, const fs::path& program) const {
  // The user's data comes last, so that its huge arrays push nothing else out of reach.
  const Arguments files = {"-o", program, runtime_.folder / "driver.o", object,
                           runtime_.folder / "start.o"};
  if (style.sanitized) return start(compiler.abilities().shared_runtime_flags + files);
  return compiler.start({"-pthread"}, files);  // The index checks must not bring their runtime.
}

Cache::Inputs Toolchain::build_runtime(const fs::path& folder) const {
  show_progress("precompiling the standard library, once for this compiler");
  const fs::path prelude = folder / "prelude.h";
  write_file(prelude, include_lines({"driver/hooks.h", "driver/entry.h", "driver/prelude.h"}));
  write_file(folder / "driver.cc", include_lines(driver_files(style)));
  write_file(folder / "start.cc", include_lines({"driver/start.cc"}));

  // -H lists each file that is included, after a dot for each level.
  Cache::Inputs inputs;
  const auto await_part = [&](Child&& part) {
    const Finished compiled = await_compiler(std::move(part), kRuntimeSeconds);
    if (!compiled.ok()) {
      throw std::runtime_error(
          "the compiler cannot build the judge's driver; check CXX and CXXFLAGS\n" +
          (compiled.exit_status ? explain_errors(compiled.output, {}) : "it did not finish"));
    }
    for (const std::string_view line : lines_of(compiled.output)) {
      if (line.starts_with('.')) inputs.emplace(line.substr(line.find(' ') + 1));
    }
  };

  // The driver runs for every case, so it does without UBSan. It keeps AddressSanitizer, as libc++
  // wants all code that shares a container to have it, or none.
  Arguments driver_flags = {"-c", "-w", "-H"};
  if (style.sanitized) driver_flags += {"-fno-sanitize=all", "-fsanitize=address"};

  Child precompiler =
      start({"-c", "-H", "-x", "c++-header", prelude, "-o", folder / "prelude.h.gch"});
  for (const std::string part : {folder / "driver", folder / "start"})
    await_part(start(driver_flags + Arguments{part + ".cc", "-o", part + ".o"}));
  await_part(start({"-E", "-dM", "-w", "-x", "c++", prelude, "-o", folder / "macros.h"}));
  await_part(std::move(precompiler));
  return inputs;
}

std::string include_lines(const Arguments& files) {
  std::string lines;
  for (const std::string& file : files) lines += "#include \"judge/" + file + "\"\n";
  return lines;
}

}  // namespace wsjudge
