#include "judge/compile/preprocessed.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace wsjudge {
namespace {

TEST(Preprocessed, KeepsTheUsersCodeAndLeavesOutTheLibrarys) {
  const TempDir folder(fs::temp_directory_path());
  const std::string at = folder.path();
  for (const char* name : {"é \"own\".h", "library.h", "kept.h"})
    write_file(folder.path() / name, "");
  const UsersCode code = users_code(
      "# 1 \"mine.cpp\"\nint a;\n"
      "# 1 \"" +
      at +
      "/\\303\\251 \\\"own\\\".h\" 1\nint b;\n"
      "# 1 \"" +
      at +
      "/library.h\" 1 3 4\nint hidden;\n"
      "# 2 \"own.h\" 2\n# 2 \"mine.cpp\" 2\n"
      "# 2 \"mine.cpp\" 3 4\nint from_a_macro;\n"
      "# 1 \"" +
      at + "/kept.h\" 1 3\nclass Solution {};\n");
  EXPECT_EQ(code.text, "int a;\nint b;\nint from_a_macro;\nclass Solution {};\n");
  EXPECT_THAT(code.headers, testing::ElementsAre(at + "/é \"own\".h", at + "/kept.h"));
}

TEST(Preprocessed, TheListingKeepsLineNumbersAndIncludesTheLibraryAgain) {
  EXPECT_EQ(users_code("# 1 \"mine.cpp\"\n#include <set>\n# 1 \"/set\" 1 3\nint hidden;\n"
                       "# 2 \"mine.cpp\" 2\n#include \"own.h\"\n# 1 \"own.h\" 1\n\nint b;\n")
                .listing,
            "#line 1 \"mine.cpp\"\n#include <set>\n#line 2 \"mine.cpp\"\n\n"
            "#line 1 \"own.h\"\n\nint b;\n");
}

}  // namespace
}  // namespace wsjudge
