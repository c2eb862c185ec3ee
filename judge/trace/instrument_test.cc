#include "judge/trace/instrument.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>

namespace wsjudge::trace {
namespace {

// The quoted word after each `mark` in the instrumented code.
std::string quoted_after(const std::string& mark, const std::string& code,
                         Detail detail = Detail::kEverything) {
  const std::string text = instrumented(code, detail);
  std::string words;
  for (std::size_t at = text.find(mark); at != std::string::npos; at = text.find(mark, at + 1)) {
    const std::size_t first = text.find('"', at) + 1;
    words += text.substr(first, text.find('"', first) - first) + ';';
  }
  return words;
}

TEST(Instrumenting, AddsNoLineButItsInclude) {
  const std::string code = "int f(int n) {\n  while (n)\n    --n;\n  return\n    n + 1;\n}\n";
  EXPECT_EQ(std::ranges::count(instrumented(code, Detail::kEverything), '\n'),
            std::ranges::count(code, '\n') + 1);
}

TEST(Instrumenting, ACallShowsWhatItNamesOfItsSurroundings) {
  const std::string code = R"(
    int global, unused, hidden;
    struct A {
      static const int kConstant = 1;
      int f(A& other) { int hidden = global + kConstant; return hidden + later + other.unused; }
      int later;
    };)";
  EXPECT_EQ(quoted_after("kArgument", code), "other;");
  EXPECT_EQ(quoted_after("kOuter", code), "global;later;");
  EXPECT_EQ(quoted_after("kOuter", code, Detail::kCallsAlone), "");
  EXPECT_EQ(quoted_after("kOuter", "void f() { int a, b; g([&] { int c = a; }); int c; }"), "a;");
}

TEST(Instrumenting, LoopsAreThoseOfAFunctionThatMakesNoCalls) {
  const auto loops = [](const std::string& code) { return quoted_after("::Loop", code); };
  EXPECT_EQ(loops("void f() { do { g(); } while (a); for (;;) while (b) c; }"),
            "do at line;for at line;");
  EXPECT_EQ(loops("void f() { for (;;) while (a) for (;;) b; }"), "for at line;while at line;");
  EXPECT_EQ(loops("void f() { for (; a; ++i); }"), "for at line;");
  EXPECT_EQ(loops("void f() { for (;;) f(); }"), "");
  EXPECT_EQ(loops("void push() { while (a) items.push(1); }"), "while at line;");
}

TEST(Instrumenting, APassWatchesItsOwnVariables) {
  EXPECT_EQ(quoted_after("kLocal", "void f() { for (int i : v) { int a = i, b; { int inner; } } }"),
            "i;a;b;");
}

TEST(Instrumenting, AReturnKeepsItsMeaning) {
  const auto code_for = [](const std::string& code) {
    return instrumented(code, Detail::kEverything);
  };
  EXPECT_THAT(code_for("P f() { return local; }"), testing::HasSubstr("return local; }"));
  EXPECT_THAT(code_for("P f() { return {1, 2}; }"), testing::HasSubstr("as<P>( {1, 2}); }"));
  EXPECT_THAT(code_for("P f() { return a, b; }"), testing::HasSubstr("as<P>(( a, b)); }"));
  EXPECT_THAT(code_for("P f() { g([] { return a + b; }); }"),
              testing::HasSubstr("return wsjudge_call, (( a + b)); }"));
}

TEST(Instrumenting, LeavesAloneWhatTheRecorderCalls) {
  EXPECT_EQ(quoted_after("::Call",
                         "void* operator new(size_t) {} void operator delete(void*) {} "
                         "bool operator<(A, A) {}"),
            "operator<;");
}

TEST(Instrumenting, EveryPrefixAndSuffixOfASourceIsSafe) {
  const std::string code =
      "struct A : B<int> { public: A() : x{1} { for (auto& [k, v] : m) if (k) return; else do f = "
      "[&](int i[2]) -> T { int a[n][2]; while (a) { return {i}; } }; while (0); } bool operator<(";
  for (std::size_t size = 0; size <= code.size(); ++size) {
    EXPECT_THAT(instrumented(code.substr(0, size), Detail::kEverything), testing::EndsWith("\n"));
    EXPECT_THAT(instrumented(code.substr(size), Detail::kEverything), testing::EndsWith("\n"));
  }
}

}  // namespace
}  // namespace wsjudge::trace
