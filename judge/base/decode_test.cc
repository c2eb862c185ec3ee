#include "judge/base/decode.h"

#include <gtest/gtest.h>

namespace wsjudge {
namespace {

TEST(SourceText, TakesOffTheBomAndMakesLineEndsPlain) {
  EXPECT_EQ(source_text("\xEF\xBB\xBF"
                        "a\r\nb\rc\n"),
            "a\nb\nc\n");
}

TEST(SourceText, ConvertsUtf16ByItsBom) {
  using namespace std::string_literals;
  EXPECT_EQ(source_text("\xFF\xFE\xE9\0\r\0\n\0\x3D\xD8\0\xDE"s), "é\n\U0001F600");
  EXPECT_EQ(source_text("\xFE\xFF\0\xE9"s), "é");
  EXPECT_EQ(source_text("\xFF\xFE\x3D\xD8x\0y"s), "\xFFx\xFF");
}

TEST(SourceText, KeepsOtherBytes) { EXPECT_EQ(source_text("// \xC4\xE3\xE9"), "// \xC4\xE3\xE9"); }

TEST(Utf8, EndsAtTheFirstInvalidByte) {
  // Cut short, written too long, a surrogate, and past the last code point.
  for (const std::string bytes : {"\xE4\xB8", "\xC0\x80", "\xED\xA0\x80", "\xF4\x90\x80\x80"}) {
    EXPECT_EQ(first_code_point(bytes).bytes, 0U);
    EXPECT_EQ(utf8_prefix_length("é" + bytes + "x"), 2U);
  }
}

}  // namespace
}  // namespace wsjudge
