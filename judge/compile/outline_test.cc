#include "judge/compile/outline.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "judge/compile/source.h"
#include "solution/cases/random.h"

namespace wsjudge {
namespace {

using testing::ElementsAre;

constexpr std::string_view kManyShapes = R"text(
#define OPEN { \
  class Hidden {
/* struct ListNode { int val; }; */
static const auto fast = [] { return 0; }();
int steps[] = {0, 1};
enum class Way { kUp };
namespace lc::p79 {
template <class T> struct Box { T open(); };
class Solution final {
  struct Node { Node() : a{1}, b(2) {} int a, b; };
  function<int(int)> hook;
  bool operator<(const Solution&) const { return "}"[0] == '{'; }
  static bool walk(const map<int, vector<int>>& g, char cells[6][6], long long, int k = f(1, 2));
 public:
  std::vector<int> run(void) { return walk(1) / 2; }
};
bool Solution::walk(const map<int, vector<int>>& g, char cells[6][6], long long, int k) {
  return this->step(k) + g.count(k) + hook->run(std::abs(k));
}
}
int main() {}
)text";

TEST(SourceOutline, FindsClassesAndFunctions) {
  const Outline outline = outline_of(kManyShapes);
  std::vector<std::string> types;
  types.reserve(outline.types.size());
  for (const NamedType& type : outline.types) types.push_back(type.scope + type.name);
  EXPECT_THAT(types, ElementsAre("::lc::p79::Box", "::lc::p79::Solution"));
  std::vector<std::string> functions;
  for (const Function& function : outline.functions) {
    std::string text =
        (function.is_public ? "+" : "-") + function.result + ' ' + function.full_name();
    for (const Parameter& one : function.parameters) text += '|' + one.type + '=' + one.name;
    for (const CallSite& call : function.calls) text += " calls " + call.name;
    functions.push_back(text);
  }
  EXPECT_THAT(functions,
              ElementsAre("+T Box::open", "+ Node::Node",
                          "-bool Solution::walk|const map<int,vector<int>>&=g|char[6][6]="
                          "cells|long long=|int=k calls step",
                          "+std::vector<int> Solution::run calls walk", "+int main"));
  EXPECT_TRUE(outline.functions[2].parameters[3].has_default);
  EXPECT_EQ(outline.functions[2].first_line, 18U);
  EXPECT_EQ(outline.functions[2].last_line, 20U);
}

TEST(SourceOutline, ExpandsAliases) {
  const Outline outline = outline_of(
      "typedef long long ll; using Row = vector<ll>; typedef struct node {} ListNode;"
      "Row f(const Row& row, ll n) { return f(g(1, 2), 3); }");
  const Function& f = outline.functions.at(0);
  EXPECT_EQ(f.result, "vector<long long>");
  EXPECT_EQ(f.parameters.at(0).type, "const vector<long long>&");
  EXPECT_THAT(f.calls, ElementsAre(CallSite{"f", 2}, CallSite{"g", 2}));
  EXPECT_TRUE(outline.has_type("ListNode"));
}

TEST(SourceOutline, StaysWithinAHalfTypedFile) {
  word_search::Random random(1);
  for (int round = 0; round < 1000; ++round) {
    std::string text(kManyShapes);
    for (int cut = 0; cut < 3 && !text.empty(); ++cut) {
      const int at = random.below(static_cast<int>(text.size()));
      text.erase(at, random.between(1, 200));
    }
    for (const Function& function : outline_of(text).functions) {
      ASSERT_THAT(text, testing::HasSubstr(function.name));
      ASSERT_LE(function.first_line, function.last_line) << text;
    }
  }
}

TEST(SourceOutline, KeepsTheLinesOfAMarkedRegion) {
  EXPECT_EQ(marked_region("a\n// @lc code=start\nb\n// @lc code=end\nc\n"), "\n\nb\n\n\n");
  EXPECT_EQ(marked_region("a\n// @lc code=start\nb\n"), std::nullopt);
}

}  // namespace
}  // namespace wsjudge
