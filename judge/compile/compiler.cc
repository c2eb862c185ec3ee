#include "judge/compile/compiler.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <iomanip>
#include <sstream>
#include <stdexcept>

#include "judge/base/text.h"

namespace wsjudge {
namespace {

constexpr double kProbeSeconds = 60;
constexpr std::size_t kCompilerMemory = std::size_t{4} << 30;
constexpr const char* kLeetCodesCompiler = "clang++-19";
constexpr int kFirstModernClang = 18;
constexpr int kLaterReleases = 15;  // How many to look for, by names such as clang++-19.
constexpr std::array kFlagVariables = {"CXXFLAGS", "CPATH", "CPLUS_INCLUDE_PATH"};
constexpr const char* kAbilitiesKey = "abilities 4\n";  // Raise it when probe() changes.
constexpr const char* kEmptyProgram = "int main() {}\n";

std::string variable(const char* name) {
  const char* const value = std::getenv(name);
  return value != nullptr ? value : "";
}

// Splits at blanks, but not inside double quotes.
Arguments words_of(const std::string& text) {
  Arguments words;
  std::istringstream stream(text);
  for (std::string word; stream >> std::quoted(word);) words.push_back(word);
  return words;
}

std::string chosen_compiler() { return std::string(trimmed(variable("CXX"))); }

// The names that a modern clang may have, the most wanted first.
Arguments clang_names() {
  Arguments names = {kLeetCodesCompiler};
  for (int release = kFirstModernClang + kLaterReleases; release >= kFirstModernClang; --release) {
    names.push_back(fmt::format("clang++-{}", release));
  }
  names.emplace_back("clang++");
  return names;
}

// The value of a macro in the output of -dM.
std::string macro_value(std::string_view macros, const std::string& name) {
  const std::string start = "#define " + name + ' ';
  for (const std::string_view line : lines_of(macros)) {
    if (line.starts_with(start)) return std::string(line.substr(start.size()));
  }
  return "";
}

}  // namespace

Compiler Compiler::choose(const Cache& cache) {
  const std::string chosen = chosen_compiler();
  if (chosen.empty()) {
    for (const std::string& name : clang_names()) {
      if (find_program(name).empty()) continue;
      Compiler clang(cache, {name});
      if (clang.is_like_leetcodes()) return clang;
    }
    for (const char* name : {"c++", "g++", "clang++"}) {
      if (!find_program(name).empty()) return {cache, {name}};
    }
    throw std::runtime_error("no C++ compiler found: install g++ or clang++, or set CXX");
  }
  if (!find_program(chosen).empty()) return {cache, {chosen}};  // A path may hold spaces.
  const Arguments words = words_of(chosen);
  if (words.empty() || find_program(words[0]).empty()) {
    throw std::runtime_error("CXX is \"" + chosen + "\", but there is no such program");
  }
  return {cache, words};
}

Compiler::Compiler(const Cache& cache, Arguments command)
    : command_(std::move(command)), scratch_(cache.scratch()) {
  // More than the first word may be a program, as in "ccache g++".
  for (const std::string& word : command_) {
    identity_ += word + '\n' + file_stamp(find_program(word)) + '\n';
  }
  for (const char* name : kFlagVariables) identity_ += variable(name) + '\n';

  const CacheEntry entry = cache.obtain(kAbilitiesKey + identity_, [&](const fs::path& folder) {
    write_file(folder / "abilities", probe());
    return std::vector<fs::path>();
  });
  abilities_ = read_file(entry.folder / "abilities");
}

bool Compiler::is_like_leetcodes() const {
  return is_clang() && std::stoi(flags("clang")[0]) >= kFirstModernClang;
}

bool Compiler::links_empty_program(const std::string& flag, const fs::path& program) const {
  return try_code(kEmptyProgram, {flag, "-o", program}).ok();
}

Child Compiler::start(const Arguments& flags, const Arguments& arguments) const {
  Command command = {.words = command_,
                     .environment = {{"TMPDIR", scratch_}, {"LC_ALL", "C"}},
                     .data_bytes = kCompilerMemory};
  for (const Arguments& part : {flags, words_of(variable("CXXFLAGS")), arguments}) {
    command.words.insert(command.words.end(), part.begin(), part.end());
  }
  return Child(command);
}

Finished Compiler::try_code(const std::string& code, const Arguments& arguments) const {
  const fs::path file = scratch_ / "probe.cc";
  write_file(file, code);
  Finished finished = finish(start(arguments, {"-w", file}), kProbeSeconds);
  require_sound_machine(finished);
  return finished;
}

std::string Compiler::probe() const {
  const auto takes = [&](const std::string& flag) {
    return try_code(kEmptyProgram, {flag, "-fsyntax-only"}).ok();
  };
  const auto if_taken = [&](const std::string& flag) { return takes(flag) ? flag + ' ' : ""; };
  const std::string macros = try_code("", {"-E", "-dM"}).output;
  const std::string clang = macro_value(macros, "__clang_major__");

  // clang 14 miscompiles C++23's `if consteval`, which removes the library's assertions.
  std::string standard = "-std=gnu++17";
  if (clang != "14" && takes("-std=gnu++2b")) {
    standard = "-std=gnu++2b";
  } else if (takes("-std=gnu++2a")) {
    standard = "-std=gnu++2a";
  }
  const char* const lambda = "int main() { return [](this auto&&) { return 0; }(); }\n";
  const bool explicit_this = try_code(lambda, {standard, "-fsyntax-only"}).ok();

  std::string lines;
  const auto add = [&](const char* name, const std::string& words) {
    lines += fmt::format("{} {}\n", name, words);
  };
  add("release", clang.empty() ? "g++ " + macro_value(macros, "__GNUC__") : "clang " + clang);
  add("clang", clang);
  add("explicit-this", explicit_this ? "yes" : "");
  // With the first, a large frame faults at the stack's end, where it is known for an overflow.
  // With the second, clang instantiates the prelude's templates once and not for every solution.
  // With the third, an endless loop stays one, and is not optimised into an answer.
  add("language", if_taken("-fstack-clash-protection") + if_taken("-fpch-instantiate-templates") +
                      if_taken("-fno-finite-loops") + standard);
  // g++ would merge the failing ends of index checks, and lose their lines. clang warns of a
  // variable that a loop may leave uninitialised only when it is asked.
  add("diagnosis", clang.empty() ? if_taken("-fdiagnostics-column-unit=byte") +
                                       "-fno-crossjumping -fno-tree-tail-merge"
                                 : "-Wconditional-uninitialized");
  // Without the first, a newer clang takes any array that ends a struct to have no bound.
  add("index",
      if_taken("-fstrict-flex-arrays=1") +
          if_taken(clang.empty() ? "-fsanitize=bounds-strict" : "-fsanitize=array-bounds"));
  add("pattern", if_taken("-ftrivial-auto-var-init=pattern"));
  add("shared-runtime", clang.empty() ? "" : probe_shared_runtime());
  return lines;
}

std::string Compiler::probe_shared_runtime() const {
  // This library stands beside the sanitizers' own, and its name is not needed to find it.
  const std::string builtins =
      try_code("", {"--rtlib=compiler-rt", "-print-libgcc-file-name"}).output;
  const std::string search_path =
      "-Wl,-rpath," + fs::path(trimmed(builtins)).parent_path().string();
  const Arguments arguments = {"-fsanitize=address,undefined", "-shared-libsan", search_path, "-o",
                               scratch_ / "probe"};
  return try_code(kEmptyProgram, arguments).ok() ? "-shared-libsan \"" + search_path + '"' : "";
}

Arguments Compiler::flags(const std::string& ability) const {
  for (const std::string_view line : lines_of(abilities_)) {
    if (line.starts_with(ability + ' ')) return words_of(std::string(line.substr(ability.size())));
  }
  return {};
}

std::string Compiler::description() const {
  std::string text;
  for (const std::string& word : flags("release")) text += word + ' ';
  return text + '(' + find_program(command_[0]).string() + ')';
}

void require_sound_machine(const Finished& compiled) {
  if (!compiled.exit_status || compiled.ok()) return;
  const std::string preface =
      "the compiler could not do its work, through no fault of the solution\n";
  if (compiled.exit_status->signal != 0) {
    throw std::runtime_error(
        fmt::format("{}it was killed by signal {}", preface, compiled.exit_status->signal));
  }
  if (trimmed(compiled.output).empty()) throw std::runtime_error(preface + "it failed silently");
  for (const std::string_view line : lines_of(compiled.output)) {
    if (line.starts_with(' ') || contains(line, "#error")) continue;  // The user's own words.
    for (const char* trouble :
         {"No space left on device", "quota exceeded", "File too large", "Input/output error",
          "Read-only file system", "signal terminated program", "terminated with signal",
          "unable to execute command", "cannot execute", "Too many open files"}) {
      if (contains(line, trouble)) throw std::runtime_error(preface + std::string(line));
    }
  }
}

}  // namespace wsjudge
