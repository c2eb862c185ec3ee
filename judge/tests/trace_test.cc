// trace and debug under each real debugger, on the programs of each compiler.
#include <cstdlib>
#include <sstream>

#include "judge/tests/fixture.h"

namespace wsjudge {
namespace {

constexpr const char* kEveryKindOfCall = R"(
int larger(int a, int b) { return max(a, b); }
class Solution {
  bool seen[30][30] = {};
  void note(string text,
            char mark, bool grid[][2]) {
    cout << text << max(mark, 'a') << endl;
  }
 public:
  int solve(vector<int>& nums, TreeNode* root) {
    function<int(TreeNode*)> depth = [&](TreeNode* node) {
      if (!node) return 0;
      seen[1][node->val] = true;
      return 1 + depth(node->left);
    };
    auto drop = [&](auto&& self, int k) -> void {
      if (k == 0) return;
      nums.pop_back();
      self(self, k - 1);
    };
    drop(drop, 1);
    bool table[2][2] = {{true}};
    note("\x1b\"", '\n', table);
    return larger(depth(root), 0);
  }
};
)";

constexpr const char* kCounter = R"(class Counter {
  vector<int> counts;
 public:
  Counter(int size) : counts(size) {}
  int add(int i) {
    return ++counts[i];
  }
};
)";
constexpr const char* kCounterCrash = R"(["Counter","add","add"] [[2],[1],[2]])";

// Has the judge see only these debuggers: its PATH is one folder of links to all other programs.
class DebuggerTest : public JudgeTest {
 protected:
  void offer_only(const std::string& debugger) {
    fs::create_directory(path("bin"));
    std::istringstream folders(std::getenv("PATH"));
    for (std::string folder; std::getline(folders, folder, ':');) {
      std::error_code ignored;
      for (const fs::path& program : fs::directory_iterator(folder, ignored)) {
        const std::string name = program.filename();
        if (name == debugger || (name != "gdb" && name != "lldb"))
          fs::create_symlink(program, path("bin") / name, ignored);
      }
    }
    launch.environment["PATH"] = path("bin");
  }
};

TEST_F(DebuggerTest, WithNoneTraceSaysWhatToInstall) {
  offer_only("");
  write("mine.cpp", solution_with(""));
  const Result result = judge({"trace", "mine.cpp", "examples/1"});
  EXPECT_EQ(result.status, 2);
  EXPECT_THAT(result.err, HasSubstr("install gdb"));
}

class Tracing : public DebuggerTest,
                public testing::WithParamInterface<std::tuple<const char*, const char*>> {
 protected:
  void SetUp() override {
    const auto [debugger, compiler] = GetParam();
    if (find_program(debugger).empty()) GTEST_SKIP() << debugger << " is not installed";
    launch.environment["CXX"] = compiler;
    offer_only(debugger);
    JudgeTest::SetUp();
  }
};

TEST_P(Tracing, ShowsEachKindOfCallAndReadsNoInitFile) {
  write("it's \"mine\".cpp", kEveryKindOfCall);
  for (const char* file : {".gdbinit", ".lldbinit"}) write(file, "quit\n");
  launch.environment["HOME"] = path("");
  const Result result = judge({"trace", "it's \"mine\".cpp", "Input: [7,8] [2] Output: 2"});
  EXPECT_EQ(result.out, R"(solve(root=<2>) -> 1  nums=[7,8]
  drop(k=1)
    drop(k=0)  nums=[7]
  note(text="\u001b\"", mark='\x0A')  grid=[10/00]
  depth(node=<2>) -> 1
    depth(node=null) -> 0  seen=[000/001] (rest 0)
  larger(a=1, b=0) -> 1

WA  expected 2, got 1
)") << result.err;
  EXPECT_EQ(result.status, 1);
}

TEST_P(Tracing, MarksTheCallOfADesignClassThatCrashed) {
  write("counter.cpp", kCounter);
  const Result result = judge({"trace", "counter.cpp", kCounterCrash});
  EXPECT_THAT(result.out, StartsWith("Counter(size=2)\nadd(i=1) -> 1\n"
                                     "add(i=2)  <- crashed at line 6  counts=[0,1]\n\nRE  index"))
      << result.err;
  EXPECT_EQ(result.status, 1);
}

TEST_P(Tracing, DebugStopsInEachMethodAndThenInTheUsersFrameOfACrash) {
  const bool is_gdb = std::string_view(std::get<0>(GetParam())) == "gdb";
  write("counter.cpp", kCounter);
  launch.terminal = true;
  launch.environment["TERM"] = "dumb";
  Invocation debugger = start({"debug", "counter.cpp", kCounterCrash, "--sanitize"});
  for (const char* stop : {"size=2", "i=1", "i=2"}) {
    ASSERT_TRUE(debugger.await(stop));
    debugger.type("continue\n");
  }
  ASSERT_TRUE(debugger.await("return ++counts[i];"));
  ASSERT_TRUE(debugger.await("SIGABRT"));
  ASSERT_TRUE(debugger.await("return ++counts[i];"));
  debugger.type(is_gdb ? "info args\n" : "frame variable\n");
  ASSERT_TRUE(debugger.await("i = 2"));
  debugger.type("kill\ny\nquit\n");
  EXPECT_EQ(debugger.wait().status, 0);
}

INSTANTIATE_TEST_SUITE_P(Each, Tracing,
                         testing::Combine(testing::Values("gdb", "lldb"),
                                          testing::Values("g++", "clang++-19")));

using TracingWithGdb = JudgeTest;

TEST_F(TracingWithGdb, CutsAnEndlessRecursion) {
  if (find_program("gdb").empty()) GTEST_SKIP() << "gdb is not installed";
  write("mine.cpp", "int down(int n) {\n  return putchar(n) < 0 ? 0 : down(n) ^ down(n - 1);\n}\n");
  const Result result = judge({"trace", "mine.cpp", "Input: 1"});
  EXPECT_THAT(result.out, StartsWith("down(n=1) ...\n  down(n=1) ...\n")) << result.err;
  EXPECT_THAT(result.out, HasSubstr("more than 30 deep\ndown(n=1)  <- crashed at line 2\n"));
  EXPECT_THAT(result.out, HasSubstr("RE  stack overflow"));
  EXPECT_EQ(result.status, 1);
}

}  // namespace
}  // namespace wsjudge
