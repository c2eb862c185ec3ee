// With titles or numbering around it, and in any wrapper, a case is read as itself or refused.
// If all its clutter is of kinds that the manual says are passed over, it must be read.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "judge/word_search/generate.h"
#include "judge/word_search/notation/testing.h"

namespace wsjudge::reader_testing {
namespace {

// A text, and whether any of its clutter is of a kind that the manual refuses or leaves out.
class ClutteredText {
 public:
  ClutteredText(const Case& c, const Texts& words, Dice& dice) : dice_(dice) {
    text_ = clutter({"", "Word Search\n", "[notes] Grids\n", "Example 1:\n", "Board:\n"},
                    {"Board\n", "GRID\n", "Puzzle\n", "Test1\n", "1\n"});
    if (dice.one_in(4)) text_ += '\n';
    text_ += clutter({""}, {fmt::format("{} {} {}\n", c.rows(), c.columns(), words[0].size())});
    if (dice.one_in(5)) {
      text_ += fmt::format("[{}]\n", fmt::join(c.board, ", "));
    } else {
      add_grid(c);
    }
    text_ += clutter({"", "\n", ",,\n"}, {"Word\n", "\nTarget\n"});
    const std::string form = clutter({"\"{}\"", "word = \"{}\"", "word = {}"}, {"{}"});
    const std::string end = dice.one_of({"\n", "\n", "\n\n", ",,\n"});
    for (const std::string& word : words) text_ += fmt::format(fmt::runtime(form), word) + end;
    text_ = wrapped(text_, dice);
  }

  const std::string& text() const { return text_; }
  bool may_be_refused() const { return may_be_refused_; }

 private:
  std::string clutter(const Texts& harmless, const Texts& doubtful) {
    const bool is_doubtful = dice_.one_in(4);
    may_be_refused_ = may_be_refused_ || is_doubtful;
    return dice_.one_of(is_doubtful ? doubtful : harmless);
  }

  void add_grid(const Case& c) {
    const std::string between = dice_.one_of({"", "", " ", ",", "\t", ";", " | "});
    const std::string padding = dice_.one_in(4) ? between : "";
    const std::string margin = clutter({""}, {"N", "N.", "N)", "N:", "-", "*"});
    const int first_number = dice_.below(2);
    const auto add_line = [&](const std::string& left, const std::string& cells) {
      const std::string row = fmt::format("{}", fmt::join(cells, between));
      text_ += left + (left.empty() ? "" : between) + row + padding + '\n';
    };
    const std::string head =
        clutter({""}, {std::string("0123456").substr(first_number, c.columns())});
    if (!head.empty()) add_line(margin.empty() ? "" : dice_.one_of({"", " ", "#", "."}), head);
    for (int row = 0; row < c.rows(); ++row) {
      std::string left = margin;
      if (left.starts_with('N')) left[0] = static_cast<char>('0' + first_number + row);
      add_line(left, c.board[row]);
    }
  }

  Dice& dice_;
  std::string text_;
  bool may_be_refused_ = false;
};

TEST(WordSearchClutter, NeverGivesAnotherCase) {
  constexpr int kFiles = 8000;
  StressCases stream(3);
  Dice dice(4);
  int harmless = 0;
  for (int i = 0; i < kFiles; ++i) {
    const Case c = stream.next();
    Texts words = {c.word};
    if (dice.one_in(3)) words.resize(3, c.board[0] + c.board.back());
    Texts meant;
    for (const std::string& word : words) {
      meant.push_back(fmt::format("{} {}", fmt::join(c.board, "/"), word));
    }
    const ClutteredText file(c, words, dice);
    const std::string reading = kWordSearch(file.text());
    if (!file.may_be_refused()) ++harmless;
    if (file.may_be_refused() && contains(reading, "in:")) continue;
    EXPECT_EQ(reading, fmt::format("{}", fmt::join(meant, "; "))) << file.text();
  }
  // Every one of these has been read.
  EXPECT_GT(harmless, kFiles / 6);
}

}  // namespace
}  // namespace wsjudge::reader_testing
