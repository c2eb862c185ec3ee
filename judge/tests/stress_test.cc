#include "judge/tests/fixture.h"

namespace wsjudge {
namespace {

const fs::path kGallery = WS_SOURCE_DIR "/judge/word_search/suite/gallery";

using Stressing = JudgeTest;

TEST_F(Stressing, EndsByItselfOnARightSolution) {
  const Json run = judge_json({"stress", "--seed", "1", "--seconds", "0.3", "--save", "none"});
  EXPECT_EQ(run["verdict"], "AC");
  EXPECT_EQ(run["status"], 0);
  EXPECT_GT(run["tried"], 0);
  EXPECT_TRUE(run["counterexample"].is_null());
  EXPECT_TRUE(fs::is_empty(path("")));
}

TEST_F(Stressing, ShrinksToTheSmallestCaseAndRepeatsFromItsSeed) {
  write("mine.cpp", solution_with("if (board.size() > 2 && word.size() > 1) return true;"));
  const Json found = judge_json({"stress", "mine.cpp", "--seed", "1"})["counterexample"];
  EXPECT_EQ(found["board"].size(), 3U);
  EXPECT_EQ(found["board"][0].get<std::string>().size(), 1U);
  EXPECT_EQ(found["word"].get<std::string>().size(), 2U);
  EXPECT_EQ(found["expected"], false);
  Json first = judge_json({"stress", "mine.cpp", "--seed", "2"});
  Json second = judge_json({"stress", "--solution", "mine.cpp", "--seed", first["seed"].dump()});
  first.erase("time_ms");
  second.erase("time_ms");
  EXPECT_EQ(first, second);
}

TEST_F(Stressing, ShrinksACrashAndSavesIt) {
  write("mine.cpp", solution_with("if (board[0].size() > 1) abort();"));
  const Result result = judge({"stress", "mine.cpp", "--seed", "1", "--save", "bug"});
  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(result.out, HasSubstr("console:\n[[\"A\",\"A\"]]\n\"A\"\n"));
  EXPECT_EQ(judge_json({"mine.cpp", "testcases/custom/bug.in"})["verdict"], "RE");
  EXPECT_THAT(judge({"stress", "mine.cpp", "--seed", "1", "--save", "bug"}).err,
              HasSubstr("already exists"));
}

TEST_F(Stressing, NamesTheMistakeAndEndsWithACommandThatTracesIt) {
  const Result result =
      judge({"stress", kGallery / "diagonal-steps.cpp", "--quick", "--seed", "1"});
  EXPECT_THAT(result.out, HasSubstr("Hint: "));
  EXPECT_THAT(result.out, HasSubstr("diagonal"));
  EXPECT_LT(lines_of(result.out).size(), 24U);
  EXPECT_EQ(answer_on_suggested_case(result.out), "true\n");
}

TEST_F(Stressing, GivesTheEarlierCallThatAFailureNeeds) {
  write("mine.cpp", solution_with("static bool stuck; if (stuck) return false;\n"
                                  "stuck = board.size() > 2;"));
  const Json run = judge_json({"stress", "mine.cpp", "--seed", "1", "--save", "bug"});
  EXPECT_THAT(run["message"], HasSubstr("fails after 1 earlier call"));
  EXPECT_EQ(run["earlier"], Json::parse(R"([{"board":["A","A","A"],"word":"A","expected":true}])"));
  EXPECT_EQ(each(judge_json({"mine.cpp", "testcases"}), "verdict"), "AC WA");
}

TEST_F(Stressing, SaysWhenAFailureDoesNotRepeat) {
  launch.environment["MARK"] = path("mark");
  write("mine.cpp",
        "#include <sys/stat.h>\n" +
            solution_with(R"(if (mkdir(getenv("MARK"), 0700) == 0) return !found(board, word);)"));
  EXPECT_THAT(judge_json({"stress", "mine.cpp", "--seed", "1"})["message"],
              HasSubstr("did not fail again"));
}

TEST_F(Stressing, ReportsHangsAndCompileErrors) {
  write("mine.cpp", "#include <unistd.h>\n" + solution_with("if (board.size() > 1) pause();"));
  const Json hung = judge_json({"stress", "mine.cpp", "--seed", "1", "--time-limit", "0.3"});
  EXPECT_EQ(hung["verdict"], "TLE");
  EXPECT_GT(hung["counterexample"]["board"].size(), 1U);
  write("mine.cpp", "oops");
  const Json broken = judge_json({"stress", "mine.cpp", "--seed", "1"});
  EXPECT_EQ(broken["verdict"], "CE");
  EXPECT_EQ(broken["status"], 1);
}

TEST_F(Stressing, ShowsItsSeedAndProgressInATerminal) {
  launch.terminal = true;
  Invocation running = start({"stress", "--seed", "42", "--seconds", "100"});
  EXPECT_TRUE(running.await("seed 42"));
  EXPECT_TRUE(running.await("cases tried"));
}

std::vector<std::string> gallery_files() {
  std::vector<std::string> names;
  for (const fs::path& file : fs::directory_iterator(kGallery)) {
    if (file.extension() == ".cpp") names.push_back(file.stem());
  }
  std::sort(names.begin(), names.end());
  return names;
}

class Gallery : public JudgeTest, public testing::WithParamInterface<std::string> {};

TEST_P(Gallery, GetsItsVerdictFromTheSuiteAndFromStress) {
  const std::string file = kGallery / (GetParam() + ".cpp");
  const std::string source = read_file(file);
  const std::vector<std::string_view> lines = lines_of(source);
  ASSERT_THAT(std::string(lines.at(0)), StartsWith("// Bug: "));
  const std::string verdict(lines.at(1).substr(lines[1].rfind(' ') + 1));
  Arguments run_arguments = {file, "--quick", "--time-limit", "1"};
  // Its tables for the smaller boards would use up the suite's time first.
  if (verdict == "MLE") {
    write_pair("large", R"(["AAAAAA","AAAAAA","AAAAAA","AAAAAA","AAAAAA","AAAAAA"] "A")", "true");
    run_arguments.emplace_back("large.in");
  }
  EXPECT_EQ(judge_json(run_arguments)["verdict"], verdict);
  if (verdict == "WA" || verdict == "RE") {
    const Json run = judge_json({"stress", file, "--quick", "--seed", "1", "--seconds", "100"});
    EXPECT_EQ(run["verdict"], verdict);
    EXPECT_LT(run["tried"], 500'000);  // Half of a default run at 100,000 cases a second.
  }
}

INSTANTIATE_TEST_SUITE_P(Wrong, Gallery, testing::ValuesIn(gallery_files()), [](const auto& file) {
  std::string name = file.param;
  std::replace(name.begin(), name.end(), '-', '_');
  return name;
});

}  // namespace
}  // namespace wsjudge
