#include "judge/compile/compile.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "judge/base/text.h"
#include "judge/compile/compile_error.h"
#include "judge/compile/diagnostics.h"
#include "judge/compile/preprocessed.h"
#include "judge/compile/sanitizers.h"

namespace wsjudge {
namespace {

// The odd name keeps `#include "solution.cpp"` from finding the judge's copy of that file.
constexpr const char* kUnitName = "wsjudge-unit.cc";
constexpr const char* kPreprocessedName = "unit.ii";
constexpr std::size_t kLongFileBytes = 16 << 10;

const std::map<std::string, std::string> kNodeHeaders = {{"ListNode", "judge/driver/list_node.h"},
                                                         {"TreeNode", "judge/driver/tree_node.h"}};

Toolchain toolchain_for(const Cache& cache, const CompileOptions& options) {
  Compiler compiler = Compiler::choose(cache);
  BuildStyle style = options.style;
  style.sanitized = style.sanitized && sanitizer_trouble(cache, compiler).empty();
  return {cache, std::move(compiler), style, options.kit, options.on_step};
}

std::string with_own_name(const Source& source) {
  return line_directive(source.file) + source.text + '\n';
}

// The folder's name differs in each run, and so must be in no key of the cache.
std::string without_scratch_folder(std::string_view preprocessed) {
  std::string text;
  for (const std::string_view line : lines_of(preprocessed)) {
    const bool names_scratch_folder = line.starts_with('#') && contains(line, kUnitName);
    if (!names_scratch_folder) text.append(line) += '\n';
  }
  return text;
}

// The user's text, with all that stands round it but the prelude.
std::string whole_code(const Unit& unit, const CallStub& stub) {
  std::string code = stub.header.empty() ? "" : include_line(stub.header);
  for (const auto& [node, header] : kNodeHeaders) {
    const bool is_wanted = contains(unit.preprocessed, node) && !unit.outline.has_type(node);
    if (is_wanted) code += include_line(header);
  }
  // `void main()` suits some compilers, and is never called here.
  const auto is_void_main = [](const Function& function) {
    return function.full_name() == "main" && function.result == "void";
  };
  if (std::ranges::any_of(unit.outline.functions, is_void_main))
    code += "#define main wsjudge_unused_main\n";
  code += unit.code;
  return stub.code.empty() ? code : code + '\n' + line_directive(kCallStubName) + stub.code;
}

std::vector<Source> sources_of(const Unit& unit) {
  std::vector<Source> sources = {unit.source};
  for (const fs::path& header : unit.headers) sources.push_back(read_source(header));
  return sources;
}

// Throws CompileError at a missing return.
std::vector<Warning> review(const std::string& output, const Unit& unit) {
  std::vector<Warning> warnings;
  for (const Source& source : sources_of(unit)) {
    if (const std::optional<std::string> error = missing_return(output, source))
      throw CompileError(*error);
    for (Warning& warning : likely_bugs(output, source)) warnings.push_back(std::move(warning));
  }
  return warnings;
}

}  // namespace

Builder::Builder(const Cache& cache, CompileOptions options)
    : cache_(cache), options_(std::move(options)), toolchain_(toolchain_for(cache, options_)) {}

Finished Builder::await(Child&& compiler, const fs::path& source) const {
  Finished finished = finish(std::move(compiler), options_.seconds);
  require_sound_machine(finished);
  if (finished.exit_status) return finished;
  throw CompileError(fmt::format("{}: the compiler did not finish within its time limit of {} s",
                                 source.string(), options_.seconds));
}

Finished Builder::run_compiler(const Source& source, const std::string& code,
                               const fs::path& folder, Arguments arguments) const {
  const fs::path file = folder / kUnitName;
  write_file(file, code);
  arguments.insert(arguments.end(), {"-iquote", fs::absolute(source.file).parent_path(), file});
  return await(toolchain_.start(arguments), source.file);
}

std::string Builder::run_preprocessor(const Source& source, const fs::path& folder) const {
  const fs::path output = folder / kPreprocessedName;
  const Finished finished =
      run_compiler(source, with_own_name(source), folder,
                   {"-E", "-dI", "-w", "-include", toolchain_.prelude_macros(), "-o", output});
  if (!finished.ok()) throw CompileError(explain_errors(finished.output, {source}));
  return read_file(output);
}

// Only the preprocessor knows which headers a file would find now, so its output is kept only for
// a file that looks for none.
std::string Builder::preprocessed_text(const Source& source) const {
  const bool may_read_files = contains(source.text, "include") || contains(source.text, "embed");
  if (may_read_files) return run_preprocessor(source, cache_.scratch());
  const std::string key = "preprocessed\n" + toolchain_.identity() +
                          fs::absolute(source.file).string() + with_own_name(source);
  const CacheEntry entry = cache_.obtain(key, [&](const fs::path& folder) {
    return users_code(run_preprocessor(source, folder)).headers;  // $CXXFLAGS may name some.
  });
  return read_file(entry.folder / kPreprocessedName);
}

Unit Builder::preprocess(const Source& source) const {
  const std::string preprocessed = preprocessed_text(source);
  UsersCode code = users_code(preprocessed);
  std::erase(code.headers, toolchain_.prelude_macros());
  Unit unit = {.source = source, .outline = outline_of(code.text), .headers = code.headers};
  unit.preprocessed = without_scratch_folder(preprocessed);
  unit.code = options_.instrument
                  ? options_.instrument(source, without_scratch_folder(code.listing))
                  : with_own_name(source);
  return unit;
}

Finished Builder::compile_object(const Unit& unit, const CallStub& stub,
                                 const fs::path& folder) const {
  Arguments arguments = {"-c", "-o", folder / "unit.o"};
  // With the sanitizers, a long file takes longer to optimise than to run.
  const BuildStyle style = toolchain_.style();
  if (style.sanitized && !style.debug && unit.source.text.size() > kLongFileBytes)
    arguments.emplace_back("-Og");
  const std::string code = whole_code(unit, stub);
  Arguments with_prelude = arguments;
  with_prelude.insert(with_prelude.end(), {"-include", toolchain_.prelude()});
  Finished compiled = run_compiler(unit.source, code, folder, with_prelude);

  // A file that has its own includes may have a global `count` or `y1`, which is fine until the
  // prelude comes first.
  if (!contains(unit.source.text, "include") || !names_clash(compiled.output)) return compiled;
  const std::string needed =
      include_line("judge/driver/hooks.h") + include_line("judge/driver/entry.h");
  Finished by_itself = run_compiler(unit.source, needed + code, folder, arguments);
  return names_missing(by_itself.output) ? compiled : by_itself;
}

void Builder::refuse(const Unit& unit, const std::string& output) const {
  const Compiler& compiler = toolchain_.compiler();
  const std::string name = unit.source.file;
  // Where `this auto` stands in a header, only an error's excerpt shows it.
  const bool lacks_explicit_this =
      !compiler.takes_explicit_this() &&
      (has_explicit_this(unit.source.text) || has_explicit_this(output));
  if (lacks_explicit_this || contains(output, ": sorry, unimplemented: ")) {
    throw std::runtime_error(fmt::format(
        "{}: {} cannot build {}, which LeetCode takes, so install clang 18 or later (on Debian, "
        "clang-19 with libclang-rt-19-dev) and leave CXX unset.",
        name, compiler.description(), lacks_explicit_this ? "`this auto&&`" : "this file"));
  }
  throw CompileError(explain_errors(output, sources_of(unit)));
}

// A copy lets this judge run on while another rebuilds or evicts the entry.
fs::path Builder::own_copy(const CacheEntry& entry, const std::string& product) const {
  fs::path copy = cache_.scratch() / (entry.folder.filename().string() + '-' + product);
  fs::copy_file(entry.folder / product, copy, fs::copy_options::overwrite_existing);
  return copy;
}

ObjectFile Builder::compile(const Unit& unit, const CallStub& stub) const {
  const std::string key = fmt::format("object\n{}\n{}\n{}\n{}", toolchain_.identity(),
                                      fs::absolute(unit.source.file).string(),
                                      whole_code(unit, stub), unit.preprocessed);
  const CacheEntry entry = cache_.obtain(key, [&](const fs::path& folder) {
    options_.on_step("compiling " + unit.source.file.string());
    const Finished compiled = compile_object(unit, stub, folder);
    if (!compiled.ok()) refuse(unit, compiled.output);
    write_file(folder / "warnings", compiled.output);
    std::vector<fs::path> inputs = unit.headers;
    inputs.push_back(options_.kit / "judge/driver/list_node.h");
    inputs.push_back(options_.kit / "judge/driver/tree_node.h");
    if (options_.instrument) {
      inputs.push_back(options_.kit / "judge/trace/recorder/recorder.h");
      inputs.push_back(options_.kit / "judge/trace/recorder/values.h");
    }
    if (!stub.header.empty()) inputs.push_back(options_.kit / stub.header);
    return inputs;
  });
  return {.file = own_copy(entry, "unit.o"),
          .identity = entry.folder.string() + file_stamp(entry.folder / "manifest"),
          .source = unit.source.file,
          .headers = unit.headers,
          .warnings = review(read_file(entry.folder / "warnings"), unit)};
}

Program Builder::link(const ObjectFile& object, std::string_view debug_input) const {
  const std::string input = fmt::format(
      "extern const char wsjudge_input[] = {};\n"
      "extern const decltype(sizeof 0) wsjudge_input_size = {};\n",
      string_literal(debug_input), debug_input.size());
  const std::string key = "program\n" + toolchain_.identity() + object.identity + input;
  const CacheEntry entry = cache_.obtain(key, [&](const fs::path& folder) {
    Arguments arguments = {"-o", folder / "program", toolchain_.driver_object()};
    if (toolchain_.style().debug) {
      write_file(folder / "input.cc", input);
      arguments.push_back(folder / "input.cc");
    }
    // The user's data comes last, so that its huge arrays push nothing else out of reach.
    arguments.insert(arguments.end(), {object.file, toolchain_.start_object()});
    const Finished linked = await(toolchain_.start_link(arguments), object.source);
    if (linked.ok()) return std::vector<fs::path>();
    if (!contains(linked.output, "cannot find")) throw CompileError(first_errors(linked.output));
    throw std::runtime_error("a library of the compiler's is missing\n" +
                             first_errors(linked.output));
  });
  Program program = {.executable = own_copy(entry, "program"),
                     .source = object.source,
                     .headers = object.headers,
                     .sanitized = toolchain_.style().sanitized,
                     .compiler = toolchain_.compiler().description(),
                     .warnings = object.warnings};
  if (options_.style.sanitized && !program.sanitized)
    program.warnings.push_back({sanitizer_trouble(cache_, toolchain_.compiler()), true});
  return program;
}

}  // namespace wsjudge
