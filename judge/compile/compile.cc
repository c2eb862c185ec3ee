#include "judge/compile/compile.h"

#include <fmt/format.h>

#include <algorithm>

#include "judge/base/text.h"
#include "judge/compile/diagnostics.h"
#include "judge/compile/toolchain.h"
#include "judge/compile/unit.h"

namespace wsjudge {
namespace {

constexpr const char* kRegionNote =
    ": the file does not compile whole, so only the region between its @lc code= marks is judged.";
constexpr const char* kPrecompiling = "precompiling the standard library, once for this compiler";
constexpr const char* kNoSanitizers =
    "The compiler has no sanitizers, so memory faults and undefined behaviour are not checked.";

// Throws CompileError at a missing return.
std::vector<Warning> review(const CompiledUnit& unit, const Source& source) {
  const std::optional<Finished>& second = unit.second_opinion;
  const bool clang_accepts = second && second->ok();
  const std::string& verdict = clang_accepts ? second->output : unit.compiled.output;
  if (const std::optional<std::string> error = missing_return(verdict, source)) {
    throw CompileError(*error);
  }
  std::vector<Warning> warnings;
  if (second) warnings = clang_refusals(second->output, source);
  const bool clang_has_spoken = clang_accepts || !warnings.empty();
  for (Warning& warning : likely_bugs(unit.compiled.output, source)) {
    if (!warning.on_pass || !clang_has_spoken) warnings.push_back(std::move(warning));
  }
  return warnings;
}

// One solution's build, and the cache entries that it stands on.
class Builder {
 public:
  Builder(const Cache& cache, const Harness& harness, const Source& source,
          const CompileOptions& options, const Compiler& compiler)
      : cache_(cache),
        harness_(harness),
        source_(source),
        options_(options),
        checked_(options.checked && compiler.has_sanitizers()),
        toolchain_(compiler, {checked_, options.only_input.has_value()}, options.kit),
        runtime_(cache.obtain(toolchain_.identity(),
                              [&](const fs::path& folder) {
                                options.on_step(kPrecompiling);
                                return toolchain_.build_runtime(folder);
                              })),
        harness_entry_(
            cache.obtain(toolchain_.identity() + harness.source, [&](const fs::path& folder) {
              return toolchain_.build_harness(harness.source, folder);
            })) {
    if (!options.second_opinion || compiler.is_clang()) return;
    if (std::optional<Compiler> clang = Compiler::modern(cache); clang && clang->is_clang()) {
      second_.emplace(std::move(*clang), Style{.checked = false}, options.kit);
    }
  }

  Program build() const {
    const CacheEntry built =
        cache_.obtain(key(), [&](const fs::path& folder) { return build_in(folder); });
    // A copy of its own lets this judge run on while another rebuilds or evicts the entry.
    Program program = {.executable = cache_.scratch() / built.folder.filename(),
                       .source = source_.file,
                       .headers = built.inputs,
                       .checked = checked_,
                       .compiler = toolchain_.compiler().description(),
                       .warnings = read_warnings(built.folder / "warnings")};
    fs::copy_file(built.folder / "program", program.executable,
                  fs::copy_options::overwrite_existing);
    std::erase_if(program.headers, [&](const fs::path& file) { return is_kits(file); });
    if (options_.checked && !checked_) program.warnings.push_back({kNoSanitizers, true});
    return program;
  }

 private:
  // `held` keeps its whole prelude in the cache for as long as that is in use.
  Workshop workshop(const Toolchain& toolchain, std::optional<CacheEntry>& held) const {
    const auto prelude = [this, &toolchain, &held](Prelude kind) {
      if (kind == Prelude::kCommon) return runtime_.folder / "prelude.h";
      if (!held) {
        held = cache_.obtain("whole\n" + toolchain.identity(), [&](const fs::path& folder) {
          options_.on_step(kPrecompiling);
          return toolchain.build_whole_prelude(folder);
        });
        options_.on_step("compiling " + source_.file.string());
      }
      return held->folder / "prelude.h";
    };
    return {&toolchain, prelude};
  }

  bool is_kits(const fs::path& header) const {
    const std::string folder = (options_.kit / harness_.header).parent_path();
    return header.string().starts_with(folder) ||
           header.string().starts_with((options_.kit / "judge/driver").string());
  }

  std::string key() const {
    const bool has_relative_paths = source_.file.is_relative() || Compiler::has_users_flags();
    std::string key = has_relative_paths ? fs::current_path().string() : "";
    for (const std::string& part :
         {toolchain_.identity(), second_ ? second_->identity() : "",
          file_stamp(runtime_.folder / "manifest"), file_stamp(harness_entry_.folder / "manifest"),
          source_.file.string(), harness_.trailer("Solution"),
          string_literal(options_.only_input.value_or("")), source_.text}) {
      key += part + '\n';
    }
    return key;
  }

  [[noreturn]] void refuse(const std::string& output, bool is_marked_region) const {
    const std::string name = source_.file.string();
    const std::string errors =
        explain_errors(output, name, lines_of(source_.text).size(), harness_.no_entry);
    throw CompileError(is_marked_region ? errors + '\n' + name + kRegionNote : errors);
  }

  Built build_in(const fs::path& folder) const {
    std::optional<CacheEntry> whole_prelude;
    std::optional<CacheEntry> second_prelude;
    std::optional<Workshop> second;
    if (second_) second = workshop(*second_, second_prelude);
    options_.on_step("compiling " + source_.file.string());
    const Unit unit(harness_, source_, options_, workshop(toolchain_, whole_prelude), second,
                    folder);
    const CompiledUnit result = unit.compile();
    if (!result.compiled.ok()) refuse(result.compiled.output, result.is_marked_region);

    Built built;
    std::vector<Source> sources = {source_};
    for (const fs::path& file : files_read(unit.object())) {
      const bool is_in_cache = file.parent_path().parent_path() == folder.parent_path();
      if (is_in_cache) continue;
      built.inputs.push_back(file);
      if (!is_kits(file)) sources.push_back(read_source(file));
    }
    std::vector<Warning> warnings;
    if (result.is_marked_region) warnings.push_back({source_.file.string() + kRegionNote, true});
    for (const Source& source : sources) {
      for (Warning& warning : review(result, source)) warnings.push_back(std::move(warning));
      // No list of the files that were read tells when a header that was looked for appears.
      if (contains(source.text, "__has_include")) built.reusable = false;
    }
    write_warnings(folder / "warnings", warnings);
    const Finished linked = link(unit, folder);
    if (!linked.ok()) refuse(linked.output, result.is_marked_region);
    return built;
  }

  Finished link(const Unit& unit, const fs::path& folder) const {
    Words words = {runtime_.folder / "driver.o", harness_entry_.folder / "harness.o"};
    if (options_.only_input) {
      words.push_back(folder / "input.cc");
      write_file(words.back(),
                 fmt::format("extern const char wsjudge_input[] = {};\n"
                             "extern const decltype(sizeof 0) wsjudge_input_size = {};\n",
                             string_literal(*options_.only_input), options_.only_input->size()));
    }
    // The user's data comes last, so that its huge arrays push nothing else out of reach.
    words.insert(words.end(),
                 {unit.object(), runtime_.folder / "start.o", "-o", folder / "program"});

    // gold takes a third of ld's time, but it does not suit every compiler.
    if (!find_program("ld.gold").empty()) {
      Words with_gold = words;
      with_gold.emplace_back("-fuse-ld=gold");
      Finished linked = finish(toolchain_.start_link(with_gold), options_.seconds);
      if (linked.ok()) return linked;
    }
    Finished linked = unit.await(toolchain_.start_link(words));
    if (!linked.ok() && contains(linked.output, "cannot find")) {
      throw std::runtime_error("a library of the compiler's is missing\n" +
                               first_errors(linked.output));
    }
    return linked;
  }

  const Cache& cache_;
  const Harness& harness_;
  const Source& source_;
  const CompileOptions& options_;
  bool checked_;
  Toolchain toolchain_;
  CacheEntry runtime_, harness_entry_;
  std::optional<Toolchain> second_;
};

}  // namespace

Program compile(const Cache& cache, const Harness& harness, const Source& source,
                const CompileOptions& options) {
  const auto build_with = [&](const Compiler& compiler) {
    return Builder(cache, harness, source, options, compiler).build();
  };
  const Compiler usual = Compiler::usual(cache);
  if (usual.takes_explicit_this()) return build_with(usual);
  const bool needs_modern = has_explicit_this(source.text);
  try {
    // With no other compiler it is worth a try: the lambda may stand inside an #if.
    if (!needs_modern || !Compiler::modern(cache)) return build_with(usual);
  } catch (const CompileError& error) {
    // Where it stands in a header, only an error's excerpt shows it.
    if (!needs_modern && !has_explicit_this(error.what())) throw;
  }
  if (const std::optional<Compiler> modern = Compiler::modern(cache)) return build_with(*modern);
  throw std::runtime_error(fmt::format(
      "{}: LeetCode takes `this auto&&` but {} does not, so install clang 18 or g++ 14 or later "
      "(on Debian, clang-19 with libclang-rt-19-dev) and leave CXX unset.",
      source.file.string(), usual.description()));
}

}  // namespace wsjudge
