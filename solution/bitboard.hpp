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
    if (board.size() > kMaxRows || word.size() > kMaxLetters) return exist_on_large(board, word);

    Cells holding[kByteValues] = {};  // The cells of each letter.
    for (std::size_t row = 0; row < board.size(); ++row) {
      if (board[row].size() >= kStride) return exist_on_large(board, word);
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
    if (!take_a_cell_for_each_letter(holding, word)) return false;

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
  static constexpr std::size_t kByteValues = 256;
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

  // A path uses no cell twice, so the board needs each letter as often as the word has it.
  static bool take_a_cell_for_each_letter(Cells* holding, const std::string& word) {
    for (const char letter : word) {
      Cells& spare = holding[byte_of(letter)];
      if (spare == 0) return false;
      spare &= spare - 1;  // Drops the lowest bit.
    }
    return true;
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

  // Past LeetCode's limits the board may not fit a machine word. Then this does as pruned.hpp does:
  // it counts the letters, and backtracks from the rarer end of the word.
  static bool exist_on_large(const Board& board, std::string word) {
    int spare[kByteValues] = {};
    for (const auto& row : board) {
      for (const char letter : row) ++spare[byte_of(letter)];
    }
    const bool is_last_rarer = spare[byte_of(word.back())] < spare[byte_of(word.front())];
    if (is_last_rarer) std::reverse(word.begin(), word.end());
    for (const char letter : word) {
      if (spare[byte_of(letter)] == 0) return false;
      --spare[byte_of(letter)];
    }
    return Backtracker(board, word).finds_word();
  }

  class Backtracker {
   public:
    // Lays the rows end to end, with blocked cells all round, so that no step needs a bounds check.
    Backtracker(const Board& board, const std::string& word) : word_(word) {
      for (const auto& row : board) stride_ = std::max(stride_, row.size() + 1);
      letters_.assign((board.size() + 2) * stride_, kBlocked);
      for (std::size_t row = 0; row < board.size(); ++row) {
        std::transform(board[row].begin(), board[row].end(), &letters_[(row + 1) * stride_],
                       byte_of);
      }
    }

    bool finds_word() {
      for (std::size_t cell = 0; cell < letters_.size(); ++cell) {
        if (starts_at(cell, 0)) return true;
      }
      return false;
    }

   private:
    enum { kBlocked = -1 };  // No letter has this value.

    // Can word[i...] be spelled from `cell`?
    bool starts_at(std::size_t cell, std::size_t i) {
      return letters_[cell] == byte_of(word_[i]) && goes_on_from(cell, i);
    }

    bool goes_on_from(std::size_t cell, std::size_t i) {
      if (i + 1 == word_.size()) return true;
      letters_[cell] = kBlocked;
      const bool found = starts_at(cell + stride_, i + 1) || starts_at(cell - stride_, i + 1) ||
                         starts_at(cell + 1, i + 1) || starts_at(cell - 1, i + 1);
      letters_[cell] = byte_of(word_[i]);  // Another path may need this cell.
      return found;
    }

    const std::string& word_;
    std::size_t stride_ = 1;  // From a cell to the one below it.
    std::vector<int> letters_;
  };

  Cells fits_[kMaxLetters];  // The cells that could stand at each position.
  int length_ = 0;
  int dead_ends_ = 0;
};

#endif  // WORD_SEARCH_BITBOARD_HPP
