// The whole rule for what is judged, of which function/target.h has the general part.
#include "judge/word_search/entry_point.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace wsjudge {
namespace {

using Choices = std::vector<std::pair<std::string, std::string>>;

std::string in_solution(const std::string& members) {
  return "class Solution { public: " + members + " };";
}

// What is chosen, with its first parameter's type; or else the refusal.
std::string choice_in(const std::string& source, const std::string& name = "") try {
  const Target target = choose_entry_point(outline_of(source), name);
  const Function& function = target.functions[0];
  if (target.is_design) return "design " + target.class_name;
  if (target.problem) return target.adapter + ' ' + function.full_name();
  return function.full_name() + '/' + std::to_string(function.required_parameters()) + ' ' +
         function.parameters[0].type;
} catch (const NoEntryPoint& error) {
  return std::string("CE: ") + error.what();
} catch (const UnclearTarget& error) {
  return std::string("asks: ") + error.what();
}

void expect_choices(const Choices& choices) {
  for (const auto& [source, choice] : choices)
    EXPECT_THAT(choice_in(source), testing::HasSubstr(choice)) << source;
}

const std::string kExistMethod = "bool exist(vector<vector<char>>& b, string w) {}";

TEST(EntryPoint, IsWordSearchByItsNameABoardAndAWord) {
  expect_choices({
      {in_solution(kExistMethod + "int other(int n) {}"), "BoardAndWord Solution::exist"},
      {kExistMethod + in_solution(kExistMethod), "BoardAndWord Solution::exist"},
      {"using Grid = vector<vector<char>>; bool hasPath(Grid g, string_view w) {}", "Word hasPath"},
      {"bool present(vector<string>& g, string& w, int, int) {}", "SizedBoard present"},
      {in_solution("bool hasPath(char* g, int, int, char* w) {}"), "FlatBoard"},
      {"struct Base { " + kExistMethod + " }; struct Solution : Base {};", "Base::exist"},
      {"class Solution { " + kExistMethod + " };", "CE: no entry point. `exist` is private"},
      {"struct Finder { " + kExistMethod + " };", "rename that class to Solution"},
  });
}

TEST(EntryPoint, IsAnotherFunctionWhereOneOfThoseIsMissing) {
  expect_choices({
      {in_solution("bool isSorted(vector<string>& words, string order) {}"), "isSorted/2"},
      {in_solution("bool hasPath(vector<vector<int>>& maze, vector<int>& to) {}"), "hasPath/2"},
      {in_solution(kExistMethod + "int findWords(vector<vector<char>>& b, vector<string>& words) {"
                                  " return exist(b, words[0]); }"),
       "findWords/2"},
  });
}

TEST(EntryPoint, IsTheOnlyPublicMethodThatNoOtherCalls) {
  for (const std::string members : {
           "int same(int n) { return same(n); } int f(int n) { return same(n) + f(n); }",
           "int f(int n) { return via(); } int a(int n) {} private: int via() { a(1); }",
           "int f(int n, int depth) { return f(n, 0); } int f(int n) { return f(n, 0); }",
           "int f(long long n) { return f(n); } int f(int n) { return f(1LL * n); }",
           "Solution() { fill(9); } int fill(int n) {} static int f(int, Memo* = 0) {}",
           "int f(int n) {} void test() { f(1); } private: int unused(int n) {}",
           "static int key(int n) {} int f(int n) { ranges::sort(v, {}, key); }",
           "template <class T> T g(T x) {} int f(int n) { return g<int>(n); }",
           "int g(int n) {} int f(int n) { return invoke(&Solution::g, this, n); }",
           "int f(int n) { return g(n); } int g(int f) { return max(f, 1); }",
       }) {
    EXPECT_EQ(choice_in(in_solution(members)), "Solution::f/1 int") << members;
  }
  expect_choices({
      {"int g(int n) {} int f(int n) { return g(n); } int main() { f(1); }", "f/1 int"},
      {"struct Sets { int find(int); }; int f(int n) { Sets s; }", "f/1 int"},
  });
}

TEST(EntryPoint, IsADesignClassWhereThereIsNoPlainSolution) {
  expect_choices({
      {"struct Node { void add(int); }; class Trie { Node* root; public: void add(int); };",
       "design ::Trie"},
      {"int gcd(int, int) {} struct Stack { int pop(); }; int main() { Stack s; }", "::Stack"},
      {in_solution("Solution(int size); int pick();"), "design ::Solution"},
  });
}

TEST(EntryPoint, IsAskedForWhereSeveralCouldBeMeant) {
  expect_choices({
      {in_solution("int f(int n) {} long fOld(int n) {}"),
       "asks: several functions could be "
       "meant: f, fOld; name one with --method"},
      {in_solution("int f(int n) { g(n); } int g(int n) { f(n); }"), "meant: f, g;"},
      {in_solution("int f(int n) {} int f(string s) {}"), "asks: several overloads of `f`"},
      {"struct A { int f(); }; struct B { int f(); };", "asks: several classes"},
      {"int main() {}", "CE: no entry point. There is only a main()"},
      {"class Solution { int f(int n); };", "CE: no entry point. `f` is private"},
  });
}

TEST(EntryPoint, IsWhatTheUserNames) {
  const std::string source =
      in_solution(kExistMethod +
                  "int all(vector<vector<char>>& b, vector<string> w) { exist(b, w[0]); }"
                  "int g(int n) {}");
  EXPECT_EQ(choice_in(source, "g"), "Solution::g/1 int");
  EXPECT_EQ(choice_in(source, "exist"), "WsjudgeBoardAndWord Solution::exist");
  EXPECT_EQ(choice_in("struct A { int f(); }; struct B { int f(); };", "B"), "design ::B");
  EXPECT_THAT(choice_in(source, "exits"), testing::HasSubstr("no function `exits`"));
}

}  // namespace
}  // namespace wsjudge
