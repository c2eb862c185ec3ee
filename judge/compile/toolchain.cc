#include "judge/compile/toolchain.h"

#include <algorithm>
#include <set>
#include <stdexcept>

#include "judge/base/text.h"
#include "judge/compile/diagnostics.h"

namespace wsjudge {
namespace {

constexpr double kRuntimeSeconds = 300;

void append(Words& words, const Words& more) {
  words.insert(words.end(), more.begin(), more.end());
}

Words flags_for(const Compiler& compiler, Style style, const fs::path& kit) {
  Words flags = {"-pipe", "-pthread", "-fdiagnostics-color=never",
                 // warnings.cc picks from these.
                 "-Wall", "-Wshadow", "-Wempty-body", "-Wvla", "-Wpointer-arith",
                 // An index out of range aborts instead of reading a neighbour.
                 "-D_GLIBCXX_ASSERTIONS",
                 // It would rename printf, as hooks.h does.
                 "-U_FORTIFY_SOURCE", "-iquote", kit, "-I", kit / "judge/driver/include"};
  append(flags, compiler.language_flags());
  // Only libc++'s debug mode says which check failed, but it slows some algorithms down.
  flags.push_back(std::string("-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_") +
                  (style.checked || style.alone ? "DEBUG" : "FAST"));
  if (style.checked) {
    append(flags, {"-fsanitize=address,undefined,float-cast-overflow", "-fno-omit-frame-pointer",
                   "-DWSJUDGE_SANITIZED"});
    append(flags, compiler.pattern_flags());
  }
  if (style.checked || (!style.alone && !compiler.index_flags().empty())) {
    append(flags, compiler.index_flags());
    flags.emplace_back("-fno-sanitize-recover=all");
  }
  if (style.alone) {
    append(flags, {"-O0", "-g", "-DWSJUDGE_ALONE"});
  } else if (style.checked) {
    append(flags, {"-O1", "-gdwarf-4", "-g1"});  // Sooner built than -O2, and hides fewer faults.
  } else {
    flags.emplace_back("-O2");
  }
  return flags;
}

std::string driver_source(Style style) {
  if (style.alone) return include_line("judge/driver/alone.cc");
  std::string source;
  for (const std::string part :
       {"base/system_linux", "base/system_macos", "driver/checks", "driver/crashes",
        "driver/driver", "driver/meters", "driver/prints"}) {
    source += include_line("judge/" + part + ".cc");
  }
  return source;
}

// Waits for a unit of the judge's own, and adds the files that it read.
void await_own_unit(Child&& compiler, const fs::path& product, Built& built) {
  const Finished compiled = finish(std::move(compiler), kRuntimeSeconds);
  require_sound_machine(compiled);
  if (!compiled.ok()) {
    throw std::runtime_error(
        "the compiler cannot build the judge's driver; check CXX and CXXFLAGS\n" +
        (compiled.ending ? first_errors(compiled.output) : "it did not finish"));
  }
  std::set<fs::path> inputs(built.inputs.begin(), built.inputs.end());
  for (const fs::path& file : files_read(product)) {
    if (file.parent_path() != product.parent_path()) inputs.insert(file);
  }
  built.inputs.assign(inputs.begin(), inputs.end());
}

}  // namespace

Toolchain::Toolchain(Compiler compiler, Style style, fs::path kit)
    : compiler_(std::move(compiler)),
      style_(style),
      kit_(std::move(kit)),
      flags_(flags_for(compiler_, style_, kit_)) {}

std::string Toolchain::identity() const {
  std::string identity = compiler_.identity();
  for (const std::string& flag : flags_) identity += '\n' + flag;
  return identity;
}

Child Toolchain::start(const Words& arguments) const {
  // $CXXFLAGS may not overrule these. Optimising at link time would move start.o's constructor.
  Words fixed = {"-Wno-error", "-fno-lto"};
  append(fixed, arguments);
  return compiler_.start(flags_, fixed);
}

Child Toolchain::start_link(const Words& arguments) const {
  if (style_.checked) return start(arguments);
  return compiler_.start({"-pthread"},
                         arguments);  // The index checks must not bring their runtime.
}

Child Toolchain::start_unit(Words arguments, const fs::path& product) const {
  append(arguments, {"-c", "-o", product, "-MT", "rule", "-MF", product.string() + ".rule"});
  return start(arguments);
}

// The driver runs for every case, so it does without UBSan. It keeps AddressSanitizer, as libc++
// wants all code that shares a container to have it, or none.
Child Toolchain::start_own_unit(const fs::path& source, const fs::path& product) const {
  Words arguments = {"-MD", "-w", source};
  if (style_.checked) append(arguments, {"-fno-sanitize=all", "-fsanitize=address"});
  return start_unit(arguments, product);
}

Built Toolchain::build_prelude(const std::string& header, const fs::path& folder,
                               const std::function<void(Built&)>& meanwhile) const {
  write_file(folder / "prelude.h", include_line("judge/driver/hooks.h") + include_line(header));
  Built built;
  if (style_.alone) {  // Too seldom used to be worth a precompiled header's space.
    meanwhile(built);
    return built;
  }
  const fs::path precompiled = folder / "prelude.h.gch";
  Child compiler = start_unit({"-MD", "-x", "c++-header", folder / "prelude.h"}, precompiled);
  meanwhile(built);
  await_own_unit(std::move(compiler), precompiled, built);
  return built;
}

Built Toolchain::build_whole_prelude(const fs::path& folder) const {
  return build_prelude("judge/driver/prelude.h", folder, [](Built& /*built*/) {});
}

Built Toolchain::build_runtime(const fs::path& folder) const {
  write_file(folder / "driver.cc", driver_source(style_));
  return build_prelude("judge/driver/common_prelude.h", folder, [&](Built& built) {
    for (const fs::path& source : {folder / "driver.cc", kit_ / "judge/driver/start.cc"}) {
      const fs::path product = folder / source.filename().replace_extension(".o");
      await_own_unit(start_own_unit(source, product), product, built);
    }
  });
}

Built Toolchain::build_harness(const std::string& source, const fs::path& folder) const {
  const fs::path product = folder / "harness.o";
  Built built;
  await_own_unit(start_own_unit(kit_ / source, product), product, built);
  return built;
}

// They stand in a make rule, as -MD writes it.
std::vector<fs::path> files_read(const fs::path& product) {
  const std::string text = read_file(product.string() + ".rule");
  const std::string_view rule = text;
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

std::string include_line(const std::string& path) { return "#include \"" + path + "\"\n"; }

}  // namespace wsjudge
