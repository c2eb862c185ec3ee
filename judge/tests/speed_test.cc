#include <csignal>

#include "judge/tests/fixture.h"

namespace wsjudge {
namespace {

const std::string kCountsLetters = R"(
    map<char, int> on_board;
    for (const auto& row : board) for (char letter : row) ++on_board[letter];
    const bool is_short = any_of(word.begin(), word.end(), [&](char letter) {
      return count(word.begin(), word.end(), letter) > on_board[letter];
    });)";
const std::string kStopsIfShort = "if (is_short) return false;";
const std::string kTakesRarerEnd =
    "if (on_board[word.back()] < on_board[word[0]]) reverse(word.begin(), word.end());";

class SpeedTest : public JudgeTest {
 protected:
  // Of each document: verdict, level and the family to beat next.
  static std::vector<std::string> placings(const std::string& out) {
    std::vector<std::string> found;
    for (const std::string_view line : lines_of(out)) {
      const Json document = Json::parse(line);
      std::string text = document.at("verdict");
      if (!document.at("level").is_null()) text += ' ' + document["level"].get<std::string>();
      if (!document.at("next").is_null())
        text += ", " + document["next"].at("family").get<std::string>();
      found.push_back(text);
    }
    return found;
  }
};

TEST_F(SpeedTest, PlacesEachFileInTheOrderGiven) {
  write("counts.cpp", solution_with(kCountsLetters + kStopsIfShort));
  write("end.cpp", solution_with(kCountsLetters + kTakesRarerEnd));
  const std::string kits = WS_SOURCE_DIR "/solution/";
  const Result result =
      judge({"speed", "--json", kits + "word_search.hpp", kits + "bitboard.hpp",
             kits + "pruned.hpp", kits + "backtracking.hpp", "counts.cpp", "end.cpp"});
  EXPECT_EQ(result.status, 0) << result.err;
  EXPECT_THAT(placings(result.out),
              testing::ElementsAre("AC solver", "AC bitboard, larger boards",
                                   "AC pruned, cell sets", "AC backtracking, letter counts",
                                   "AC backtracking, rarer end", "AC backtracking, letter counts"));
}

TEST_F(SpeedTest, ShowsBarsAndTheNextIdeaAndForgivesAFailureBeyondTheLimits) {
  write("mine.cpp", solution_with("if (board.size() > 6) abort();" + kCountsLetters +
                                  kStopsIfShort + kTakesRarerEnd));
  const Result result = judge({"speed", "mine.cpp"});
  EXPECT_EQ(result.status, 0);
  EXPECT_EQ(result.err, "");
  for (const char* text : {"\nbacktracking  #", "\nsolver        #", "  crashed\n",
                           "level: pruned\n", "On a 12x12 board", "Next idea: keep a set of cells",
                           "B A A A\n", ("Read \"3. Bitboard\" in " WS_SOURCE_DIR "/solution/")}) {
    EXPECT_THAT(result.out, HasSubstr(text));
  }
}

TEST_F(SpeedTest, GivesNoLevelToAFileThatFails) {
  write("wrong.cpp", solution_with("if (board.size() == 1) return false;"));
  write("broken.cpp", solution_with("return missing;"));
  write("other.cpp", "class Solution {\n public:\n  int twice(int n) { return 2 * n; }\n};\n");

  const Result wrong = judge({"speed", "wrong.cpp"});
  EXPECT_EQ(wrong.status, 1);
  EXPECT_THAT(wrong.out, StartsWith("WA  wrong.cpp: "));
  EXPECT_THAT(wrong.out, testing::Not(HasSubstr("level")));
  EXPECT_THAT(wrong.out, HasSubstr("expected true, got false"));

  const Result other = judge({"speed", "other.cpp"});
  EXPECT_EQ(other.status, 2);
  EXPECT_EQ(
      other.out + other.err,
      "other.cpp: speed only times Word Search's exist(board, word), and this file has `twice`.\n");

  EXPECT_THAT(placings(judge({"speed", "--json", "other.cpp", "broken.cpp", "wrong.cpp"}).out),
              testing::ElementsAre("BAD", "CE", "WA"));
  const Result table = judge({"speed", "wrong.cpp", "broken.cpp"});
  EXPECT_EQ(table.status, 1);
  EXPECT_THAT(table.out,
              testing::MatchesRegex("file +verdict +passed +time +hint\nwrong.cpp +WA .*"));
}

TEST_F(SpeedTest, ShowsItsProgressOnATerminal) {
  write("mine.cpp", solution_with(""));
  launch.terminal = true;
  Invocation speed = start({"speed", "mine.cpp"});
  EXPECT_TRUE(speed.await("timing mine.cpp: letter counts"));
  speed.send_signal(SIGINT);
  EXPECT_EQ(speed.wait().status, 128 + SIGINT);
}

}  // namespace
}  // namespace wsjudge
