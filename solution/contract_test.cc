// The contract of the four solutions, and their agreement on small inputs.
#include <gtest/gtest.h>

#include "solution/solver/solution.hpp"
#include "solution/support/baselines.h"
#include "solution/support/families.h"

namespace word_search::support {
namespace {

// Each solution must give `expected` and leave the board alone, and a path must be a real one.
testing::AssertionResult all_answer(const Case& c, bool expected) {
  Board board = to_grid(c);
  const Board original = board;
  const auto path = find_path(board, c.word);
  const auto failure = [&] { return testing::AssertionFailure() << to_line({c}) << ": "; };
  if (path.has_value() != expected) return failure() << "find_path is wrong";
  if (path && !is_real_path(c, *path)) return failure() << "the path is not a real one";
  if (Solution().exist(board, c.word) != expected) return failure() << "exist is wrong";
  if (textbook(board, c.word) != expected) return failure() << "backtracking.hpp is wrong";
  if (pruned_file(board, c.word) != expected) return failure() << "pruned.hpp is wrong";
  if (bitboard_file(board, c.word) != expected) return failure() << "bitboard.hpp is wrong";
  if (board != original) return failure() << "the board has changed";
  return testing::AssertionSuccess();
}

testing::AssertionResult all_answer(const Rows& board, const std::string& word, bool expected) {
  return all_answer({board, word}, expected);
}

testing::AssertionResult all_agree(const Rows& rows, const std::string& word) {
  const Case c{rows, word};
  Board board = to_grid(c);
  return all_answer(c, textbook(board, word));
}

TEST(Contract, Examples) {
  const Rows board = parse_rows("ABCE/SFCS/ADEE");
  EXPECT_TRUE(all_answer(board, "ABCCED", true));
  EXPECT_TRUE(all_answer(board, "SEE", true));
  EXPECT_TRUE(all_answer(board, "ABCB", false));
  EXPECT_TRUE(all_answer(board, "see", false));
  EXPECT_EQ(find_path(to_grid({board}), "SEE"), (Path{{1, 3}, {2, 3}, {2, 2}}));
}

TEST(Contract, EmptyInputs) {
  for (const Rows& board : {Rows{}, Rows(1), Rows(100)}) {
    EXPECT_TRUE(all_answer(board, "", true));
    EXPECT_TRUE(all_answer(board, "a", false));
    EXPECT_TRUE(all_answer(board, std::string(1, '\0'), false));
  }
  EXPECT_TRUE(all_answer(parse_rows("ab"), "", true));
}

TEST(Contract, AnyByteIsALetter) {
  for (const int cols : {2, 70}) {
    for (int byte = 0; byte < 256; ++byte) {
      const char letter = static_cast<char>(byte), other = static_cast<char>(byte ^ 128);
      Rows board(1, std::string(cols, other));
      board[0][0] = letter;
      EXPECT_TRUE(all_answer(board, {other, letter}, true));
      EXPECT_TRUE(all_answer(board, {letter, letter}, false));
      EXPECT_TRUE(all_answer(board, {letter, other, letter}, false));
    }
  }
}

// The bitboard search clears its table by a generation counter, which wraps round.
TEST(Contract, NoLetterOfAnEarlierBoardIsSeen) {
  for (int calls_between = 0; calls_between < 600; ++calls_between) {
    ASSERT_TRUE(find_path({{'x', 'y'}}, "xy"));
    for (int call = 0; call < calls_between; ++call) find_path({{'a'}}, "a");
    ASSERT_FALSE(find_path({{'a', 'y'}}, "xy")) << calls_between;
  }
}

TEST(Contract, AShortRowHasFewerCells) {
  EXPECT_TRUE(all_answer(parse_rows("abc/d/efg"), "cbadefg", true));
  EXPECT_TRUE(all_answer(parse_rows("abc/d/efg"), "bf", false));
  EXPECT_TRUE(all_answer(parse_rows("a//b"), "ab", false));
  Random random(1);
  for (int i = 0; i < 5000; ++i) {
    Rows board = random_board(random, random.between(1, 12), 12, 2);
    const std::string word = word_along_random_path(random, board, random.between(1, 12));
    const int widest = random.between(1, 12);
    for (auto& row : board) row.resize(random.between(0, widest));
    ASSERT_TRUE(all_agree(board, word));
  }
}

TEST(Contract, ABoardWhoseRectangleCannotBeIndexedIsRefused) {
  Board board(100'000, {'a'});
  board[0].resize(100'000, 'b');
  EXPECT_THROW(find_path(board, "bbaaa"), std::length_error);
}

// Without the two checks of pruned.hpp, a search would try every run of 40 a's, and never end.
TEST(Contract, TheLaterFilesCountLettersAndStartFromTheRarerEnd) {
  const std::string run(40, 'a');
  for (const int side : {7, 8, 20}) {
    Rows rows(side, std::string(side, 'a'));
    rows[0].replace(0, 2, "bx");
    rows[1][0] = 'x';
    rows[3][3] = 'c';
    Board board = to_grid({rows});
    for (const std::string& word : {run + 'b', run + 'z', run + "caca"}) {
      EXPECT_FALSE(pruned_file(board, word)) << side << ' ' << word;
      EXPECT_FALSE(bitboard_file(board, word)) << side << ' ' << word;
      EXPECT_FALSE(Solution().exist(board, word)) << side << ' ' << word;
    }
  }
}

std::string binary_word(int bits, int length) {
  std::string word;
  for (int i = 0; i < length; ++i) word += "ab"[bits >> i & 1];
  return word;
}

// Swapping the two letters changes no answer, so the last cell is always an a.
TEST(Agreement, EveryBoardAndWordOverTwoLettersUpToNineCells) {
  for (int rows = 1; rows <= 9; ++rows) {
    for (int cols = 1; rows * cols <= 9; ++cols) {
      for (int bits = 0; bits < 1 << (rows * cols - 1); ++bits) {
        Rows board;
        for (int row = 0; row < rows; ++row) {
          board.push_back(binary_word(bits >> row * cols, cols));
        }
        for (int length = 1; length <= rows * cols; ++length) {
          for (int word = 0; word < 1 << length; ++word) {
            ASSERT_TRUE(all_agree(board, binary_word(word, length)));
          }
        }
      }
    }
  }
}

TEST(Agreement, WithinLeetCodesLimits) {
  Random random(2);
  for (int i = 0; i < 50'000; ++i) {
    const Puzzle puzzle = i % 500 == 0 ? rare_letters(random)
                          : i % 5 == 0 ? walls(random)
                                       : typical(random);
    ASSERT_TRUE(all_agree(puzzle.board, puzzle.word));
  }
}

// The bitboard search takes up to 7 rows of 7 cells, bitboard.hpp 8 rows, and both 64 letters.
TEST(Agreement, AroundTheLimitsOfAMachineWord) {
  Random random(3);
  for (const int cells : {49, 56, 64}) {
    for (int rows = 1; rows <= cells; ++rows) {
      for (int i = 0; cells % rows == 0 && i < 300; ++i) {
        const Rows board = random_board(random, rows, cells / rows, random.between(2, 4));
        std::string word = word_along_random_path(random, board, random.between(1, 24));
        if (random.percent(60)) word[random.below(static_cast<int>(word.size()))] = 'a';
        ASSERT_TRUE(all_agree(board, word));
      }
      if (cells % rows != 0) continue;
      const Puzzle full = serpentine(random, rows, cells / rows, 4, cells);
      EXPECT_TRUE(all_answer(full, true));
      for (int extra = 1; extra < 17; ++extra) {
        EXPECT_TRUE(all_answer(full.board, full.word + std::string(extra, 'a'), false));
      }
    }
  }
}

}  // namespace
}  // namespace word_search::support
