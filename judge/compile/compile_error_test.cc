#include "judge/compile/compile_error.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "judge/base/text.h"
#include "judge/compile/warnings.h"

namespace wsjudge {
namespace {

TEST(CompileErrorText, NamesEachLineOnce) {
  EXPECT_EQ(
      explain_errors("a.cpp:1:3: error: one\na.cpp:1:5: error: two\n", {{"a.cpp", "\t f(g);"}}),
      "a.cpp:1:3: error: one\n    f(g);\n    ^");
}

TEST(CompileErrorText, TellsALibrarysErrorAtTheUsersLine) {
  const std::string error = "/lib/set:9:1: error: no match\n";
  const std::string warning = "a.cpp:1:1: warning: unused\na.cpp:1:1: note: here\n";
  for (const std::string& output : {warning + "a.cpp:2:1:   required from here\n" + error,
                                    warning + error + "a.cpp:2:1: note: requested here\n"}) {
    EXPECT_EQ(explain_errors(output, {{"a.cpp", "a;\nb;"}}),
              "a.cpp:2:1: error: no match\n    b;\n    ^");
  }
  EXPECT_EQ(explain_errors(error, {{"a.cpp", ""}}), "error: no match");
}

TEST(CompileErrorText, KeepsTheCaretUnderItsColumnInALongLine) {
  const std::string code = std::string(200, 'a') + '@' + std::string(200, 'b');
  const std::string text = explain_errors("a.cpp:1:201: error: stray\n", {{"a.cpp", code}});
  const std::vector<std::string_view> lines = lines_of(text);
  ASSERT_EQ(lines.size(), 3U);
  EXPECT_LE(lines[1].size(), 76U);
  EXPECT_EQ(lines[1].find('@'), lines[2].find('^'));
}

TEST(CompileErrorText, FindsAnUnclosedBraceByItsIndentation) {
  const Source source = {"a.cpp",
                         "struct S {\n  void f(int a,\n         int b) {\n  }\n  void g() {\n    "
                         "for (;;) {\n  }\n};\n"};
  EXPECT_THAT(explain_errors("a.cpp:8:3: error: expected '}'\n", {source}),
              testing::StartsWith("a.cpp:6:14: error: a } is missing."));
}

TEST(MissingReturn, SuspectsALambdaOnlyBeforeTheFunctionsEnd) {
  const Source source = {"a.cpp",
                         "int f() {\n  auto g = [&](int x) -> int {\n  };\n  v[0] = 1;\n}\n"};
  const auto expect_error = [&](const std::string& place, const std::string& words) {
    EXPECT_THAT(
        [&] {
          review_warnings(place + ": warning: control reaches end [-Wreturn-type]", {source});
        },
        testing::ThrowsMessage<CompileError>(testing::StartsWith(place + words)));
  };
  expect_error("a.cpp:3:3", ": error: f, or a lambda in it, can end");
  expect_error("a.cpp:5:1", ": error: f can end");
}

TEST(CompileErrorText, TellsTwoFilesOfOneNameApart) {
  EXPECT_EQ(explain_errors("lib/a.cpp:1:1: error: bad\n", {{"a.cpp", "x;"}, {"lib/a.cpp", "y;"}}),
            "lib/a.cpp:1:1: error: bad\n    y;\n    ^");
}

}  // namespace
}  // namespace wsjudge
