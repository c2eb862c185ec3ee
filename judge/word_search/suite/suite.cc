#include "judge/word_search/suite/suite.h"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <utility>

#include "judge/word_search/suite/families.h"
#include "solution/support/puzzle.h"

namespace wsjudge {
namespace {

using word_search::support::Puzzle;
using word_search::support::read_workload;

std::vector<CaseFile> written_files() {
  const std::vector<std::string> example{"ABCE", "SFCS", "ADEE"};
  const std::vector<std::string> largest{"abcdef", "ghijkl", "mnopqr",
                                         "stuvwx", "yzABCD", "EFGHIJ"};
  const auto words_on = [](const std::vector<std::string>& board,
                           const std::vector<std::string>& words) {
    Cases cases;
    for (const std::string& word : words) add_both_ways(cases, {board, word});
    return cases;
  };
  return {
      {"examples/1", {{example, "ABCCED"}}},
      {"examples/2", {{example, "SEE"}}},
      {"examples/3", {{example, "ABCB"}}},
      {"edge/one-cell", words_on({"a"}, {"a", "b", "A", "aa", "ab"})},
      {"edge/one-row", words_on({"abcdef"}, {"f", "abcdef", "cd", "ac", "fa", "cdc"})},
      {"edge/one-column", words_on({"a", "b", "c"}, {"c", "abc", "bc", "ac", "bcb"})},
      {"edge/one-letter-word", words_on(largest, {"a", "f", "E", "J", "p", "Z"})},
      {"edge/word-longer-than-board", words_on({"aa", "aa"}, {"aaaa", "aaaaa", "aaaaaaaaaaaaaaa"})},
      {"edge/longest-word",
       words_on(largest, {"abcdeflrxDJIHGF", "abcdeflrxDJIHGE", "vpqwCBAuoijklrx"})},
      {"edge/diagonal", words_on({"ab", "cd"}, {"ad", "bc", "abdc", "abcd"})},
      {"edge/wrap-around", words_on({"abc", "def", "ghi"}, {"cd", "ca", "ga", "ia", "bcde"})},
      {"edge/turn-back", words_on({"aab", "xxa"}, {"aaba", "aaa", "bab", "aabaa"})},
      {"edge/upper-and-lower", words_on({"aA", "Zz"}, {"aAzZ", "aa", "AZ", "aazz", "az"})},
  };
}

std::vector<CaseFile> generated_files() {
  const auto sample = [](int min_cells, int max_cells) {
    return [=](Random& random) { return stress_sample(random, min_cells, max_cells); };
  };
  const std::vector<std::pair<std::string, std::function<Cases(Random&)>>> families{
      {"backtracking/freed-cells", freed_cells},
      {"backtracking/similar-attempts", similar_attempts},
      {"backtracking/wrong-turns", wrong_turns},
      {"giving-up/long-searches", many_dead_ends},
      {"giving-up/slow-test-lookalikes", slow_test_lookalikes},
      {"letters/confused", confused_letters},
      {"letters/every-letter", every_letter},
      {"letters/one-wrong", one_wrong_letter},
      {"moves/illegal", illegal_steps},
      {"moves/legal", legal_steps},
      {"pruning/letter-counts", letter_counts},
      {"pruning/shortest-paths", shortest_paths},
      {"pruning/whole-boards", whole_boards},
      {"random/all-tiny", all_tiny},
      {"random/small", sample(5, 9)},
      {"random/medium", sample(10, 20)},
      {"random/large", sample(21, 36)},
      {"state/near-repeats", near_repeats},
      {"visited/marks-that-are-letters", marks_that_are_letters},
      {"visited/reused-cells", reused_cells},
  };
  std::vector<CaseFile> files;
  for (const auto& [name, generate] : families) {
    // Seeded by its name, a family stays the same when the others change.
    std::uint64_t seed = 0;
    for (const char c : name) seed = seed * 31 + c;
    Random random(seed);
    files.push_back({name, generate(random)});
  }
  return files;
}

// The first `count` puzzles of a family in a workload, with their recorded answers.
CaseFile selection(const std::string& name, const std::string& workload, const std::string& family,
                   std::size_t count) {
  CaseFile file{name};
  for (const Puzzle& puzzle : read_workload(workload)) {
    if (!puzzle.name.starts_with(family) || file.cases.size() == count) continue;
    file.cases.push_back(puzzle);
    file.answers.push_back(*puzzle.answer);
  }
  return file;
}

}  // namespace

std::string CaseFile::input_text() const {
  std::string text;
  for (const Case& c : cases) text += console_form(c);
  return text;
}

std::string CaseFile::answer_text() const {
  std::string text;
  for (const bool answer : answers) text += answer ? "true\n" : "false\n";
  return text;
}

std::vector<CaseFile> default_suite() {
  std::vector<CaseFile> files = written_files();
  for (CaseFile& file : generated_files()) files.push_back(std::move(file));
  for (const Puzzle& puzzle : read_workload("reported")) {
    const Case& c = puzzle;
    if (broken_limit(c).empty()) files.push_back({"reported/" + puzzle.name, {c}});
  }
  files.push_back(selection("giving-up/rare-letters", "traps", "rare-letters", 12));
  files.push_back(selection("giving-up/walls", "traps", "walls", 12));
  for (CaseFile& file : files) {
    file.answers.clear();
    for (const Case& c : file.cases) file.answers.push_back(backtracking_finds(c));
  }
  return files;
}

std::vector<CaseFile> followup_suite() {
  return {
      selection("followup/reported/leetcode-2366", "reported", "leetcode-2366", 1),
      selection("followup/hard/planted", "hard", "planted", 12),
      selection("followup/hard/near-miss", "hard", "near-miss", 12),
      selection("followup/hard/sparse", "hard", "sparse", 12),
      selection("followup/hard/maze", "hard", "maze", 12),
      selection("followup/large/random", "large", "random200", 2),
      selection("followup/large/cover", "large", "cover", 8),
      selection("followup/large/corner", "large", "corner", 3),
      selection("followup/large/apart", "large", "apart", 3),
      selection("followup/large/together", "large", "together", 3),
      selection("followup/large/colour", "large", "colour", 3),
      selection("followup/large/rooms", "large", "rooms", 3),
  };
}

}  // namespace wsjudge
