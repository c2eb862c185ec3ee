#include "judge/compile/compiler.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <iomanip>
#include <sstream>
#include <stdexcept>

#include "judge/base/system.h"
#include "judge/base/text.h"

namespace wsjudge {
namespace {

constexpr double kProbeSeconds = 60;
constexpr std::size_t kCompilerMemory = std::size_t{4} << 30;
constexpr const char* kLeetCodesCompiler = "clang++-19";
constexpr int kFirstModernClang = 18;
constexpr int kFirstModernGcc = 14;
constexpr int kLaterReleases = 15;  // How many to look for, by names such as clang++-19.
constexpr std::array kFlagVariables = {"CXXFLAGS", "CPATH", "CPLUS_INCLUDE_PATH"};
constexpr const char* kEmptyProgram = "int main() {}\n";

std::string variable(const char* name) {
  const char* const value = std::getenv(name);
  return value != nullptr ? value : "";
}

// Splits at blanks, but not inside double quotes.
Words words_of(const std::string& text) {
  Words words;
  std::istringstream stream(text);
  for (std::string word; stream >> std::quoted(word);) words.push_back(word);
  return words;
}

std::string chosen_compiler() { return std::string(trimmed(variable("CXX"))); }

// The names that a modern compiler may have, the most wanted first.
Words modern_names() {
  Words names = {kLeetCodesCompiler};
  for (const auto& [name, first] :
       {std::pair("clang++", kFirstModernClang), std::pair("g++", kFirstModernGcc)}) {
    for (int release = first + kLaterReleases; release >= first; --release) {
      names.push_back(fmt::format("{}-{}", name, release));
    }
    names.emplace_back(name);
  }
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

Compiler Compiler::usual(const Cache& cache) {
  const std::string chosen = chosen_compiler();
  if (chosen.empty()) {
    for (const char* name : {"c++", "g++", "clang++"}) {
      if (!find_program(name).empty()) return {cache, {name}};
    }
    if (std::optional<Compiler> numbered = modern(cache)) return std::move(*numbered);
    throw std::runtime_error("no C++ compiler found: install g++ or clang++, or set CXX");
  }
  if (!find_program(chosen).empty()) return {cache, {chosen}};  // A path may hold spaces.
  const Words words = words_of(chosen);
  if (words.empty() || find_program(words[0]).empty()) {
    throw std::runtime_error("CXX is \"" + chosen + "\", but there is no such program");
  }
  return {cache, words};
}

std::optional<Compiler> Compiler::modern(const Cache& cache) {
  if (!chosen_compiler().empty()) return std::nullopt;
  for (const std::string& name : modern_names()) {
    if (find_program(name).empty()) continue;
    Compiler compiler(cache, {name});
    if (compiler.takes_explicit_this()) return compiler;
  }
  return std::nullopt;
}

Compiler::Compiler(const Cache& cache, Words command)
    : command_(std::move(command)), scratch_(cache.scratch()) {
  // More than the first word may be a program, as in "ccache g++".
  for (const std::string& word : command_) {
    identity_ += word + '\n' + file_stamp(find_program(word)) + '\n';
  }
  for (const char* name : kFlagVariables) {
    identity_ += variable(name) + '\n';
  }
  identity_ += file_stamp(own_program());  // Another build of the judge may compile differently.

  const CacheEntry entry = cache.obtain("abilities\n" + identity_, [&](const fs::path& folder) {
    write_file(folder / "abilities", probe());
    return Built();
  });
  abilities_ = read_file(entry.folder / "abilities");
}

bool Compiler::has_users_flags() {
  return std::ranges::any_of(kFlagVariables,
                             [](const char* name) { return !variable(name).empty(); });
}

bool Compiler::has_sanitizers() const { return has("sanitizers") || links_sanitizers(); }

bool Compiler::links_sanitizers() const {
  return try_code(kEmptyProgram, {"-fsanitize=address,undefined", "-o", scratch_ / "probe"}).ok();
}

Child Compiler::start(const Words& flags, const Words& arguments) const {
  Command command = {.words = command_,
                     .environment = {{"TMPDIR", scratch_}, {"LC_ALL", "C"}},
                     .data_bytes = kCompilerMemory};
  for (const Words& part : {flags, words_of(variable("CXXFLAGS")), arguments}) {
    command.words.insert(command.words.end(), part.begin(), part.end());
  }
  return Child(command);
}

Finished Compiler::try_code(const std::string& code, const Words& arguments) const {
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
  add("sanitizers", links_sanitizers() ? "yes" : "");
  // With the first, a large frame faults at the stack's end, where it is known for an overflow.
  // With the second, clang instantiates the prelude's templates once and not for every solution.
  add("language",
      if_taken("-fstack-clash-protection") + if_taken("-fpch-instantiate-templates") + standard);
  // Without the first, a newer clang takes any array that ends a struct to have no bound.
  add("index",
      if_taken("-fstrict-flex-arrays=1") +
          if_taken(clang.empty() ? "-fsanitize=bounds-strict" : "-fsanitize=array-bounds"));
  add("pattern", if_taken("-ftrivial-auto-var-init=pattern"));
  return lines;
}

Words Compiler::flags(const std::string& ability) const {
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
  if (!compiled.ending || compiled.ok()) return;
  const std::string preface =
      "the compiler could not do its work, through no fault of the solution\n";
  if (compiled.ending->signal != 0) {
    throw std::runtime_error(
        fmt::format("{}it was killed by signal {}", preface, compiled.ending->signal));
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
