// The files in samples/, each with the reading that it must get.
#include <span>

#include "judge/base/files.h"
#include "judge/word_search/notation/testing.h"

namespace wsjudge::reader_testing {
namespace {

const fs::path kSamples = WS_SOURCE_DIR "/judge/word_search/notation/samples";

std::string without_answer(const Example& example) {
  Example inputs = example;
  inputs.answer.reset();
  return slashed_form(inputs);
}

// With the answers in the .out file beside it, if there is one.
std::string reading_of_sample(const fs::path& file) {
  const fs::path answers = fs::path(file).replace_extension(".out");
  if (!fs::exists(answers)) return kWordSearch(read_file(file));
  return kWordSearch(read_file(file), source_text(read_file(answers)).c_str());
}

// A row of the table has a file, whether it must be read or refused or may be either, and its
// cases.
TEST(WordSearchSamples, Pastes) {
  const Reader reader = {*kWordSearchNotation, without_answer};
  const std::string table = read_file(kSamples / "pastes/EXPECTED.tsv");
  const std::vector<std::string_view> rows = lines_of(table);
  ASSERT_GT(rows.size(), 20U);
  for (const std::string_view row : std::span(rows).subspan(1)) {
    const std::string reading =
        reader(read_file(kSamples / "pastes" / row.substr(0, row.find('\t'))));
    const bool is_refused = contains(reading, "in:");
    if (contains(row, "\trefuse\t")) {
      EXPECT_TRUE(is_refused) << row;
    } else if (contains(row, "\tread\t") || !is_refused) {
      EXPECT_EQ(reading, row.substr(row.rfind('\t') + 1)) << row;
    }
  }
}

TEST(WordSearchSamples, AcceptedForms) {
  const std::string one = "PEaR/LOTS/ANtE PLOTS true";
  const std::string plop = "PEaR/LOTS/ANtE PLOP false";
  int files = 0;
  for (const fs::path& file : fs::directory_iterator(kSamples / "forms/accepted")) {
    if (file.extension() == ".out") continue;
    const std::string text = source_text(read_file(file));
    std::string meant = contains(text, "PLOTS") ? one : "";
    if (contains(text, "PLOP")) meant += (meant.empty() ? "" : "; ") + plop;
    EXPECT_EQ(reading_of_sample(file), meant) << file;
    ++files;
  }
  EXPECT_GT(files, 20);
}

TEST(WordSearchSamples, RefusedForms) {
  const Table causes = {{"answer-is-not-boolean", "out:1:1: `maybe` is not an answer"},
                        {"empty-input", "in:1:1: there is no case"},
                        {"fewer-answers-than-cases", "out:2:1: there are fewer answers than cases"},
                        {"no-word", "in:1:1: the word is missing"},
                        {"non-ascii-cell", "in:1:3: \"é\" (U+00E9) is not an ASCII character"},
                        {"ragged-row", "in:1:12: row 2 has 1 cell, but row 1 has 2"},
                        {"size-disagrees", "in:1:1: this size says 2 rows of 4 cells"},
                        {"two-letter-cell", "in:1:7: a cell must be one character"},
                        {"unclosed-bracket", "in:1:1: this bracket is not closed"}};
  for (const auto& [name, cause] : causes) {
    EXPECT_THAT(reading_of_sample(kSamples / "forms/refused" / (name + ".in")),
                testing::StartsWith(cause));
  }
}

TEST(WordSearchSamples, PagesAndPanels) {
  kWordSearch.expect_all(
      {("---\ndraft: true\nlevel: 中等\n---\n\n# 找词\n\n<pre>\n<strong>输入：</strong>board = "
        "[[\"p\",\"q\"]], word = \"qp\"\n<strong>输出：</strong>true\n</pre>"),
       ("# Notes\n\nInput: board = [[\"p\",\"q\"]], word = \"qp\"\nOutput: true\n\n## Solution\n\n"
        "```python\nclass Solution:\n    def exist(self, board, word):\n        dirs = [[0, "
        "1]]\n```"),
       "Input → board = [[\"p\",\"q\"]], word = \"qp\"\nOutput → true",
       R"([["p","q"]]\n"qp"\ntrue\n)", R"([["p","q"]] "qp" true)",
       R"(Input: [["p","q"]] "qp" Output: true)"},
      "pq qp true");
}

}  // namespace
}  // namespace wsjudge::reader_testing
