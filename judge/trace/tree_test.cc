#include "judge/trace/tree.h"

#include <gtest/gtest.h>

#include "judge/base/text.h"

namespace wsjudge::trace {
namespace {

// Writes the notes that a recorder would.
class TraceTree : public testing::Test {
 protected:
  using Variables = std::vector<std::pair<std::string, std::string>>;

  void note(Mark mark, const std::string& text) {
    outcome.trace.push_back({outcome.prints, static_cast<char>(mark) + text, thread});
    outcome.prints.clear();
  }

  void read(Mark role, const Variables& variables) {
    for (const auto& [name, value] : variables) {
      note(role, name);
      note(Mark::kValue, value);
    }
  }

  void call(const std::string& name, const Variables& arguments, const Variables& outer = {}) {
    note(Mark::kCall, name);
    read(Mark::kArgument, arguments);
    read(Mark::kOuter, outer);
  }

  void end(const std::string& number = "0") { note(Mark::kEnd, number); }

  void leaf(const std::string& name, const Variables& arguments, const Variables& outer = {}) {
    call(name, arguments, outer);
    end();
  }

  std::string text(std::size_t columns = 80) const {
    return tree_text(recording_of(outcome), "  <- crashed", columns);
  }

  Outcome outcome = {};
  std::uint64_t thread = 1;
};

TEST_F(TraceTree, ACallEndsWithItsResultOrWithWhatStoppedIt) {
  call("outer", {{"n", "1"}, {"huge", ""}});
  call("returns", {});
  read(Mark::kResult, {{"", ""}});
  end("7");
  call("throws", {});
  end("");
  call("crashes", {});
  EXPECT_EQ(text(),
            "outer(n=1) ...\n  returns() -> {...} (line 7)\n  throws() threw\n"
            "  crashes()  <- crashed\n");
}

TEST_F(TraceTree, AnArgumentThatNeverChangesIsShownOnce) {
  call("exist", {{"word", "\"A\""}});
  leaf("dfs", {{"word", "\"A\""}, {"rows", "2"}, {"k", "0"}});
  leaf("dfs", {{"word", "\"A\""}, {"rows", "2"}, {"k", "1"}});
  leaf("dfs", {{"word", "\"A\""}, {"rows", "2"}, {"k", "0"}});
  end();
  EXPECT_EQ(text(), "exist(word=\"A\")\n  dfs(rows=2, k=0)\n  dfs(k=1)\n  dfs(k=0)\n");
}

TEST_F(TraceTree, AFunctionThatIsCalledOnceHasAllItsArguments) {
  call("f", {{"n", "3"}});
  leaf("g", {{"n", "3"}});
  end();
  EXPECT_EQ(text(), "f(n=3)\n  g(n=3)\n");
}

TEST_F(TraceTree, AChangeShowsThoughNoCallerNamesTheVariable) {
  for (const char* count : {"0", "1"}) {
    call("add", {});
    leaf("helper", {}, {{"count", count}});
    end();
  }
  EXPECT_EQ(text(), "add()\n  helper()\nadd()\n  helper()  count=1\n");
}

TEST_F(TraceTree, TheJudgesOwnCallsHaveAllTheirArguments) {
  leaf("push", {{"x", "1"}}, {{"items", "[]"}});
  leaf("push", {{"x", "1"}}, {{"items", "[1]"}});
  leaf("top", {}, {{"items", "[1]"}});
  EXPECT_EQ(text(), "push(x=1)\npush(x=1)  items=[1]\ntop()\n");
}

TEST_F(TraceTree, AContainerIsHeldAgainstTheCallersAndANumberAgainstTheLastCalls) {
  call("exist", {{"board", "[AB]"}}, {{"rows", "0"}});
  leaf("dfs", {{"board", "[AB]"}}, {{"rows", "1"}});
  leaf("dfs", {{"board", "[#B]"}}, {{"rows", "1"}});
  call("dfs", {{"board", "[#B]"}}, {{"rows", "1"}});
  leaf("dfs", {{"board", "[#B]"}}, {{"rows", "1"}});
  end();
  end();
  EXPECT_EQ(text(),
            "exist()  board=[AB]\n  dfs()  rows=1\n  dfs()  board=[#B]\n  dfs()  board=[#B]\n"
            "    dfs()\n");
}

TEST_F(TraceTree, APassHasItsOwnVariablesAndThoseThatChanged) {
  call("search", {{"target", "9"}});
  note(Mark::kLoop, "while at line 4");
  read(Mark::kOuter, {{"target", "9"}, {"lo", "0"}, {"hi", "5"}});
  note(Mark::kPass, "pass 1");
  read(Mark::kOuter, {{"lo", "0"}, {"hi", "5"}});
  read(Mark::kLocal, {{"mid", "2"}, {"node", "<1>"}});
  read(Mark::kOuter, {{"node", "<?>"}, {"lo", "3"}, {"hi", "5"}});
  read(Mark::kResult, {{"", "4"}});
  end();
  read(Mark::kOuter, {{"lo", "3"}, {"hi", "4"}});
  end("2");
  end("6");
  EXPECT_EQ(text(),
            "search(target=9) -> 4 (line 6)\n"
            "  while at line 4, cut after 1 of 2 passes  lo=0  hi=5\n"
            "    pass 1  mid=2  node=<1>  lo=3\n"
            "    then  hi=4\n");
}

TEST_F(TraceTree, PrintsStandWhereTheyHappenedAndAreEscaped) {
  call("outer", {});
  outcome.prints = "before\n";
  call("inner", {{"c", "'\n'"}});
  outcome.prints = "\x1b[2Jwithin";
  end();
  outcome.prints = "last\n";
  EXPECT_EQ(
      text(),
      "outer()  <- crashed\n  | before\n  inner(c='\\x0a')\n    | \\x1b[2Jwithin\n  | last\n");
}

TEST_F(TraceTree, EachThreadHasATreeOfItsOwn) {
  call("main", {});
  thread = 2;
  call("worker", {});
  thread = 1;
  leaf("helper", {});
  end();
  thread = 2;
  end();
  EXPECT_EQ(text(), "main()\n  helper()\nworker()\n");
}

TEST_F(TraceTree, ALongLineIsFoldedBetweenVariablesAndThenBetweenItems) {
  leaf("f", {{"a", "[1,2]"}, {"b", "[100,200,300,400,500]"}});
  EXPECT_EQ(text(20), "f()  a=[1,2]\n    b=[100,200,300,\n    400,500]\n");
}

TEST_F(TraceTree, NoLineIsTooWideHoweverDeep) {
  for (unsigned depth = 0; depth < kDeepestCall; ++depth)
    call("f", {{"text", std::string(100, 'a') + std::to_string(depth)}});
  for (const std::size_t columns : {5, 80}) {
    const std::string tree = text(columns);
    for (const std::string_view line : lines_of(tree)) EXPECT_LE(line.size(), columns);
  }
}

TEST_F(TraceTree, ANameWithNoValueShowsThatTheRecorderBrokeOff) {
  call("f", {{"a", "1"}});
  EXPECT_EQ(recording_of(outcome).unfinished_readings, 0);
  note(Mark::kArgument, "b");
  EXPECT_EQ(recording_of(outcome).unfinished_readings, 1);
}

}  // namespace
}  // namespace wsjudge::trace
