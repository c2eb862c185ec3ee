// The contract of both solutions, and their agreement on small inputs.
#include "solution/word_search.hpp"

#include <gtest/gtest.h>

#include "solution/support/baselines.h"
#include "solution/support/families.h"

namespace word_search::support {
namespace {

// Both solutions must give `expected` and leave the board alone, and a path must be a real one.
testing::AssertionResult both_answer(const Puzzle& puzzle, bool expected) {
  Board board = puzzle.board;
  const auto path = find_path(board, puzzle.word);
  const auto failure = [&] { return testing::AssertionFailure() << to_line(puzzle) << ": "; };
  if (path.has_value() != expected) return failure() << "find_path is wrong";
  if (path && !is_real_path(puzzle, *path)) return failure() << "the path is not a real one";
  if (Solution().exist(board, puzzle.word) != expected) return failure() << "exist is wrong";
  if (textbook(board, puzzle.word) != expected) return failure() << "backtracking is wrong";
  if (board != puzzle.board) return failure() << "the board has changed";
  return testing::AssertionSuccess();
}

testing::AssertionResult both_answer(const Board& board, const std::string& word, bool expected) {
  return both_answer({"case", board, word}, expected);
}

testing::AssertionResult both_agree(Board board, const std::string& word) {
  const bool expected = textbook(board, word);
  return both_answer(board, word, expected);
}

TEST(Contract, Examples) {
  const Board board = parse_board("ABCE/SFCS/ADEE");
  EXPECT_TRUE(both_answer(board, "ABCCED", true));
  EXPECT_TRUE(both_answer(board, "SEE", true));
  EXPECT_TRUE(both_answer(board, "ABCB", false));
  EXPECT_TRUE(both_answer(board, "see", false));
  EXPECT_EQ(find_path(board, "SEE"), (Path{{1, 3}, {2, 3}, {2, 2}}));
}

TEST(Contract, EmptyInputs) {
  for (const Board& board : {Board{}, Board(1), Board(100)}) {
    EXPECT_TRUE(both_answer(board, "", true));
    EXPECT_TRUE(both_answer(board, "a", false));
    EXPECT_TRUE(both_answer(board, std::string(1, '\0'), false));
  }
  EXPECT_TRUE(both_answer(parse_board("ab"), "", true));
}

TEST(Contract, AnyByteIsALetter) {
  for (const int cols : {2, 70}) {
    for (int byte = 0; byte < 256; ++byte) {
      const char letter = static_cast<char>(byte), other = static_cast<char>(byte ^ 128);
      Board board(1, std::vector<char>(cols, other));
      board[0][0] = letter;
      EXPECT_TRUE(both_answer(board, {other, letter}, true));
      EXPECT_TRUE(both_answer(board, {letter, letter}, false));
      EXPECT_TRUE(both_answer(board, {letter, other, letter}, false));
    }
  }
}

// The first stage dates its table instead of clearing it, and the dates come round again.
TEST(Contract, NoLetterOfAnEarlierBoardIsSeen) {
  for (int calls_between = 0; calls_between < 600; ++calls_between) {
    ASSERT_TRUE(find_path({{'x', 'y'}}, "xy"));
    for (int call = 0; call < calls_between; ++call) find_path({{'a'}}, "a");
    ASSERT_FALSE(find_path({{'a', 'y'}}, "xy")) << calls_between;
  }
}

TEST(Contract, AShortRowHasFewerCells) {
  EXPECT_TRUE(both_answer(parse_board("abc/d/efg"), "cbadefg", true));
  EXPECT_TRUE(both_answer(parse_board("abc/d/efg"), "bf", false));
  EXPECT_TRUE(both_answer(parse_board("a//b"), "ab", false));
  Random random(1);
  for (int i = 0; i < 5000; ++i) {
    Board board = random_board(random, random.between(1, 12), 12, 2);
    const std::string word = word_along_random_path(random, board, random.between(1, 12));
    const int widest = random.between(1, 12);
    for (auto& row : board) row.resize(random.between(0, widest));
    ASSERT_TRUE(both_agree(board, word));
  }
}

TEST(Contract, ABoardWhoseRectangleCannotBeIndexedIsRefused) {
  Board board(100'000, {'a'});
  board[0].resize(100'000, 'b');
  EXPECT_THROW(find_path(board, "bbaaa"), std::length_error);
}

std::string binary_word(int bits, int length) {
  std::string word;
  for (int i = 0; i < length; ++i) word += "ab"[bits >> i & 1];
  return word;
}

TEST(Agreement, EveryBoardAndWordOverTwoLettersUpToNineCells) {
  for (int rows = 1; rows <= 9; ++rows) {
    for (int cols = 1; rows * cols <= 9; ++cols) {
      for (int bits = 0; bits < 1 << rows * cols; ++bits) {
        Board board;
        for (int row = 0; row < rows; ++row) {
          const std::string letters = binary_word(bits >> row * cols, cols);
          board.emplace_back(letters.begin(), letters.end());
        }
        for (int length = 1; length <= rows * cols; ++length) {
          for (int word = 0; word < 1 << length; ++word) {
            ASSERT_TRUE(both_agree(board, binary_word(word, length)));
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
    ASSERT_TRUE(both_agree(puzzle.board, puzzle.word));
  }
}

// The first stage takes up to 7 rows of 7 cells, and up to 64 letters.
TEST(Agreement, AroundTheLimitsOfTheFirstStage) {
  Random random(3);
  for (const int cells : {49, 56, 64}) {
    for (int rows = 1; rows <= cells; ++rows) {
      for (int i = 0; cells % rows == 0 && i < 300; ++i) {
        const Board board = random_board(random, rows, cells / rows, random.between(2, 4));
        std::string word = word_along_random_path(random, board, random.between(1, 24));
        if (random.percent(60)) word[random.below(static_cast<int>(word.size()))] = 'a';
        ASSERT_TRUE(both_agree(board, word));
      }
      if (cells % rows != 0) continue;
      const Puzzle full = serpentine(random, rows, cells / rows, 4, cells);
      EXPECT_TRUE(both_answer(full, true));
      for (int extra = 1; extra < 17; ++extra) {
        EXPECT_TRUE(both_answer(full.board, full.word + std::string(extra, 'a'), false));
      }
    }
  }
}

}  // namespace
}  // namespace word_search::support
