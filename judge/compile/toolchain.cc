#include "judge/compile/toolchain.h"

#include <algorithm>
#include <iomanip>
#include <sstream>
#include <stdexcept>

#include "judge/base/text.h"

namespace wsjudge {
namespace {

constexpr double kProbeSeconds = 20;
constexpr std::size_t kCompilerMemory = std::size_t{4} << 30;

std::string variable(const char* name) {
  const char* const value = std::getenv(name);
  return value != nullptr ? value : "";
}

Words compiler_words() {
  const std::string chosen(trimmed(variable("CXX")));
  if (chosen.empty()) {
    for (const char* name : {"c++", "g++", "clang++"}) {
      if (!find_program(name).empty()) return {name};
    }
    throw std::runtime_error("no C++ compiler found: install g++ or clang++, or set CXX");
  }
  if (!find_program(chosen).empty()) return {chosen};  // A path may hold spaces.
  Words words;
  append_words(words, chosen);
  if (words.empty() || find_program(words[0]).empty()) {
    throw std::runtime_error("CXX is \"" + chosen + "\", but there is no such program");
  }
  return words;
}

}  // namespace

void append_words(Words& words, const std::string& text) {
  std::istringstream stream(text);
  for (std::string word; stream >> std::quoted(word);) words.push_back(word);
}

Toolchain::Toolchain(const fs::path& kit, fs::path scratch, bool sanitize)
    : words_(compiler_words()), scratch_(std::move(scratch)) {
  words_.insert(words_.end(),
                {"-O2", "-w", "-pipe", "-pthread", "-fdiagnostics-color=never",
                 // An index out of range aborts instead of reading a neighbour.
                 "-D_GLIBCXX_ASSERTIONS", "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
                 // A large frame faults at the stack's end, where it is known for an overflow.
                 "-fstack-clash-protection",
                 // It would rename printf, which the driver wraps.
                 "-U_FORTIFY_SOURCE", "-iquote", kit, "-I", kit / "judge/driver/include"});
  if (sanitize) {
    words_.insert(words_.end(),
                  {"-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-gdwarf-4", "-g1",
                   "-fno-omit-frame-pointer", "-DWSJUDGE_SANITIZED"});
  }
  append_words(words_, variable("CXXFLAGS"));
}

std::string Toolchain::identity() const {
  std::string identity;
  for (const std::string& word : words_) {
    identity += word + '\n';
    // More than the first word may be a program, as in "ccache g++".
    if (const fs::path program = find_program(word); !program.empty()) {
      identity += file_stamp(program) + '\n';
    }
  }
  return identity + variable("CPATH") + '\n' + variable("CPLUS_INCLUDE_PATH") + '\n';
}

Child Toolchain::start(const Words& arguments) const {
  Command command = {.words = words_,
                     .environment = {{"TMPDIR", scratch_}, {"LC_ALL", "C"}},
                     .data_bytes = kCompilerMemory};
  command.words.insert(command.words.end(), arguments.begin(), arguments.end());
  return Child(command);
}

std::string Toolchain::probe_dialect() const {
  const auto probe = [&](const char* flag) {
    return finish(start({flag, "-E", "-dM", "-x", "c++", "/dev/null"}), kProbeSeconds);
  };
  const std::string macros = probe("-std=gnu++17").output;
  std::string dialect = contains(macros, "__clang__") ? "-fsanitize=array-bounds,return"
                                                      : "-fsanitize=bounds-strict,return";
  dialect += " -fno-sanitize-recover=all";
  // With this, clang instantiates the prelude's templates once and not for every solution.
  if (probe("-fpch-instantiate-templates").ok()) dialect += " -fpch-instantiate-templates";
  const auto names_standard = [](const std::string& word) { return word.starts_with("-std="); };
  if (std::any_of(words_.begin(), words_.end(), names_standard)) return dialect;
  // clang 14 miscompiles C++23's `if consteval`, which removes the library's assertions.
  if (!contains(macros, "__clang_major__ 14\n") && probe("-std=gnu++2b").ok()) {
    return dialect + " -std=gnu++2b";
  }
  return dialect + (probe("-std=gnu++2a").ok() ? " -std=gnu++2a" : " -std=gnu++17");
}

Words Toolchain::link_flags() {
  Words flags = {"-Wl,--wrap=main,--wrap=printf,--wrap=fprintf"};
  if (!find_program("ld.gold").empty()) flags.emplace_back("-fuse-ld=gold");  // Faster than ld.
  return flags;
}

std::vector<fs::path> prerequisites(std::string_view rule) {
  std::vector<fs::path> files;
  std::string name;
  for (std::size_t i = rule.find(':') + 1; i <= rule.size(); ++i) {
    const std::string_view next = rule.substr(i, 2);
    if (next == "\\ " || next == "\\\t" || next == "\\#" || next == "$$") {
      name += rule[++i];
    } else if (!trimmed(next.substr(0, 1)).empty() && next != "\\\n") {
      name += rule[i];
    } else if (!name.empty()) {
      files.emplace_back(std::exchange(name, ""));
    }
  }
  return files;
}

}  // namespace wsjudge
