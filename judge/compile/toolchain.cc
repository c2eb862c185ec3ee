#include "judge/compile/toolchain.h"

#include <algorithm>
#include <set>
#include <stdexcept>

#include "judge/base/text.h"
#include "judge/compile/diagnostics.h"

namespace wsjudge {
namespace {

constexpr double kRuntimeSeconds = 300;

void append(Arguments& words, const Arguments& more) {
  words.insert(words.end(), more.begin(), more.end());
}

Arguments flags_for(const Compiler& compiler, BuildStyle style, const fs::path& kit) {
  Arguments flags = {"-pipe", "-pthread", "-fdiagnostics-color=never",
                     // warnings.cc picks from these.
                     "-Wall", "-Wshadow", "-Wempty-body", "-Wvla", "-Wpointer-arith",
                     // An index out of range aborts instead of reading a neighbour.
                     "-D_GLIBCXX_ASSERTIONS",
                     // It would rename printf, as hooks.h does.
                     "-U_FORTIFY_SOURCE", "-iquote", kit, "-I", kit / "judge/driver/include"};
  append(flags, compiler.language_flags());
  append(flags, compiler.diagnosis_flags());
  // Only libc++'s debug mode says which check failed, but it slows some algorithms down.
  flags.push_back(std::string("-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_") +
                  (style.sanitized || style.debug ? "DEBUG" : "FAST"));
  if (style.sanitized) {
    append(flags, {"-fsanitize=address,undefined,float-cast-overflow", "-fno-omit-frame-pointer",
                   "-DWSJUDGE_SANITIZED"});
    append(flags, compiler.pattern_flags());
  }
  if (style.sanitized || (!style.debug && !compiler.index_flags().empty())) {
    append(flags, compiler.index_flags());
    flags.emplace_back("-fno-sanitize-recover=all");
  }
  if (style.debug) {
    // With a stack protector, a debugger stops in a short function before its arguments are stored.
    append(flags, {"-O0", "-g", "-fno-stack-protector", "-DWSJUDGE_DEBUG"});
  } else if (style.sanitized) {
    append(flags, {"-O1", "-gdwarf-4", "-g1"});  // Sooner built than -O2, and hides fewer faults.
  } else {
    append(flags, {"-O2", "-gdwarf-4", "-g1"});
  }
  return flags;
}

std::string driver_source(BuildStyle style) {
  std::string source =
      include_line("judge/driver/assertions.cc") + include_line("judge/driver/entry.cc");
  if (style.debug) return source + include_line("judge/driver/debug_driver.cc");
  for (const std::string part :
       {"base/system_linux", "base/system_macos", "driver/bounds", "driver/crashes",
        "driver/driver", "driver/meters", "driver/prints", "trace/recorder/writer"}) {
    source += include_line("judge/" + part + ".cc");
  }
  return source;
}

// The files of a make rule, as -MD writes it.
std::vector<fs::path> prerequisites_in(std::string_view rule) {
  std::vector<fs::path> files;
  std::string name;
  for (std::size_t i = rule.find(':') + 1; i <= rule.size(); ++i) {
    const std::string_view next = rule.substr(i, 2);
    if (next == "\\ " || next == "\\\t" || next == "\\#" || next == "$$") {
      ++i;
      name += rule[i];
    } else if (!trimmed(next.substr(0, 1)).empty() && next != "\\\n") {
      name += rule[i];
    } else if (!name.empty()) {
      if (fs::exists(name)) files.emplace_back(name);
      name.clear();
    }
  }
  return files;
}

void await_runtime(Child&& compiler) {
  const Finished compiled = finish(std::move(compiler), kRuntimeSeconds);
  require_sound_machine(compiled);
  if (compiled.ok()) return;
  throw std::runtime_error(
      "the compiler cannot build the judge's driver; check CXX and CXXFLAGS\n" +
      (compiled.exit_status ? first_errors(compiled.output) : "it did not finish"));
}

}  // namespace

Toolchain::Toolchain(const Cache& cache, Compiler compiler, BuildStyle style, const fs::path& kit,
                     const std::function<void(const std::string&)>& on_step)
    : compiler_(std::move(compiler)), style_(style), flags_(flags_for(compiler_, style, kit)) {
  runtime_ = cache.obtain("runtime\n" + flags_identity(), [&](const fs::path& folder) {
    on_step("precompiling the standard library, once for this compiler");
    return build_runtime(folder, kit);
  });
}

std::string Toolchain::flags_identity() const {
  std::string identity = compiler_.identity();
  for (const std::string& flag : flags_) identity += '\n' + flag;
  return identity;
}

std::string Toolchain::identity() const {
  return flags_identity() + '\n' + file_stamp(runtime_.folder / "manifest");
}

Child Toolchain::start(const Arguments& arguments) const {
  // $CXXFLAGS may not overrule these. Optimising at link time would move start.o's constructor.
  Arguments fixed = {"-Wno-error", "-fno-lto"};
  append(fixed, arguments);
  return compiler_.start(flags_, fixed);
}

Child Toolchain::start_link(const Arguments& arguments) const {
  if (style_.sanitized) {
    Arguments with_runtime = compiler_.shared_runtime_flags();
    append(with_runtime, arguments);
    return start(with_runtime);
  }
  // The index checks must not bring their runtime.
  return compiler_.start({"-pthread"}, arguments);
}

std::vector<fs::path> Toolchain::build_runtime(const fs::path& folder, const fs::path& kit) const {
  const auto start_part = [&](Arguments arguments, const std::string& product) {
    append(arguments,
           {"-o", folder / product, "-MD", "-MT", "rule", "-MF", folder / (product + ".rule")});
    return start(arguments);
  };
  const fs::path prelude = folder / "prelude.h";
  write_file(prelude, include_line("judge/driver/hooks.h") + include_line("judge/driver/entry.h") +
                          include_line("judge/driver/prelude.h"));
  write_file(folder / "driver.cc", driver_source(style_));
  // The driver runs for every case, so it does without UBSan. It keeps AddressSanitizer, as libc++
  // wants all code that shares a container to have it, or none.
  const auto driver_part = [&](const fs::path& source) {
    Arguments arguments = {"-c", "-w", source};
    if (style_.sanitized) append(arguments, {"-fno-sanitize=all", "-fsanitize=address"});
    return arguments;
  };

  Child precompiler = start_part({"-c", "-x", "c++-header", prelude}, "prelude.h.gch");
  await_runtime(start_part(driver_part(folder / "driver.cc"), "driver.o"));
  await_runtime(start_part(driver_part(kit / "judge/driver/start.cc"), "start.o"));
  await_runtime(start_part({"-E", "-dM", "-w", "-x", "c++", prelude}, "macros.h"));
  await_runtime(std::move(precompiler));

  std::set<fs::path> inputs;
  for (const fs::path& rule : fs::directory_iterator(folder)) {
    if (rule.extension() != ".rule") continue;
    for (const fs::path& file : prerequisites_in(read_file(rule))) {
      if (file.parent_path() != folder) inputs.insert(file);
    }
  }
  return {inputs.begin(), inputs.end()};
}

std::string include_line(const std::string& path) { return "#include \"" + path + "\"\n"; }

}  // namespace wsjudge
