// With titles or numbering around it, and in any wrapper, a case is read as itself or refused.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "judge/word_search/generate.h"
#include "judge/word_search/reader/reading.h"
#include "judge/word_search/reader/wrapped.h"

namespace wsjudge {
namespace {

std::string any_of(Random& random, const std::vector<std::string>& texts) {
  return random.pick(texts);
}

std::string cluttered_grid(const Case& c, Random& random) {
  const std::string between = any_of(random, {"", "", " ", ",", "\t", ";", " | "});
  const std::string padding = random.one_in(4) ? between : "";
  const std::string margin = any_of(random, {"", "", "", "", "N", "N.", "N)", "N:", "-", "*"});
  const int first_number = random.below(2);
  const auto line = [&](const std::string& left, const std::string& cells) {
    const std::string row = fmt::format("{}", fmt::join(cells, between));
    return left + (left.empty() ? "" : between) + row + padding + '\n';
  };
  std::string text;
  if (random.one_in(5)) {
    const std::string corner = margin.empty() ? "" : any_of(random, {"", " ", "#", "."});
    text += line(corner, std::string("0123456").substr(first_number, c.columns()));
  }
  for (int row = 0; row < c.rows(); ++row) {
    std::string left = margin;
    if (left.starts_with('N')) left[0] = static_cast<char>('0' + first_number + row);
    text += line(left, c.board[row]);
  }
  return text;
}

std::string cluttered(const Case& c, const std::vector<std::string>& words, Random& random) {
  std::string text = any_of(random, {"", "", "", "Board\n", "GRID\n", "Puzzle\n", "Test1\n", "1\n",
                                     "Word Search\n", "[notes] Grids\n", "Example 1:\n"});
  if (random.one_in(4)) text += '\n';
  if (random.one_in(8)) text += fmt::format("{} {} {}\n", c.rows(), c.columns(), words[0].size());
  text += random.one_in(5) ? fmt::format("[{}]\n", fmt::join(c.board, ", "))
                           : cluttered_grid(c, random);
  text += any_of(random, {"", "", "", "\n", "\n", ",,\n", "Word\n", "\nTarget\n"});
  const std::string name = any_of(random, {"", "", "word = "});
  const std::string quote = any_of(random, {"", "\""});
  const std::string end = any_of(random, {"\n", "\n", "\n\n", ",,\n"});
  for (const std::string& word : words) text += name + quote + word + quote + end;
  return wrapped(text, random);
}

TEST(ReaderClutter, NeverGivesAnotherCase) {
  constexpr int kFiles = 20000;
  StressCases stream(3);
  Random random(4);
  int accepted = 0;
  for (int i = 0; i < kFiles; ++i) {
    const Case c = stream.next();
    std::vector<std::string> words = {c.word};
    if (random.one_in(3)) words.resize(3, c.board[0] + c.board.back());
    std::vector<std::string> meant;
    meant.reserve(words.size());
    for (const std::string& word : words)
      meant.push_back(fmt::format("{} {}", fmt::join(c.board, "/"), word));

    const std::string text = cluttered(c, words, random);
    const std::string reading = reading_of(text);
    if (reading.starts_with("in:")) continue;
    ++accepted;
    EXPECT_EQ(reading, fmt::format("{}", fmt::join(meant, "; "))) << text;
  }
  EXPECT_GT(accepted, kFiles / 10);
}

}  // namespace
}  // namespace wsjudge
