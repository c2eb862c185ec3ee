// Word Search (LeetCode 79) with sets of cells as machine words. This is the one to paste.
//
// For each position of the word, keep the set of cells that could stand there. A cell leaves a set
// only if no path can have it there, so an empty set means no. The sets forget which cells a path
// has used, so a yes still takes backtracking, but only through the sets.
//
// The sets cost O(cells + letters), the search O(cells * 3^letters) at worst. C++11.
// An empty word is always found. Rows may differ in length: a short row just has fewer cells.

#ifndef WORD_SEARCH_BITBOARD_HPP
#define WORD_SEARCH_BITBOARD_HPP

#include <algorithm>
#include <bitset>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

class Solution {
 public:
  // NOLINTNEXTLINE(performance-unnecessary-value-param): LeetCode fixes the signature.
  bool exist(std::vector<std::vector<char>>& board, std::string word) {
    if (word.empty()) return true;
    if (board.size() > kMaxRows || word.size() > kMaxLetters) return plain_exist(board, word);

    // The cells of each letter. To clear all 256 entries would slow a typical call by two fifths,
    // so only the word's letters are cleared. The other entries keep stale bits from earlier calls,
    // but are never looked up. The table is static so that those bits are not uninitialised memory,
    // and thread_local so that two threads do not share it.
    static thread_local Cells holding[256];
    for (const char letter : word) holding[byte_of(letter)] = 0;
    for (std::size_t row = 0; row < board.size(); ++row) {
      if (board[row].size() >= kStride) return plain_exist(board, word);
      Cells cell = Cells{1} << (row * kStride);
      for (const char letter : board[row]) {
        holding[byte_of(letter)] |= cell;
        cell <<= 1;
      }
    }

    // Forwards: each letter stands beside the one before it.
    length_ = static_cast<int>(word.size());
    Cells reach = kEveryCell;
    Cells seen = 0;
    Cells seen_twice = 0;
    for (int i = 0; i < length_; ++i) {
      fits_[i] = reach & holding[byte_of(word[i])];
      if (fits_[i] == 0) return false;
      seen_twice |= seen & fits_[i];
      seen |= fits_[i];
      reach = beside(fits_[i]);
    }
    // Take any cell of the last set. It is beside a cell of the set before, and so on back to the
    // first, which spells the word. If no cell is in two sets, none is used twice: that is a path.
    if (seen_twice == 0) return true;

    // Backwards: it stands beside the one after it too, and those two are different cells.
    for (int i = length_ - 2; i >= 0; --i) {
      fits_[i] &= beside(fits_[i + 1]);
      if (i > 0) fits_[i] &= beside_two(fits_[i - 1] | fits_[i + 1]);
    }
    // Either end will do as the start. Take the one with fewer cells.
    if (count(fits_[length_ - 1]) < count(fits_[0])) std::reverse(fits_, fits_ + length_);
    dead_ends_ = 0;
    return search(0, fits_[0], kEveryCell);
  }

 private:
  using Board = std::vector<std::vector<char>>;

  // Bit 8 * row + col stands for a cell. Column 7 stays empty, so that no step wraps round.
  using Cells = std::uint64_t;
  static constexpr Cells kEveryCell = ~Cells{0};
  static constexpr std::size_t kStride = 8;
  static constexpr std::size_t kMaxRows = 8;
  static constexpr std::size_t kMaxLetters = 64;
  // Looking ahead costs more than an easy search does, so it waits for this many dead ends.
  static constexpr int kPatience = 16;

  static unsigned char byte_of(char letter) { return static_cast<unsigned char>(letter); }
  static int count(Cells cells) { return static_cast<int>(std::bitset<64>(cells).count()); }

  // The cells with a neighbour in `cells`.
  static Cells beside(Cells cells) {
    return (cells << 1) | (cells >> 1) | (cells << kStride) | (cells >> kStride);
  }

  // The cells with at least two neighbours in `cells`.
  static Cells beside_two(Cells cells) {
    const Cells left = cells << 1;
    const Cells right = cells >> 1;
    const Cells above = cells << kStride;
    const Cells below = cells >> kStride;
    return (left & right) | (above & below) | ((left | right) & (above | below));
  }

  // Can positions i... be filled with free cells, if position i takes one of `options`?
  bool search(int i, Cells options, Cells free) {
    if (i == length_ - 1) return options != 0;
    if (dead_ends_ == kPatience && !can_finish(i, options, free)) return false;
    while (options != 0) {
      const Cells cell = options & (~options + 1);  // The lowest bit.
      if (search(i + 1, beside(cell) & fits_[i + 1] & free, free ^ cell)) return true;
      options ^= cell;
    }
    if (dead_ends_ < kPatience) ++dead_ends_;
    return false;
  }

  // Follows all ways on at once. The rest of a real path is among them, so they must reach the last
  // position, and pass as many different cells as there are letters left.
  bool can_finish(int i, Cells reach, Cells free) const {
    Cells passed = reach;
    for (int next = i + 1; next < length_ && reach != 0; ++next) {
      reach = beside(reach) & fits_[next] & free;
      passed |= reach;
    }
    return reach != 0 && count(passed) >= length_ - i;
  }

  // Past LeetCode's limits the board may not fit a machine word. Then this is plain backtracking.
  static bool plain_exist(const Board& board, const std::string& word) {
    std::vector<std::vector<bool>> visited;
    visited.reserve(board.size());
    for (const auto& row : board) visited.emplace_back(row.size(), false);

    for (int row = 0; row < static_cast<int>(board.size()); ++row) {
      for (int col = 0; col < static_cast<int>(board[row].size()); ++col) {
        if (plain_search(board, word, visited, row, col, 0)) return true;
      }
    }
    return false;
  }

  static bool plain_search(const Board& board, const std::string& word,
                           std::vector<std::vector<bool>>& visited, int row, int col,
                           std::size_t index) {
    if (row < 0 || row >= static_cast<int>(board.size())) return false;
    if (col < 0 || col >= static_cast<int>(board[row].size())) return false;
    if (board[row][col] != word[index] || visited[row][col]) return false;
    if (index + 1 == word.size()) return true;

    visited[row][col] = true;
    const bool found = plain_search(board, word, visited, row - 1, col, index + 1) ||
                       plain_search(board, word, visited, row + 1, col, index + 1) ||
                       plain_search(board, word, visited, row, col - 1, index + 1) ||
                       plain_search(board, word, visited, row, col + 1, index + 1);
    visited[row][col] = false;
    return found;
  }

  Cells fits_[kMaxLetters];  // The cells that could stand at each position.
  int length_ = 0;
  int dead_ends_ = 0;
};

#endif  // WORD_SEARCH_BITBOARD_HPP
