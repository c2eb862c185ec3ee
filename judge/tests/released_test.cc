// What the manuals of versions 1.0 and 1.1 show, and the changelog's steps from there. Programs
// rely on it, so nothing here may be changed or taken out.
#include <map>

#include "judge/tests/fixture.h"

namespace wsjudge {
namespace {

class Released : public JudgeTest {
 protected:
  Released() {
    write_examples();
    write("wrong.cpp", solution_with("return true;"));
  }

  // Runs the changelog's commands, from these words to the end of their block.
  Result follow_changelog(const std::string& first_words) {
    const std::string page = read_file(WS_SOURCE_DIR "/judge/CHANGELOG.md");
    const std::size_t start = page.find(first_words);
    launch.environment["JUDGE"] = WS_JUDGE;
    return shell("wsjudge() { \"$JUDGE\" \"$@\"; }\n" +
                 page.substr(start, page.find("```", start) - start));
  }

  // The document has each field of the sample, with a value of the same type.
  static void expect_fields(const Json& document, const char* sample) {
    const Json fields = Json::parse(sample);
    for (const auto& [name, value] : fields.items()) {
      ASSERT_TRUE(document.contains(name)) << name;
      EXPECT_STREQ(document[name].type_name(), value.type_name()) << name;
    }
  }
};

TEST_F(Released, FlagsAndExitCodes) {
  const std::string limits =
      " --time-limit 9 --memory-limit 99 --compile-limit 99 --sanitize --json";
  const std::vector<std::pair<std::string, int>> commands = {
      {"--version", 0},
      {"-h", 0},
      {"run --watch --help", 0},
      {"wrong.cpp cases/1 cases/2.in -v --all", 0},
      {"run --solution wrong.cpp cases --verbose" + limits, 1},
      {"stress wrong.cpp --seed 1 --seconds 9 --save bug --force" + limits, 1},
      {"solve cases/3.in --time-limit 9", 0},
      {"solve < cases/3.in", 0},
      {"add bug cases/1.in", 2},
      {"add bug cases/1.in --time-limit 9 --force", 0},
      {"wrong.cpp cases --quick --keep-going --method exist", 1},
      {"wrong.cpp cases/1#1 cases/2.in:1 examples/1 edge/one-row#1 --quick", 0},
      {"wrong.cpp wrong.cpp cases --quick", 1},
      {"new fresh.cpp", 0},
      {"new fresh.cpp", 2},
      {"debug wrong.cpp cases/1 --method exist --output program && ./program", 0},
      {"debug wrong.cpp '[[\"A\"]] \"A\" true' --sanitize --output program", 0},
      {"speed wrong.cpp --compile-limit 99 --json", 1},
      {"pairs.cpp pairs.txt --quick", 1},
      {"pairs.cpp pairs.txt --quick --any-order", 1},
      {"pairs.cpp pairs.txt --quick --any-order-within --method pairs", 0},
      {"pairs.cpp pairs.txt --quick --checker check.cpp", 0},
      {"trace wrong.cpp cases/3 --method exist --sanitize", 1},
      {"trace pairs.cpp 'Input: 1 Output: [[0,1]]' --any-order --any-order-within", 0},
      {"trace pairs.cpp pairs.txt --checker check.cpp", 0},
      {"solve pairs.cpp pairs.txt --method pairs", 0},
      {"solve pairs.cpp - < pairs.txt", 0},
      {"add ./kept --against pairs.cpp --method pairs < one.txt", 0},
      {"pairs.cpp kept.in --quick", 0},
      {"stress pairs.cpp --against pairs.cpp pairs.txt --generator ./count --seconds 0.5 --quick "
       "-v "
       "--any-order --checker check.cpp",
       0},
      {"wrong.cpp cases absent", 2},
      {"--no-such-flag", 2}};
  write("pairs.cpp", "struct Solution { vector<vector<int>> pairs(int n) { return {{n, 0}}; } };");
  write("pairs.txt", "Input: n = 1\nOutput: [[0,1]]\n");
  write("one.txt", "1\n");
  write(
      "check.cpp",
      "bool check(int n, vector<vector<int>>, vector<vector<int>> got) { return got[0][0] == n; }");
  write("count", "#!/bin/sh\nseq \"$1\" $(($1 + 200))\n");
  fs::permissions(path("count"), fs::perms::owner_all);
  launch.environment["JUDGE"] = WS_JUDGE;
  for (const auto& [arguments, status] : commands) {
    EXPECT_EQ(shell("\"$JUDGE\" " + arguments).status, status) << arguments;
  }
}

TEST_F(Released, JsonFields) {
  write("bad.txt", "[[");
  const Json run = judge_json({"wrong.cpp", "cases/3", "bad.txt"});
  expect_fields(run,
                R"({"verdict": "", "message": "", "solution": "", "not_run": 0, "cases": [],
                    "passed": 0, "total": 0, "stopped": "", "memory_mb": 0, "warnings": [],
                    "hints": [], "method": "", "counterexample": null, "earlier": []})");
  expect_fields(run["cases"][0], R"({"name": "", "verdict": "", "expected": true, "actual": true,
                                     "time_ms": 0, "message": "", "file": "", "line": null})");
  expect_fields(run["cases"][1], R"({"expected": null, "actual": null})");
  EXPECT_EQ(each(run, "verdict"), "WA BAD");
  EXPECT_EQ(run["status"], 2);

  const Json stress = judge_json({"stress", "wrong.cpp", "--seed", "1"});
  expect_fields(stress, R"({"verdict": "", "message": "", "solution": "", "seed": 0, "tried": 0,
                            "time_ms": 0, "counterexample": {}, "earlier": [], "warnings": [],
                            "hints": [], "method": "", "rejected": 0})");
  expect_fields(judge_json({"speed", "wrong.cpp"}),
                R"({"verdict": "", "solution": "", "passed": 0, "total": 0, "hints": [],
                    "next": null, "families": [], "ladder": [], "level": null})");
  expect_fields(stress["counterexample"], R"({"board": [], "word": "", "expected": true})");
  expect_fields(judge_json({"absent"}), R"({"verdict": "", "message": "", "cases": [], "seed": null,
                                            "tried": 0, "counterexample": null})");
}

TEST_F(Released, PathsInTheKit) {
  const fs::path kit = WS_SOURCE_DIR;
  for (const char* file :
       {"solution/backtracking.hpp", "solution/pruned.hpp", "solution/bitboard.hpp",
        "solution/word_search.hpp", "judge/word_search/suite/gallery/mark-never-undone.cpp",
        "judge/tests/word-search-ii/trie.cpp", "judge/tests/word-search-ii/good.cpp",
        "judge/tests/word-search-ii/examples.txt", "testcases/edge/one-row.in", "scripts/judge",
        "scripts/test", "scripts/bench", "scripts/bundle", "scripts/generate", "scripts/fuzz",
        "scripts/toolchains"}) {
    EXPECT_TRUE(fs::exists(kit / file)) << file;
  }
  const Arguments as_clangd = {"g++",           "-xc++",    "-std=c++20",
                               "-fsyntax-only", "-include", kit / "judge/driver/prelude.h",
                               "wrong.cpp"};
  EXPECT_EQ(Invocation(as_clangd, launch).wait().status, 0);
}

// Beside each file in released/ stands FILE.read: the inputs and then the answers that version 1.0
// wrote for it. The files named written-* are that version's own.
TEST_F(Released, CaseFiles) {
  std::size_t files = 0;
  for (const fs::path& file : fs::directory_iterator(WS_SOURCE_DIR "/judge/tests/released")) {
    if (file.extension() == ".read") continue;
    ASSERT_EQ(judge({"add", "./now", file, "--force"}).status, 0) << file;
    const std::string now = read_file(path("now.in")) + read_file(path("now.out"));
    const std::string then = read_file(file.string() + ".read");
    const std::vector<std::string_view> lines = lines_of(now);
    ASSERT_EQ(lines.size(), lines_of(then).size()) << file;
    for (std::size_t i = 0; i < lines.size(); ++i) {
      EXPECT_EQ(Json::parse(lines[i]), Json::parse(lines_of(then)[i])) << file;
    }
    ++files;
  }
  EXPECT_GT(files, 10U);
}

// Each text in rewritten/ holds the same two cases, in a form that is no longer read. Beside it
// stands the pair that the changelog's commands made of it with version 1.1.
TEST_F(Released, RefusedFormsNameTheirEditAndKeepTheirCasesAsPairs) {
  write("add.cpp",
        "struct Solution { int add(vector<int>& nums, int k) { return nums[0] + k; } };");
  const std::string folder = WS_SOURCE_DIR "/judge/tests/rewritten/";
  for (const auto& [name, edit] :
       std::map<std::string, std::string>{{"unlabelled", "put Input: and Output: before"},
                                          {"nested", "write one flat object for each case"},
                                          {"shared-value", "write one flat object for each case"},
                                          {"commented", "remove the comment marks"},
                                          {"counted", "counts the cases, delete it"}}) {
    const Json refused = judge_json({"add.cpp", folder + name + ".txt"});
    EXPECT_EQ(refused["status"], 2) << name;
    EXPECT_THAT(each(refused, "message"), HasSubstr(edit));
    const Json pair = judge_json({"add.cpp", folder + name + ".in"});
    EXPECT_EQ(each(pair, "verdict"), "AC AC") << name;
    EXPECT_EQ(pair["cases"][0]["actual"], 3);
    EXPECT_EQ(pair["cases"][1]["actual"], 6);
  }
}

TEST_F(Released, TheWholeSuiteRunsByTheChangelogsCommand) {
  write("mine.cpp", solution_with("return true;"));
  const Json run = Json::parse(follow_changelog("wsjudge mine.cpp --keep-going").out);
  EXPECT_EQ(run["not_run"], 0);
  EXPECT_EQ(run["cases"].size(), run["total"]);
}

TEST_F(Released, AFolderWithAGeneratorIsJudgedByTheChangelogsCommand) {
  write("mine.cpp", solution_with(""));
  write("cases/generator.cpp", "int main() {}");
  EXPECT_EQ(judge_json({"cases"})["verdict"], "CE");
  EXPECT_EQ(follow_changelog("wsjudge mine.cpp cases").status, 0);
}

TEST_F(Released, PairsWithAFunctionFileMoveByTheChangelogsCommands) {
  write("two-sum.cpp", "struct Solution { int twoSum(int a, int b) { return a + b; } };");
  for (const std::string name : {"my sum", "other"}) {
    write_pair("testcases/custom/" + name, "1\n2\n3\n4\n", "3\n7\n");
    write("testcases/custom/" + name + ".function", name == "other" ? "twoSums\n" : "twoSum\n");
  }
  ASSERT_EQ(follow_changelog("function=twoSum").status, 0);

  const Json run = judge_json({"two-sum.cpp"});
  EXPECT_EQ(each(run, "name"), "two-sum.cases/my sum#1 two-sum.cases/my sum#2");
  EXPECT_EQ(run["verdict"], "AC");
  EXPECT_EQ(std::distance(fs::directory_iterator(path("testcases/custom")), {}), 3);
}

}  // namespace
}  // namespace wsjudge
