// Any case, written in any combination of forms, reads back the same.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "judge/word_search/generate.h"
#include "judge/word_search/notation/testing.h"

namespace wsjudge::reader_testing {
namespace {

class FormWriter {
 public:
  explicit FormWriter(const Dice& dice) : dice_(dice) {}

  // In one style, as a file from one source is.
  std::string write(const std::vector<Case>& cases, const std::vector<bool>& answers) {
    const Dice style = dice_;
    std::string text;
    for (std::size_t i = 0; i < cases.size(); ++i) {
      dice_ = style;
      text +=
          one_of({"", "", "Example 2:\n", "示例 1：\n\n", "# from my notes\n", "\n// a note\n"});
      text += one_of({"", "Input: ", "input:\n", "输入："});
      const bool named = dice_.one_in(2);
      if (named) text += assignment({"board", "mat[][]", "matrix", "grid"});
      const bool literal = !dice_.one_in(3);
      if (!literal && !text.empty() && text.back() != '\n') text += '\n';
      text += literal ? board_literal(cases[i]) : board_grid(cases[i]);
      text += literal ? one_of({"\n", "\n\n", ", ", "，", ",\n"}) : one_of({"\n", "\n\n"});
      if (named) text += assignment({"word", "target", "str"});
      text += quoted(cases[i].word, 1 + dice_.below(4)) + '\n';
      text += answer(answers[i]);
    }
    if (dice_.one_in(2)) text.erase(text.find_last_not_of('\n') + 1);
    return saved(wrapped(text, dice_), dice_);
  }

 private:
  std::string one_of(const Texts& texts) { return dice_.one_of(texts); }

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
    const int quotes = dice_.below(5);
    const int shape = dice_.below(4);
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
    if (dice_.one_in(2)) lines.push_back(fmt::format("{} {}", c.rows(), c.columns()));
    for (const std::string& row : c.board) lines.push_back(joined(cells_of(row, 0), between));
    return joined(lines, one_of({"\n", " \n"}));
  }

  std::string answer(bool value) {
    const Texts yes = {"true", "True", "TRUE", "1", "yes", "Yes"};
    const Texts no = {"false", "False", "FALSE", "0", "no", "NO"};
    const int spelling = dice_.below(6);
    const std::string& wrong = (value ? no : yes)[spelling];
    std::string text = one_of({"", "Output: ", "output:\n", "Expected: ", "Expected Output:\n",
                               "输出：", "Output\n" + wrong + "\nExpected\n"});
    text += (value ? yes : no)[spelling] + '\n';
    text += one_of({"", "", "Explanation: follow the letters.\n"});
    return text + one_of({"\n", "\n\n"});
  }

  Dice dice_;
};

// Rows such as "no", or as wide as the line above, can make an unbracketed grid ambiguous.
bool is_ambiguity(std::string_view refusal) { return contains(refusal, " could be "); }

TEST(WordSearchForms, ReadBackTheSame) {
  constexpr int kFiles = 4000;
  StressCases stream(1);
  Random random(2);
  int refused = 0;
  for (int file = 0; file < kFiles; ++file) {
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
    const std::string text = FormWriter(Dice(1 + random.below(1 << 30))).write(cases, answers);
    const std::string reading = kWordSearch(text);
    if (is_ambiguity(reading)) {
      ++refused;
      continue;
    }
    Texts meant;
    for (std::size_t i = 0; i < cases.size(); ++i) {
      const char* const answer = answers[i] ? "true" : "false";
      meant.push_back(
          fmt::format("{} {} {}", fmt::join(cases[i].board, "/"), cases[i].word, answer));
    }
    ASSERT_EQ(reading, fmt::format("{}", fmt::join(meant, "; "))) << source_text(text);
  }
  EXPECT_LT(refused, kFiles / 100);
}

TEST(WordSearchForms, ConsoleFormKeepsEveryAsciiCharacter) {
  Random random(3);
  const auto text = [&](int size) {
    std::string letters(size, ' ');
    for (char& letter : letters) letter = static_cast<char>(random.below(128));
    return letters;
  };
  for (int i = 0; i < 4000; ++i) {
    Case c = {Texts(random.below(4)), text(random.below(4))};
    const int columns = random.below(4);
    for (std::string& row : c.board) row = text(columns);
    const Example example =
        read_cases({"in", console_form(c)}, {}, kWordSearch.notation).examples.at(0);
    ASSERT_EQ(*example.inputs.at(0).value, Json(c.board)) << console_form(c);
    ASSERT_EQ(*example.inputs.at(1).value, c.word) << console_form(c);
  }
}

}  // namespace
}  // namespace wsjudge::reader_testing
