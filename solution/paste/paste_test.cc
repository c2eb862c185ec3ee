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
  std::string file, compiler, standard;
  bool prelude = false;
  bool runs = true;  // Or it is only compiled, which takes a fraction of the time.
};

std::ostream& operator<<(std::ostream& out, const Paste& paste) {
  return out << paste.file << " " << paste.compiler << " " << paste.standard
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

class Pasted : public testing::TestWithParam<Paste> {
 protected:
  void SetUp() override { fs::create_directories(folder_); }
  void TearDown() override { fs::remove_all(folder_); }
  bool run(const std::string& command) const {
    return succeeds("cd '" + folder_.string() + "' && " + command);
  }

  const fs::path folder_ = fs::temp_directory_path() / ("ws-paste-" + std::to_string(getpid()));
};

TEST_P(Pasted, CompilesCleanlyAndRunsUnderSanitizers) {
  const Paste& paste = GetParam();
  const std::string compile = paste.compiler + " -std=" + paste.standard +
                              " -Wall -Wextra -Wpedantic -Wshadow -Werror"
                              " -fsanitize=address,undefined -fno-sanitize-recover=all " +
                              (paste.runs ? "" : "-fsyntax-only ");
  if (!run("echo 'int main() {}' > empty.cc && " + compile + "empty.cc 2>/dev/null")) {
    GTEST_SKIP() << paste.compiler << " or its sanitizer runtime is not installed";
  }
  const fs::path source = WS_SOURCE_DIR "/solution";
  std::ofstream text(folder_ / "pasted.cc");
  if (paste.prelude) text << std::ifstream(source / "paste/prelude.inc").rdbuf();
  text << std::ifstream(source / paste.file).rdbuf();
  if (paste.file == "word_search.hpp") {
    std::ofstream cases(folder_ / "cases.inc");
    write_workload_cases(cases);
    text << "#define WORKLOAD_CASES \"cases.inc\"\n";
  }
  text << std::ifstream(source / "paste/driver.inc").rdbuf() << std::flush;
  ASSERT_TRUE(run(compile + "pasted.cc"));
  EXPECT_TRUE(!paste.runs || run("./a.out"));
}

// c++2b is C++23, under the name that older compilers know too.
std::vector<Paste> pastes() {
  std::vector<Paste> all = {{"word_search.hpp", "g++", "c++17", false},
                            {"word_search.hpp", "g++", "c++20", true, false},
                            {"word_search.hpp", "g++", "c++2b", true, false},
                            {"word_search.hpp", "clang++", "c++17", true},
                            {"word_search.hpp", "clang++", "c++20", false, false},
                            {"word_search.hpp", "clang++", "c++2b", false, false},
                            {"word_search.hpp", "clang++-19", "c++17", false, false},
                            {"word_search.hpp", "clang++-19 -O2", "c++2b", true}};
  for (const char* file : {"backtracking.hpp", "pruned.hpp", "bitboard.hpp"}) {
    all.push_back({file, "g++", "c++11", false});
    all.push_back({file, "g++", "c++11", true, false});
    all.push_back({file, "clang++", "c++11", false, false});
    all.push_back({file, "clang++", "c++11", true, false});
    all.push_back({file, "clang++-19 -O2", "c++2b", true});
  }
  return all;
}

INSTANTIATE_TEST_SUITE_P(Paste, Pasted, testing::ValuesIn(pastes()));

}  // namespace
}  // namespace word_search::support
