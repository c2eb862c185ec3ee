// Compiles each solution as it would be pasted, with warnings as errors, and runs it.
#include <gtest/gtest.h>
#include <unistd.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <ostream>

#include "solution/support/families.h"

namespace word_search::support {
namespace {

namespace fs = std::filesystem;

struct Paste {
  std::vector<std::string> files;  // Several can share a prelude, which is slow to compile.
  std::string compiler, standard;
  bool prelude = false;
  bool runs = true;  // Or it is only compiled, which takes a fraction of the time.
};

std::ostream& operator<<(std::ostream& out, const Paste& paste) {
  for (const std::string& file : paste.files) out << file << " ";
  return out << paste.compiler << " " << paste.standard
             << (paste.prelude ? " behind a prelude" : " alone");
}

bool succeeds(const std::string& command) { return std::system(command.c_str()) == 0; }

// Cases from each family of the workloads, so that every search runs under the sanitizers.
void write_workload_cases(std::ostream& out) {
  const auto write = [&](const Puzzle& puzzle) {
    out << "failures += wrong(\"";
    for (const std::string& row : puzzle.board) out << row << '/';
    out << "\", \"" << puzzle.word << "\", " << *puzzle.answer << ");\n";
  };
  for (const char* name : {"traps", "slowest", "hard"}) {
    const Workload puzzles = read_workload(name);
    for (std::size_t i = 1; i < puzzles.size(); i += 12) write(puzzles[i]);
  }
  for (const Puzzle& puzzle : read_workload("frontier")) {
    if (puzzle.name.starts_with("period-aab") || puzzle.name.starts_with("rooms")) write(puzzle);
  }
  for (const Puzzle& puzzle : read_workload("small-stalls")) write(puzzle);
  Random random(1);
  for (int i = 0; i < 3; ++i) write(random_walk(random, 40, 3, 600));
}

void write_source(std::ostream& out, const std::string& name) {
  out << std::ifstream(fs::path(WS_SOURCE_DIR) / "solution" / name).rdbuf();
}

// The files all define `Solution`, so each gets a namespace, and a driver of its own in that.
void write_side_by_side(std::ostream& out, const std::vector<std::string>& files) {
  std::string failures = "0";
  for (const std::string& file : files) {
    const std::string name = fs::path(file).stem();
    out << "namespace " << name << " {\n";
    write_source(out, file);
    write_source(out, "paste/driver.inc");
    out << "}\n";
    failures += " + " + name + "::main()";
  }
  out << "int main() { return " << failures << "; }\n";
}

class Pasted : public testing::TestWithParam<Paste> {
 protected:
  void SetUp() override { fs::create_directories(folder_); }
  void TearDown() override { fs::remove_all(folder_); }
  bool run(const std::string& command) const {
    return succeeds("cd '" + folder_.string() + "' && " + command);
  }

  void write_program(const Paste& paste) const {
    std::ofstream text(folder_ / "pasted.cc");
    if (paste.prelude) write_source(text, "paste/prelude.inc");
    if (paste.files.size() > 1) return write_side_by_side(text, paste.files);
    write_source(text, paste.files[0]);
    if (paste.files[0] == "word_search.hpp" && paste.runs) {
      std::ofstream cases(folder_ / "cases.inc");
      write_workload_cases(cases);
      text << "#define WORKLOAD_CASES \"cases.inc\"\n";
    }
    write_source(text, "paste/driver.inc");
  }

  const fs::path folder_ = fs::temp_directory_path() / ("ws-paste-" + std::to_string(getpid()));
};

TEST_P(Pasted, CompilesCleanlyAndRunsUnderSanitizers) {
  const Paste& paste = GetParam();
  const std::string compile = paste.compiler + " -std=" + paste.standard +
                              " -Wall -Wextra -Wpedantic -Wshadow -Werror"
                              " -fsanitize=address,undefined -fno-sanitize-recover=all " +
                              (paste.runs ? "" : "-fsyntax-only ");
  write_program(paste);
  const bool has_compiled = run(compile + "pasted.cc");
  if (!has_compiled && !run("echo 'int main() {}' > empty.cc && " + compile + "empty.cc")) {
    GTEST_SKIP() << paste.compiler << " or its sanitizer runtime is not installed";
  }
  ASSERT_TRUE(has_compiled);
  EXPECT_TRUE(!paste.runs || run("./a.out"));
}

// c++2b is C++23, under the name that older compilers know too.
std::vector<Paste> pastes() {
  const std::vector<std::string> solver = {"word_search.hpp"};
  const std::vector<std::string> short_files = {"backtracking.hpp", "pruned.hpp", "bitboard.hpp"};
  std::vector<Paste> all = {{solver, "g++", "c++17", false},
                            {solver, "g++", "c++2b", true, false},
                            {solver, "clang++", "c++17", true, false},
                            {solver, "clang++", "c++2b", false, false},
                            {solver, "clang++-19", "c++17", false, false},
                            {solver, "clang++-19 -O2", "c++2b", true},
                            {short_files, "g++", "c++11", true},
                            {short_files, "clang++", "c++11", true, false},
                            {short_files, "clang++-19 -O2", "c++2b", true}};
  for (const std::string& file : short_files) {
    all.push_back({{file}, "g++", "c++11", false, false});
    all.push_back({{file}, "clang++", "c++11", false, false});
  }
  return all;
}

INSTANTIATE_TEST_SUITE_P(Paste, Pasted, testing::ValuesIn(pastes()));

}  // namespace
}  // namespace word_search::support
