#include "solution/solver/links.hpp"

#include "solution/solver/testing.h"

namespace word_search::support {
namespace {

TEST(Links, AllowThoseOfEveryPath) {
  Random random(1);
  for (int round = 0; round < 3000; ++round) {
    const Puzzle puzzle = round % 2 == 0 ? tight_puzzle(random) : periodic_maze(random);
    const Grid grid = grid_of(puzzle);
    if (grid.length < 2) continue;
    const std::vector<LinkPatterns> links = links_of(grid);
    bool is_allowed = true;
    for_each_path(grid, [&](const Cells& cells) {
      for (int i = 0; i < grid.length; ++i) {
        int sides = 0;
        for (int direction = 0; direction < 4; ++direction) {
          const int next = grid.around(cells[i])[direction];
          const bool is_before = i > 0 && next == cells[i - 1];
          const bool is_after = i + 1 < grid.length && next == cells[i + 1];
          if (is_before || is_after) sides |= 1 << direction;
        }
        is_allowed &= (links[cells[i]] >> sides & 1) != 0;
      }
    });
    ASSERT_TRUE(is_allowed) << to_line(puzzle);
  }
}

TEST(Links, MakeAMazeOnlyIfTwoLettersDecideTheNext) {
  for (const char* word : {"aaaa", "ababa", "aabaab", "abcabc", "aabbaabb"}) {
    EXPECT_TRUE(is_maze(grid_of({{"a"}, word}))) << word;
  }
  for (const char* word : {"baaa", "aaab", "aaabaaab", "ababb"}) {
    EXPECT_FALSE(is_maze(grid_of({{"a"}, word}))) << word;
  }
}

TEST(Trigrams, AreThoseOfTheWordReadBothWays) {
  Random random(1);
  for (int round = 0; round < 500; ++round) {
    const std::string text = random_board(random, 1, random.between(2, 12), 3)[0];
    const std::string both_ways = text + ' ' + std::string(text.rbegin(), text.rend());
    const Trigrams trigrams(Word(text.begin(), text.end()));
    bool has_fork = false;
    for (const char a : {'a', 'b', 'c'}) {
      for (const char b : {'a', 'b', 'c'}) {
        int thirds = 0;
        for (const char c : {'a', 'b', 'c'}) {
          const bool is_in_word = both_ways.find({a, b, c}) != std::string::npos;
          ASSERT_EQ(trigrams.has(a, b, c), is_in_word) << text;
          thirds += is_in_word;
        }
        has_fork |= thirds > 1;
      }
    }
    ASSERT_EQ(trigrams.two_letters_decide_the_third(), !has_fork) << text;
  }
}

}  // namespace
}  // namespace word_search::support
