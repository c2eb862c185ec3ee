#include "judge/trace/declarations.h"

#include <gtest/gtest.h>

namespace wsjudge::trace {
namespace {

std::string each_function(std::string_view code, std::string Definition::*field) {
  std::string text;
  for (const Definition& function : declarations_in(code).functions) text += function.*field + ';';
  return text;
}

std::string function_names(std::string_view code) { return each_function(code, &Definition::name); }
std::string result_types(std::string_view code) { return each_function(code, &Definition::result); }

std::string variable_names(std::string_view text) {
  const Code code(text);
  std::string names;
  for (const auto& [block, variables] : declarations_in(text).variables) {
    for (const Variable& variable : variables) names += code.word(variable.name) + ';';
  }
  return names;
}

TEST(Declarations, FunctionsAreThoseWithABody) {
  EXPECT_EQ(function_names("int f(int); map<int, int> g() { if (f(1)) { for (;;) { h(2); } } }"),
            "g;");
  EXPECT_EQ(
      function_names("struct A { A() : x{1}, y(2) {} ~A() {} int m() const noexcept(1) {} };"),
      "A;~A;m;");
  EXPECT_EQ(function_names("bool operator()(int a) {} bool operator<(A b) const {}"),
            "operator();operator<;");
  EXPECT_EQ(function_names("void f() { struct Local { int g() {} }; s = cut(1) + string{c}; }"),
            "f;g;");
}

TEST(Declarations, ALambdaHasTheNameOfItsVariable) {
  EXPECT_EQ(function_names("auto go = [&](this auto&& go, int i) -> std::pair<int, int> {};"),
            "go;");
  EXPECT_EQ(function_names("function<bool(int)> dfs; dfs = [&](int i) mutable {};"), "dfs;");
  EXPECT_EQ(function_names("function<void()> visit([] {});"), "visit;");
  EXPECT_EQ(function_names("auto dp = y_combinator([](auto self) {});"), "dp;");
  EXPECT_EQ(function_names("int n = count(a, b, [](int x) { return v[x] < v[y]; });"), "lambda;");
  EXPECT_EQ(function_names("void f() { int d[2]{1}; for (auto& [k, v] : m) {} new T*[n]{}; }"),
            "f;");
}

TEST(Declarations, AResultTypeIsKnownOnlyWhereItIsWritten) {
  EXPECT_EQ(result_types("class A { public: static const map<int, long long>& f() {} };"),
            " const map<int,long long>&;");
  EXPECT_EQ(result_types("std::string A::f() {} auto g() -> T* {} auto h = [] -> bool {};"),
            "std::string;T*;bool;");
  EXPECT_EQ(result_types("void f() {} auto g() {} template <class T> T h() {} A::A() {} "
                         "[[nodiscard]] int i() {} auto j = [] {};"),
            ";;;;;;");
}

TEST(Declarations, VariablesAreFoundInEachKindOfBlock) {
  EXPECT_EQ(variable_names("int m, *n = f(1, 2), d[2] = {1, 2}; vector<int> v(3);"), "m;n;d;v;");
  EXPECT_EQ(variable_names("struct A { public: map<int, int> a; int f(int); int bits : 1; };"),
            "a;");
  EXPECT_EQ(variable_names("void f(const A& a, string, int, bool b[][2], int c = 1) {}"), "a;b;c;");
  EXPECT_EQ(variable_names("void f() { auto& [r, c] = p; for (int i = 0, j; i < r && j > c;) {} "
                           "for (char x : s) {} }"),
            "r;c;i;j;x;");
}

TEST(Declarations, AMemberReachesAMethodThatIsDefinedBelowItsClass) {
  const Declarations found = declarations_in("struct A { int sum; void f(); }; void A::f() {}");
  ASSERT_EQ(found.variables.size(), 1U);
  EXPECT_GT(found.variables.begin()->second.at(0).end, found.functions.at(0).end);
}

TEST(Declarations, AnExpressionDeclaresNothing) {
  EXPECT_EQ(variable_names("void f() { *p = 1; a = b, c = d; g(a * b); cin >> n; cout << n; "
                           "delete p; if constexpr (a) g(); std::sort(a, b); return a; }"),
            "");
}

}  // namespace
}  // namespace wsjudge::trace
