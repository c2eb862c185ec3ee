#include "judge/cases/syntax/document.h"

#include <cstdlib>

#include "judge/base/files.h"
#include "judge/cases/testing.h"

namespace wsjudge::reader_testing {
namespace {

using namespace std::string_literals;

TEST(Document, CountsColumnsInCharacters) {
  const Document document("in", "a\r\n" + repeated("你", 100) + "!\nb");
  const Place place = document.place(&document.text()[document.text().find('!')]);
  EXPECT_EQ(place.line, 2U);
  EXPECT_EQ(place.column, 101U);
}

TEST(Document, PassesOtherEncodingsWhereTheyDoNotMatter) {
  kOneInput.expect_all({"# caf\xe9\nInput: 1\nOutput: 2\nExplanation: caf\xe9",
                        "<p>caf\xe9 au lait</p><p>Input: 1</p><p>Output: 2</p>"},
                       "1 -> 2");
}

TEST(Document, RefusesOtherEncodingsWhereTheyMatter) {
  kOneInput.expect_starts(
      {{"Input: s = \"\xc4\xe3\xba\xc3\"\nOutput: 6", "in:1:13: this is not UTF-8"},
       {"<p>Input: \"caf\xe9\"</p>", "in:1:15: this is not UTF-8"},
       {"Input: \x93x\x94\nOutput: 1", "in:1:8: this is not UTF-8"},
       {"Input: 1\nOutput: 2\n\n\xca\xe4\xc8\xeb\xa3\xba 3\n\xca\xe4\xb3\xf6\xa3\xba 4",
        "in:4:1: this is not UTF-8"},
       {"1\0\n\0"s, "in:1:2: a zero byte is not text"}});
}

// Runs the command that ends the refusal of these bytes, and reads the file that it writes.
std::string reading_after_iconv(const std::string& bytes, const std::string& encoding) {
  const TempDir folder(fs::temp_directory_path());
  const std::string file = folder.path() / "Ann's cases.txt";
  write_file(file, bytes);
  std::string command;
  try {
    read_cases({file, bytes}, {}, kOneInput.notation);
  } catch (const ReadError& error) {
    const std::string_view message = error.what();
    EXPECT_THAT(message, testing::HasSubstr(encoding));
    command = message.substr(message.find("iconv -f "));
  }
  const std::size_t start = "iconv -f "s.size();
  command.replace(start, command.find(' ', start) - start, encoding);
  EXPECT_EQ(std::system(command.c_str()), 0) << command;
  return kOneInput(read_file(file + ".utf8"));
}

TEST(Document, GivesACommandThatConvertsTheFile) {
  EXPECT_EQ(reading_after_iconv("Input: \x93"
                                "caf\xe9\x94\nOutput: 1",
                                "WINDOWS-1252"),
            "\"café\" -> 1");
  EXPECT_EQ(reading_after_iconv("Input: \"\xc4\xe3\xba\xc3\"\nOutput: 6", "GBK"), "\"你好\" -> 6");
  EXPECT_EQ(reading_after_iconv("1\0 \0"
                                "2\0"s,
                                "UTF-16LE"),
            "1 -> 2");
}

}  // namespace
}  // namespace wsjudge::reader_testing
