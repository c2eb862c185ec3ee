// Any case, written in any combination of forms, reads back the same.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include "judge/base/text.h"
#include "judge/word_search/generate.h"
#include "judge/word_search/reader/reader.h"
#include "judge/word_search/reader/wrapped.h"

namespace wsjudge {
namespace {

using Texts = std::vector<std::string>;

class Writer {
 public:
  explicit Writer(std::uint64_t seed) : random_(seed) {}

  // In one style, as a file from one source is.
  std::string write(const std::vector<Case>& cases, const std::vector<bool>& answers) {
    const Random style = random_;
    std::string text;
    for (std::size_t i = 0; i < cases.size(); ++i) {
      random_ = style;
      text +=
          one_of({"", "", "Example 2:\n", "示例 1：\n\n", "# from my notes\n", "\n// a note\n"});
      text += one_of({"", "Input: ", "input:\n", "输入："});
      const bool named = random_.one_in(2);
      if (named) text += assignment({"board", "mat[][]", "matrix", "grid"});
      const bool literal = !random_.one_in(3);
      if (!literal && !text.empty() && text.back() != '\n') text += '\n';
      text += literal ? board_literal(cases[i]) : board_grid(cases[i]);
      text += literal ? one_of({"\n", "\n\n", ", ", "，", ",\n"}) : one_of({"\n", "\n\n"});
      if (named) text += assignment({"word", "target", "str"});
      text += quoted(cases[i].word, 1 + random_.below(4)) + '\n';
      text += answer(answers[i]);
    }
    if (random_.one_in(2)) text.erase(text.find_last_not_of('\n') + 1);
    return encoded(wrapped(text, random_));
  }

 private:
  std::string one_of(const Texts& texts) { return random_.pick(texts); }

  std::string assignment(const Texts& names) {
    const std::string name = one_of(names);
    return name + one_of({" = ", "=", " =\n", ": ", "\u00a0=\u00a0"});
  }

  static std::string quoted(const std::string& text, int style) {
    const Texts opening = {"", "\"", "'", "“", "‘"};
    const Texts closing = {"", "\"", "'", "”", "’"};
    return opening[style] + text + closing[style];
  }

  static std::string joined(const Texts& parts, const std::string& between) {
    std::string text;
    for (const std::string& part : parts) text += (text.empty() ? "" : between) + part;
    return text;
  }

  static Texts cells_of(const std::string& row, int quotes) {
    Texts cells;
    for (const char cell : row) cells.push_back(quoted({cell}, quotes));
    return cells;
  }

  std::string board_literal(const Case& c) {
    const std::string brackets = one_of({"[]", "{}"});
    const std::string comma = one_of({",", ", ", ",\t", "，", " , "});
    const std::string row_end = one_of({"", "\n  ", " // row\n", "  # a row\n"});
    const std::string last = one_of({"", ","});
    const int quotes = random_.below(5);
    const int shape = random_.below(4);
    const auto list = [&](const std::string& items) {
      return brackets[0] + items + last + brackets[1];
    };
    Texts rows;
    for (const std::string& row : c.board) {
      const std::string whole = quoted(row, std::max(quotes, 1));
      rows.push_back(shape == 0 ? whole
                                : list(shape == 1 ? whole : joined(cells_of(row, quotes), comma)));
    }
    return list(joined(rows, comma + row_end));
  }

  std::string board_grid(const Case& c) {
    const std::string between = one_of({"", "", " ", "\t", "\u00a0", ", "});
    Texts lines;
    if (random_.one_in(2)) lines.push_back(fmt::format("{} {}", c.rows(), c.columns()));
    for (const std::string& row : c.board) lines.push_back(joined(cells_of(row, 0), between));
    return joined(lines, one_of({"\n", " \n"}));
  }

  std::string answer(bool value) {
    const Texts yes = {"true", "True", "TRUE", "1", "yes", "Yes"};
    const Texts no = {"false", "False", "FALSE", "0", "no", "NO"};
    const int spelling = random_.below(6);
    const std::string& wrong = (value ? no : yes)[spelling];
    std::string text = one_of({"", "Output: ", "output:\n", "Expected: ", "Expected Output:\n",
                               "输出：", "Output\n" + wrong + "\nExpected\n"});
    text += (value ? yes : no)[spelling] + '\n';
    text += one_of({"", "", "Explanation: follow the letters.\n"});
    return text + one_of({"\n", "\n\n"});
  }

  std::string encoded(const std::string& text) {
    const std::string line_end = one_of({"\n", "\r\n", "\r"});
    std::string bytes = one_of({"", "\ufeff"});
    for (const char c : text) bytes += c == '\n' ? line_end : std::string(1, c);
    if (!bytes.starts_with("\ufeff") || random_.one_in(2)) return bytes;
    const bool big_endian = random_.one_in(2);
    std::string wide;
    for (std::string_view rest = bytes; !rest.empty();) {
      const CodePoint c = first_code_point(rest);
      for (const int shift : {0, 8})
        wide += static_cast<char>(c.value >> (big_endian ? 8 - shift : shift));
      rest.remove_prefix(c.bytes);
    }
    return wide;
  }

  Random random_;
};

// Rows such as "no", or as wide as the line above, can make an unbracketed grid ambiguous.
bool is_ambiguity(std::string_view refusal) { return contains(refusal, " could be "); }

TEST(ReaderForms, ReadBackTheSame) {
  constexpr int kFiles = 12000;
  StressCases stream(1);
  Random random(2);
  int refused = 0;
  for (int seed = 0; seed < kFiles; ++seed) {
    std::vector<Case> cases(random.between(1, 3));
    std::vector<bool> answers;
    for (Case& c : cases) {
      c = stream.next();
      if (random.one_in(4)) {  // Beyond the limits, with sizes of two digits.
        c.board.resize(random.between(1, 14));
        const int columns = random.between(1, 14);
        for (std::string& row : c.board) {
          while (std::ssize(row) < columns) row += random.pick(kLetters);
          row.resize(columns);
        }
      }
      answers.push_back(random.one_in(2));
    }
    const std::string text = Writer(seed).write(cases, answers);
    try {
      const std::vector<WrittenCase> read = read_cases("in", text);
      ASSERT_EQ(read.size(), cases.size()) << decode_text(text);
      for (std::size_t i = 0; i < cases.size(); ++i) {
        ASSERT_EQ(console_form(read[i].to_case()), console_form(cases[i])) << decode_text(text);
        ASSERT_EQ(read[i].answer, answers[i]) << decode_text(text);
      }
    } catch (const ReadError& error) {
      ASSERT_TRUE(is_ambiguity(error.what())) << error.what() << '\n' << decode_text(text);
      ++refused;
    }
  }
  EXPECT_LT(refused, kFiles / 100);
}

TEST(ReaderForms, ConsoleFormKeepsEveryAsciiCharacter) {
  Random random(3);
  const auto text = [&](int size) {
    std::string letters(size, ' ');
    for (char& letter : letters) letter = static_cast<char>(random.below(128));
    return letters;
  };
  for (int i = 0; i < 20000; ++i) {
    Case c = {Texts(random.below(4)), text(random.below(4))};
    const int columns = random.below(4);
    for (std::string& row : c.board) row = text(columns);
    ASSERT_TRUE(read_cases("in", console_form(c)).at(0).to_case() == c) << console_form(c);
  }
}

}  // namespace
}  // namespace wsjudge
