// From a case's text through the driver's side and back, in this process.
#include "judge/driver/entry.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <limits>

#include "judge/driver/list_node.h"
#include "judge/driver/tree_node.h"
#include "judge/function/testing.h"

WsjudgeAnswer wsjudge_answer = nullptr;
void wsjudge::begin_call() {}
void wsjudge::end_call() {}
void wsjudge::begin_step() {}
void wsjudge::fail_call(std::string_view cause) { throw std::logic_error(std::string(cause)); }

// The judge never frees a node, as the solution may have.
// NOLINTNEXTLINE(bugprone-reserved-identifier)
extern "C" const char* __asan_default_options() { return "detect_leaks=0"; }

namespace wsjudge {
namespace {

template <std::size_t kCount>
WSJUDGE_CALLER(RunCaller, wsjudge_object->run, kCount, WSJUDGE_TYPES_OF(&WsjudgeClass::run));

// The types are those that the compiler says.
template <typename Class, std::size_t kCount = 1>
std::string answer_to(const std::string& text) {
  using Entry = WsjudgeFunction<Class, RunCaller<kCount>>;
  constexpr auto kDescription = Entry::wsjudge_describe();
  const std::vector<Type> types = compiled_types({kDescription.data(), kDescription.size()}).at(0);
  Signature signature = {.result = types[0]};
  for (std::size_t i = 1; i < types.size(); ++i) signature.inputs.push_back({"x", types[i]});
  const FunctionProblem problem(signature);
  wsjudge_answer = &Entry::wsjudge_answer;
  return answer_input(problem.encode(bound_case(problem, "Input: " + text).inputs));
}

template <typename T>
struct Echo {
  // NOLINTNEXTLINE(bugprone-return-const-ref-from-parameter): a solution may do so.
  static const T& run(const T& value) { return value; }
};

template <typename T>
void expect_echo(const std::string& json) {
  EXPECT_EQ(answer_to<Echo<T>>(json), json);
}

struct BareList {
  int val;
  BareList* next;
};

TEST(Entry, PassesEachTypeThereAndBack) {
  using std::vector;
  expect_echo<vector<int>>("[-2147483648,0,2147483647]");
  expect_echo<unsigned>("4294967295");
  expect_echo<long long>("-9223372036854775808");
  expect_echo<std::uint64_t>("18446744073709551615");
  expect_echo<vector<double>>("[-0.25,3,1.7976931348623157e+308]");
  expect_echo<vector<bool>>("[true,false]");
  expect_echo<vector<vector<char>>>(R"([["a","\""],[]])");
  expect_echo<vector<vector<vector<std::string>>>>(R"([[["","a\u0000\\é"]],[]])");
  expect_echo<vector<ListNode*>>("[[1,-2],[],[3]]");
  expect_echo<BareList*>("[1,2]");
  expect_echo<vector<TreeNode*>>("[[1,null,2,-3],[],[4,5,6,null,7]]");
  EXPECT_EQ(answer_to<Echo<TreeNode*>>("[1,null,null]"), "[1]");
  EXPECT_EQ(answer_to<Echo<TreeNode*>>("null"), "[]");
  EXPECT_EQ(answer_to<Echo<unsigned>>(std::string(29, '0') + "101"), "5");
}

TEST(Entry, TakesLongListsAndDeepTrees) {
  std::string list = "[0";
  std::string tree = "[0";
  for (int node = 1; node < 100'000; ++node) {
    list += ",1";
    tree += ",null,1";
  }
  EXPECT_TRUE(answer_to<Echo<ListNode*>>(list + ']') == list + ']');
  EXPECT_TRUE(answer_to<Echo<TreeNode*>>(tree + ']') == tree + ']');
}

TEST(Entry, JudgesAVoidFunctionOnItsFirstArgument) {
  struct Appends {
    void run(std::vector<int>& to, int item, int more = 1) { to.push_back(item + more); }
  };
  struct ChangesACopy {
    void run(std::string text) const noexcept { text.clear(); }
  };
  EXPECT_EQ((answer_to<Appends, 2>("[1] 2")), "[1,3]");
  EXPECT_EQ(answer_to<ChangesACopy>("\"kept\""), "\"kept\"");
}

TEST(Entry, TellsACycleFromASharedNode) {
  struct Shares {
    TreeNode* run(TreeNode* root) {
      root->right = root->left;
      return root;
    }
  };
  struct TiesTree {
    void run(TreeNode* root) { root->left->right = root; }
  };
  EXPECT_EQ(answer_to<Shares>("[1,2]"), "[1,2,2]");
  const auto has_cycle = testing::ThrowsMessage<std::logic_error>(testing::HasSubstr("a cycle"));
  EXPECT_THAT([] { answer_to<TiesTree>("[1,2]"); }, has_cycle);
  struct TiesList {
    void run(ListNode* head) { head->next->next = head->next; }
  };
  EXPECT_THAT([] { answer_to<TiesList>("[1,2]"); }, has_cycle);
}

TEST(Entry, LinksTheNodesThatAStatementNames) {
  struct IsRightChild {
    bool run(TreeNode* root, TreeNode* node) { return root->right == node; }
  };
  struct LoopsToSecond {
    bool run(ListNode* head) { return head->next->next == head->next; }
  };
  EXPECT_EQ((answer_to<IsRightChild, 2>("root = [1,null,3], p = 3")), "true");
  EXPECT_EQ((answer_to<IsRightChild, 2>("root = [1,null,3], p = [3]")), "false");
  EXPECT_EQ(answer_to<LoopsToSecond>("head = [1,2], pos = 1"), "true");
  EXPECT_EQ(answer_to<LoopsToSecond>("head = [1,2], pos = -1"), "false");
}

TEST(Entry, WritesWhatIsNoNumberAsAString) {
  struct Overflows {
    std::vector<double> run(double sign) {
      using Limits = std::numeric_limits<double>;
      return {Limits::quiet_NaN(), sign * Limits::infinity()};
    }
  };
  EXPECT_EQ(answer_to<Overflows>("-1"), R"(["NaN","-Infinity"])");
}

}  // namespace
}  // namespace wsjudge
