#include "judge/compile/compiler.h"

#include <fmt/format.h>

#include <iomanip>
#include <sstream>
#include <stdexcept>

#include "judge/base/json.h"
#include "judge/base/text.h"

namespace wsjudge {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Abilities, release, is_like_leetcodes, takes_explicit_this,
                                   flags, index_flags, pattern_flags, shared_runtime_flags)

namespace {

constexpr double kProbeSeconds = 60;
constexpr double kStartSeconds = 3;
constexpr std::size_t kCompilerMemory = std::size_t{4} << 30;
constexpr int kFirstModernClang = 18;
constexpr int kNewestClang = 33;  // That is looked for, by a name such as clang++-19.
constexpr const char* kAbilitiesKey = "abilities 5\n";  // Raise it when probe() changes.
constexpr const char* kEmptyProgram = "int main() {}\n";
constexpr const char* kBothSanitizers = "-fsanitize=address,undefined";

// Splits at blanks, but not inside double quotes.
Arguments words_of(const std::string& text) {
  Arguments words;
  std::istringstream stream(text);
  for (std::string word; stream >> std::quoted(word);) words.push_back(word);
  return words;
}

// The names that a modern clang may have. The most wanted, which is LeetCode's, comes first.
Arguments clang_names() {
  Arguments names = {"clang++-19"};
  for (int release = kNewestClang; release >= kFirstModernClang; --release)
    names.push_back(fmt::format("clang++-{}", release));
  names.emplace_back("clang++");
  return names;
}

// The number that a macro stands for in the output of -dM, or 0.
int macro_value(const std::string& macros, const std::string& name) {
  const std::size_t at = macros.find(' ' + name + ' ');
  return at == macros.npos ? 0 : std::atoi(&macros[at + name.size() + 1]);
}

bool sanitized_program_starts(const fs::path& program) {
  const Command command = {
      .words = {program}, .environment = sanitizer_environment(false), .may_be_script = false};
  for (int start = 0; start < kSanitizedStarts; ++start) {
    const Finished finished = finish(Child(command), kStartSeconds);
    const bool hung = !finished.exit_status;
    if (finished.ok() || hung) return finished.ok();
  }
  return false;
}

}  // namespace

Environment sanitizer_environment(bool symbolizes) {
  const std::string symbols = fmt::format("allow_addr2line=1:symbolize={:d}", symbolizes);
  const std::string address =
      // Only the line of the fault is shown, so no trace is kept of where memory was allocated.
      "malloc_context_size=0:detect_leaks=0:detect_stack_use_after_return=1:quarantine_size_mb=8:"
      // The driver has its own handler, and this one can loop for ever after a bad start.
      "handle_segv=0:"
      // Otherwise g++'s runtime will not start after LD_PRELOAD, which stdbuf sets.
      "verify_asan_link_order=0:";
  return {{"ASAN_OPTIONS", address + symbols},
          {"UBSAN_OPTIONS", "print_stacktrace=1:handle_segv=0:" + symbols},
          {"DEBUGINFOD_URLS", ""},   // Otherwise llvm-symbolizer waits for the network.
          {"MallocNanoZone", "0"}};  // Otherwise macOS prints a line at each start.
}

Compiler Compiler::choose(const Cache& cache) {
  const std::string chosen(trimmed(environment_variable("CXX")));
  if (!find_program(chosen).empty()) return {cache, {chosen}};  // A path may hold spaces.
  if (const Arguments words = words_of(chosen); !words.empty()) {
    if (!find_program(words[0]).empty()) return {cache, words};
    throw std::runtime_error("CXX is \"" + chosen + "\", but there is no such program");
  }

  for (const std::string& name : clang_names()) {
    if (find_program(name).empty()) continue;
    Compiler clang(cache, {name});
    if (clang.abilities_.is_like_leetcodes) return clang;
  }
  for (const char* name : {"c++", "g++", "clang++"}) {
    if (!find_program(name).empty()) return {cache, {name}};
  }
  throw std::runtime_error("no C++ compiler found: install g++ or clang++, or set CXX");
}

Compiler::Compiler(const Cache& cache, Arguments command)
    : cache_(cache), command_(std::move(command)) {
  // More than the first word may be a program, as in "ccache g++".
  for (const std::string& word : command_)
    identity_ += word + '\n' + file_stamp(find_program(word)) + '\n';
  for (const char* name : {"CXXFLAGS", "CPATH", "CPLUS_INCLUDE_PATH"})
    identity_ += environment_variable(name) + '\n';

  const CacheEntry entry = cache.obtain(kAbilitiesKey + identity_, [&](const fs::path& folder) {
    write_file(folder / "abilities", nlohmann::json(probe()).dump());
    return Cache::Inputs();
  });
  nlohmann::json::parse(read_file(entry.folder / "abilities")).get_to(abilities_);
}

std::string Compiler::description() const {
  return fmt::format("{} ({})", abilities_.release, find_program(command_[0]).string());
}

Child Compiler::start(const Arguments& flags, const Arguments& arguments) const {
  return Child(
      Command{.words = command_ + flags + words_of(environment_variable("CXXFLAGS")) + arguments,
              .environment = {{"TMPDIR", cache_.scratch()}, {"LC_ALL", "C"}},
              .data_bytes = kCompilerMemory});
}

std::string Compiler::sanitizer_trouble() const {
  struct DoesNotLink {};  // The cache then keeps nothing, as they may be installed later.
  try {
    const CacheEntry entry =
        cache_.obtain("sanitizer trial\n" + identity_, [&](const fs::path& folder) {
          if (!try_code(kEmptyProgram, {kBothSanitizers, "-o", folder / "trial"}).ok())
            throw DoesNotLink();
          return Cache::Inputs();
        });
    return sanitized_program_starts(entry.folder / "trial")
               ? ""
               : "The sanitizers cannot start on this machine";
  } catch (const DoesNotLink&) {
    return "The compiler has no sanitizers";
  }
}

Finished Compiler::try_code(const std::string& code, const Arguments& arguments) const {
  const fs::path file = cache_.scratch() / "probe.cc";
  write_file(file, code);
  return await_compiler(start(arguments, {"-w", file}), kProbeSeconds);
}

Abilities Compiler::probe() const {
  const auto takes = [&](const std::string& flag) {
    return try_code(kEmptyProgram, {flag, "-fsyntax-only"}).ok();
  };
  const auto those_taken = [&](Arguments flags) {
    std::erase_if(flags, std::not_fn(takes));
    return flags;
  };

  const std::string macros = try_code("", {"-E", "-dM"}).output;
  const int clang = macro_value(macros, "__clang_major__");
  Abilities found = {clang != 0 ? fmt::format("clang {}", clang)
                                : fmt::format("g++ {}", macro_value(macros, "__GNUC__")),
                     clang >= kFirstModernClang};

  // The last standard wins. clang 14 miscompiles C++23's `if consteval`, which removes the
  // library's assertions.
  found.flags =
      those_taken({"-std=gnu++17", "-std=gnu++2a", clang == 14 ? "-std=gnu++2a" : "-std=gnu++2b",
                   // A large frame faults at the stack's end, where it is known for an overflow.
                   "-fstack-clash-protection",
                   // clang instantiates the prelude's templates once, and not for every solution.
                   "-fpch-instantiate-templates",
                   // An endless loop stays one, and is not optimised into an answer.
                   "-fno-finite-loops"});

  // clang warns of a variable that a loop may leave uninitialised only when it is asked. g++ would
  // merge the failing ends of index checks, and lose their lines.
  found.flags += clang != 0 ? Arguments{"-Wconditional-uninitialized"}
                            : those_taken({"-fdiagnostics-column-unit=byte", "-fno-crossjumping",
                                           "-fno-tree-tail-merge"});
  found.takes_explicit_this = try_code("int main() { return [](this auto&&) { return 0; }(); }\n",
                                       found.flags + Arguments{"-fsyntax-only"})
                                  .ok();

  // Without the first, a newer clang takes any array that ends a struct to have no bound.
  found.index_flags =
      those_taken({"-fstrict-flex-arrays=1",
                   clang != 0 ? "-fsanitize=array-bounds" : "-fsanitize=bounds-strict"});
  found.pattern_flags = those_taken({"-ftrivial-auto-var-init=pattern"});
  if (clang == 0) return found;

  // This library stands beside the sanitizers' own, and its name is not needed to find it.
  const fs::path builtins =
      trimmed(try_code("", {"--rtlib=compiler-rt", "-print-libgcc-file-name"}).output);
  const Arguments shared = {"-shared-libsan", "-Wl,-rpath," + builtins.parent_path().string()};
  if (try_code(kEmptyProgram, shared + Arguments{kBothSanitizers, "-o", cache_.scratch() / "probe"})
          .ok())
    found.shared_runtime_flags = shared;
  return found;
}

Finished await_compiler(Child&& compiler, double seconds) {
  Finished compiled = finish(std::move(compiler), seconds);
  if (!compiled.exit_status || compiled.ok()) return compiled;

  const auto refuse = [](std::string_view cause) {
    throw std::runtime_error(fmt::format(
        "the compiler could not do its work, through no fault of the solution\n{}", cause));
  };
  if (const int signal = compiled.exit_status->signal)
    refuse(fmt::format("it was killed by signal {}", signal));
  if (trimmed(compiled.output).empty()) refuse("it failed silently");

  for (const std::string_view line : lines_of(compiled.output)) {
    const bool is_the_users = line.starts_with(' ') || contains(line, "#error");
    const bool is_trouble = contains_any(
        line, {"No space left on device", "quota exceeded", "File too large", "Input/output error",
               "Read-only file system", "signal terminated program", "terminated with signal",
               "unable to execute command", "cannot execute", "Too many open files"});
    if (is_trouble && !is_the_users) refuse(line);
  }
  return compiled;
}

}  // namespace wsjudge
