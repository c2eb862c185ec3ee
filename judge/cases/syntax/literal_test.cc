#include "judge/cases/syntax/literal.h"

#include "judge/cases/testing.h"

namespace wsjudge::reader_testing {
namespace {

// The value as JSON, or the refusal.
std::string literal_in(const std::string& text) try {
  const Document document("in", text);
  Cursor cursor(document);
  return take_literal(cursor).dump();
} catch (const ReadError& error) {
  return error.what();
}

TEST(Literal, IsReadInEveryLanguage) {
  for (const char* text : {"[1,2]", "[ 1, 2, ]", "{1, 2}", "(1, 2)", "new int[]{1, 2}",
                           "[]int{1, 2}", "vec![1, 2]", "vector<int>{1, 2}", "[1，\n\u00a02]",
                           "\\[1,2\\]", "[1, // one\n 2 /* two */]", "[+1,2]"}) {
    EXPECT_EQ(literal_in(text), "[1,2]") << text;
  }
  EXPECT_EQ(literal_in("[None, True, FALSE, null]"), "[null,true,false,null]");
}

TEST(Literal, KeepsIntegersExactTo64Bits) {
  for (const char* text : {"-9223372036854775808", "9007199254740993", "18446744073709551615"}) {
    EXPECT_EQ(literal_in(text), text);
  }
  EXPECT_EQ(literal_in("18446744073709551616"), "1.8446744073709552e+19");
  EXPECT_EQ(literal_in("-9223372036854775809"), "-9.223372036854776e+18");
  EXPECT_EQ(literal_in("[2.00000, 1e3, −4]"), "[2.0,1000.0,-4]");
}

TEST(Literal, Reads32BinaryDigitsAsBits) {
  EXPECT_EQ(literal_in("00000010100101000001111010011100"), "43261596");
  EXPECT_EQ(literal_in(std::string(32, '1')), "4294967295");
  EXPECT_EQ(literal_in("101"), "101");
}

TEST(Literal, ChangesNothingInsideAString) {
  EXPECT_EQ(literal_in("'你，好'"), "\"你，好\"");
  EXPECT_EQ(literal_in("\"“a”\u00a0// #\""), "\"“a”\u00a0// #\"");
  EXPECT_EQ(literal_in("“a, b”"), "\"a, b\"");
  EXPECT_EQ(literal_in(R"('"\'\n\\\u0041\ud83d\ude00')"), "\"\\\"'\\n\\\\A\U0001F600\"");
}

TEST(Literal, IsRefusedAtItsFault) {
  const Table table = {{"[1,,2]", "in:1:4: a value is missing"},
                       {"[1 2]", "in:1:1: this bracket is not closed, or a comma"},
                       {"[[1],\n [2", "in:2:2: this bracket is not closed"},
                       {"[1,#,2]", "in:1:4: `#,2]` is not a value"},
                       {"1/2", "in:1:1: `1/2` is not a value"},
                       {"007", "in:1:1: `007` is no number"},
                       {"1e999", "in:1:1: `1e999` is no number"},
                       {"\"a\nb\"", "in:1:1: this quote is not closed"},
                       {R"("a""b")", "in:1:4: a quote inside a string"},
                       {R"("a\d")", "in:1:3: JSON has no such escape"},
                       {R"("\ud83d")", "in:1:2: JSON has no such escape"},
                       {std::string(101, '['), "in:1:101: lists are nested more than 100"}};
  for (const auto& [text, start] : table) EXPECT_THAT(literal_in(text), testing::StartsWith(start));
  const std::string deepest = std::string(kMaxDepth, '[') + std::string(kMaxDepth, ']');
  EXPECT_EQ(literal_in(deepest), deepest);
}

}  // namespace
}  // namespace wsjudge::reader_testing
