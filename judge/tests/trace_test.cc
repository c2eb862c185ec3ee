// The recorder in real builds. Each solution serves several checks, as it is compiled only once.
#include "judge/tests/fixture.h"

namespace wsjudge {
namespace {

using testing::EndsWith;

constexpr int kFirstGccThatFillsUnsetValues = 12;

constexpr const char* kHelpers = R"(#define REPEAT(i, n) for (int i = 0; i < (n); ++i)
constexpr int sum_below(int n) {
  int sums[2] = {};
  REPEAT(i, n) sums[i % 2] += i;
  return sums[0] + sums[1];
}
static_assert(sum_below(3) == 3);
)";

constexpr const char* kEveryKindOfCall = R"(#include "helpers.h"
struct Point { int r, c; };
class Solution {
  static const int kStep = 1;
  bool seen[30][30] = {};
  pair<int, bool> note(string text, Point at, char grid[][2]) {
    cout << text << endl;
    return {at.r + kStep, 2};
  }
  TreeNode* free_all(ListNode* head) {
    int unset, table[head->val];
    while (head) {
      ListNode* old = head;
      head = head->next;
      table[0] = old->val;
      delete old;
      if (head) unset = 5;
    }
    return 0;
  }
 public:
  int solve(vector<int>& nums, TreeNode* root, ListNode* list) {
    function<int(TreeNode*)> depth = [&](TreeNode* node) {
      if (!node) return 0;
      seen[1][node->val] = true;
      return 1 + depth(node->left);
    };
    auto drop = [&](auto&& self, int k) -> void {
      if (k == 0) return;
      nums.pop_back();
      return self(self, k - 1);
    };
    drop(drop, 1);
    char table[2][2];
    table[0][0] = 'A';
    note("\x1b\"", {1, 2}, table);
    free_all(list);
    return depth(root) * sum_below(2);
  }
};
)";

constexpr const char* kItsTrace = R"(solve(root=<2>, list=<2>) -> 1 (line 38)  nums=[7,8]
  drop(k=1) (line 31)
    drop(k=0) (line 29)  nums=[7]
  note(text="\u001b\"", at=(1,2)) -> (2,true) (line 8)  grid=[A?/??]
    | \x1b"
  free_all(head=<2>) -> null (line 19)
    while at line 12  unset=?  table=[?,?]
      pass 1  old=<2>  head=<4>  unset=5  table=[2,?]
      pass 2  old=<4>  head=null  table=[4,?]
  depth(node=<2>) -> 1 (line 26)
    depth(node=null) -> 0 (line 24)  seen=[000/001] (rest false)
  sum_below(n=2) -> 1 (line 5)
    for at line 4  sums=[0,0]
      pass 1  i=0
      pass 2  i=1  sums=[0,1]

WA  expected 2, got 1
)";

constexpr const char* kEveryEnding = R"(class Solution {
  int down(int n) { return n == 0 ? 0 : down(n - 1); }
 public:
  int solve(string way) {
    vector<int> items(1);
    if (way == "deep") return down(20'000'000);
    if (way == "hang") for (puts("waiting"), down(0);;) this_thread::sleep_for(1h);
    if (way == "grow") items.assign(80 << 20, 1);
    return items.back();
  }
};
)";

class Tracing : public JudgeTest {
 protected:
  Result trace(const std::string& source, const std::string& input) {
    write("mine.cpp", source);
    return judge({"trace", "mine.cpp", input});
  }

  void expect_every_kind_of_call() {
    write("helpers.h", kHelpers);
    const Result result = trace(kEveryKindOfCall, "Input: [7,8] [2] [2,4] Output: 2");
    EXPECT_EQ(result.out, kItsTrace) << result.err;
    EXPECT_EQ(result.status, 1);
  }
};

TEST_F(Tracing, ShowsEachKindOfCall) { expect_every_kind_of_call(); }

TEST_F(Tracing, ShowsTheSameWithGcc) {
  if (find_program("g++").empty()) GTEST_SKIP() << "g++ is not installed";
  const int version = std::stoi(Invocation({"g++", "-dumpversion"}, launch).wait().out);
  if (version < kFirstGccThatFillsUnsetValues) GTEST_SKIP() << "g++ cannot mark unset values";
  launch.environment["CXX"] = "g++";
  expect_every_kind_of_call();
}

TEST_F(Tracing, EndsAsARunDoes) {
  const Result no_answer_given = trace(kEveryEnding, R"(Input: "")");
  EXPECT_EQ(no_answer_given.out, "solve(way=\"\") -> 0 (line 9)\n\ngot 0\n");
  EXPECT_EQ(no_answer_given.status, 0);

  const Result hang = trace(kEveryEnding, R"(Input: "hang")");
  EXPECT_THAT(hang.out, StartsWith("solve(way=\"hang\")  <- still running\n  | waiting\n"
                                   "  down(n=0) -> 0 (line 2)\n\nTLE"));
  EXPECT_EQ(hang.status, 1);

  // The recorder keeps the optimiser from making this recursion a loop.
  const Result deep = trace(kEveryEnding, R"(Input: "deep" Output: 0)");
  EXPECT_THAT(deep.out, HasSubstr(" calls, as the next is more than 30 deep\n"));
  EXPECT_THAT(deep.out, EndsWith("of a run:\nAC  expected 0, got 0\n"));
  EXPECT_EQ(deep.status, 0);

  // On a busy machine, the time may run out before the memory does.
  const Result grown = trace(kEveryEnding, R"(Input: "grow" Output: 1)");
  EXPECT_THAT(grown.out, testing::ContainsRegex("\n[MT]LE "));
  EXPECT_EQ(grown.status, 1);
}

TEST_F(Tracing, MarksTheCallOfADesignClassThatCrashed) {
  const std::string counter = R"(class Counter {
      vector<int> counts;
     public:
      Counter(int size) : counts(size) {}
      int add(int i) { return ++counts[i]; }
    };)";
  const Result result = trace(counter, R"(["Counter","add","add"] [[2],[1],[2]])");
  EXPECT_THAT(result.out, StartsWith("Counter(size=2)\nadd(i=1) -> 1 (line 5)\n"
                                     "add(i=2)  <- crashed  counts=[0,1]\n\nRE  index"));
  EXPECT_THAT(result.out, HasSubstr("mine.cpp:5"));

  std::string calls = R"(["Counter")";
  std::string arguments = "[[200]";
  for (int i = 0; i <= 200; ++i) {
    calls += R"(,"add")";
    arguments += ",[" + std::to_string(i) + ']';
  }
  EXPECT_THAT(trace(counter, calls + "] " + arguments + ']').out,
              HasSubstr("... cut after 150 of 202 calls\nadd(i=200)  <- crashed\n\nRE"));
}

TEST_F(Tracing, ShowsNoErrorOfTheRecordersOwn) {
  // No jump may pass what watches `k`.
  const Result calls_alone = trace(
      "int f(int n) { while (n) { goto end; int k; end: --n; } return n; }", "Input: 1 Output: 0");
  EXPECT_EQ(calls_alone.out,
            "In this file, only the calls can be traced.\nf(n=1) -> 0 (line 1)\n\n"
            "AC  expected 0, got 0\n");

  // The recorder moves a result.
  const Result untraced =
      trace("int f(int n) { return [&] { return atomic<int>(n); }(); }", "Input: 1 Output: 2");
  EXPECT_EQ(untraced.out,
            "This file cannot be traced; change trace to debug to step through it.\n\n"
            "WA  expected 2, got 1\n");
  EXPECT_EQ(untraced.status, 1);

  const Result faulty = trace("int f(int n) { return m + 1; }", "Input: 1");
  EXPECT_THAT(faulty.out, HasSubstr("int f(int n) { return m + 1; }"));
  EXPECT_THAT(faulty.out, Not(HasSubstr("wsjudge_")));
  EXPECT_EQ(faulty.status, 1);
}

}  // namespace
}  // namespace wsjudge
