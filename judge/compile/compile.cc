#include "judge/compile/compile.h"

#include <fmt/format.h>

#include <span>

#include "judge/base/terminal.h"
#include "judge/base/text.h"
#include "judge/compile/preprocessed.h"

namespace wsjudge {
namespace {

// The odd name keeps `#include "solution.cpp"` from finding the judge's copy of that file.
constexpr const char* kUnitName = "wsjudge-unit.cc";
constexpr std::size_t kLongFileBytes = 16 << 10;

// A build may read these of the kit's headers, which are no part of the prelude.
const Arguments kOptionalHeaders = {"driver/list_node.h", "driver/tree_node.h",
                                    "trace/recorder/recorder.h", "trace/recorder/values.h"};

// The folder's name differs in each run, and so must be in no key of the cache.
std::string without_scratch_folder(std::string_view preprocessed) {
  std::string text;
  for (const std::string_view line : lines_of(preprocessed)) {
    const bool names_scratch_folder = line.starts_with('#') && contains(line, kUnitName);
    if (!names_scratch_folder) text.append(line) += '\n';
  }
  return text;
}

}  // namespace

Builder::Builder(const Source& source, CompileOptions options)
    : options_(std::move(options)),
      toolchain_(*cache_, options_.style),
      sources_{source},
      code_(line_directive(source.file) + source.text + '\n') {
  const fs::path output = cache_->scratch() / "unit.ii";
  require_success(run_compiler(
      code_, {"-E", "-dI", "-w", "-include", toolchain_.prelude_macros(), "-o", output}));

  const std::string preprocessed = read_file(output);
  const UsersCode users = users_code(preprocessed);
  preprocessed_ = without_scratch_folder(preprocessed);
  outline_ = outline_of(users.text);
  for (const fs::path& header : users.headers) {
    if (header != toolchain_.prelude_macros()) sources_.push_back(read_source(header));
  }
  if (options_.instrument) code_ = options_.instrument(without_scratch_folder(users.listing));
}

Program Builder::build(const CallStub& stub) const {
  const fs::path& file = sources_[0].file;
  const std::string key = fmt::format("solution\n{}\n{}\n{}\n{}", toolchain_.identity(),
                                      fs::absolute(file).string(), whole_code(stub), preprocessed_);
  const CacheEntry entry = cache_->obtain(key, [&](const fs::path& folder) {
    show_progress("compiling " + file.string());
    const std::string warnings = compile(stub, folder / "unit.o");
    write_file(folder / "warnings", warnings);
    require_success(await(toolchain_.start_link(folder / "unit.o", folder / "program")));

    Cache::Inputs inputs;
    for (const Source& header : std::span(sources_).subspan(1)) inputs.insert(header.file);
    for (const std::string& header : kOptionalHeaders + stub.headers)
      inputs.insert(kit_folder() / "judge" / header);
    return inputs;
  });

  Program program = {.cache = cache_,
                     .executable = cache_->scratch() / "program",
                     .object_code = read_file(entry.folder / "unit.o"),
                     .sources = sources_,
                     .sanitized = toolchain_.style.sanitized,
                     .compiler = toolchain_.compiler.description(),
                     .warnings = review_warnings(read_file(entry.folder / "warnings"), sources_)};
  if (!toolchain_.sanitizer_trouble.empty()) {
    program.warnings.push_back({toolchain_.sanitizer_trouble +
                                    ", so memory faults and undefined behaviour are not checked.",
                                true});
  }

  // A copy lets this judge run on while another rebuilds or evicts the entry.
  fs::copy_file(entry.folder / "program", program.executable);
  return program;
}

Finished Builder::await(Child&& compiler) const {
  Finished finished = await_compiler(std::move(compiler), options_.seconds);
  if (finished.exit_status) return finished;
  throw CompileError(
      sources_[0].file,
      fmt::format("the compiler did not finish within its time limit of {} s", options_.seconds));
}

Finished Builder::run_compiler(const std::string& code, const Arguments& arguments) const {
  const fs::path unit = cache_->scratch() / kUnitName;
  write_file(unit, code);
  return await(toolchain_.start(
      arguments + Arguments{"-iquote", fs::absolute(sources_[0].file).parent_path(), unit}));
}

// The user's text, with all that stands round it but the prelude.
std::string Builder::whole_code(const CallStub& stub) const {
  const auto lacks = [&](const char* node) {
    return contains(preprocessed_, node) && !outline_.has_type(node);
  };
  std::string code = include_lines(stub.headers);
  if (lacks("ListNode")) code += include_lines({"driver/list_node.h"});
  if (lacks("TreeNode")) code += include_lines({"driver/tree_node.h"});

  if (options_.style.debug) {
    code += fmt::format("extern const std::string_view wsjudge_input({}, {});\n",
                        string_literal(options_.debug_input), options_.debug_input.size());
  }

  // `void main()` suits some compilers, and is never called here.
  for (const Function& function : outline_.functions) {
    if (function.full_name() == "main" && function.result == "void")
      code += "#define main wsjudge_unused_main\n";
  }
  code += code_;
  return stub.code.empty() ? code : code + '\n' + line_directive("<the judge's call>") + stub.code;
}

// Returns what the compiler printed.
std::string Builder::compile(const CallStub& stub, const fs::path& object) const {
  Arguments arguments = {"-c", "-o", object};
  const std::string& text = sources_[0].text;

  // With the sanitizers, a long file takes longer to optimise than to run.
  const BuildStyle style = toolchain_.style;
  if (style.sanitized && !style.debug && text.size() > kLongFileBytes) arguments += {"-Og"};

  const std::string code = whole_code(stub);
  Finished compiled = run_compiler(code, arguments + Arguments{"-include", toolchain_.prelude()});

  // A file that has its own includes may have a global `count` or `y1`, which is fine until the
  // prelude comes first.
  const bool names_clash =
      !compiled.ok() &&
      contains_any(compiled.output, {"is ambiguous", "different kind of", "conflict",
                                     "redefinition", "ambiguating", "cannot be overloaded"});
  if (names_clash && contains(text, "include")) {
    const Finished by_itself =
        run_compiler(include_lines({"driver/hooks.h", "driver/entry.h"}) + code, arguments);
    const bool needs_prelude = contains_any(
        by_itself.output, {"not declared", "not been declared", "undeclared", "not name a type",
                           "unknown type", "no template named", "no member named"});
    if (!needs_prelude) compiled = by_itself;
  }

  require_success(compiled);
  return compiled.output;
}

void Builder::require_success(const Finished& step) const {
  if (step.ok()) return;

  if (contains(step.output, "ld: cannot find"))
    throw std::runtime_error("a library of the compiler's is missing\n" + step.output);

  // The compiler shows the line of each error.
  const Compiler& compiler = toolchain_.compiler;
  const bool lacks_explicit_this = !compiler.abilities().takes_explicit_this &&
                                   contains_any(step.output, {"this auto", "this const auto"});
  if (lacks_explicit_this || contains(step.output, ": sorry, unimplemented: ")) {
    throw std::runtime_error(fmt::format(
        "{}: {} cannot build {}, which LeetCode takes, so install clang 18 or later (on Debian, "
        "clang-19 with libclang-rt-19-dev) and leave CXX unset.",
        sources_[0].file.string(), compiler.description(),
        lacks_explicit_this ? "`this auto&&`" : "this file"));
  }
  throw CompileError(sources_[0].file, explain_errors(step.output, sources_));
}

}  // namespace wsjudge
