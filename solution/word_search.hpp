// Word Search (LeetCode 79), exact at any size. C++17, standard library only.
// An empty word is always found. Rows may differ in length: a short row just has fewer cells.

#ifndef WORD_SEARCH_WORD_SEARCH_HPP
#define WORD_SEARCH_WORD_SEARCH_HPP

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

namespace word_search {

using Board = std::vector<std::vector<char>>;
using Path = std::vector<std::pair<int, int>>;

namespace detail {

using Bits = std::uint64_t;
using Byte = unsigned char;
enum class Answer { kNo, kYes, kUnknown };  // kUnknown: the budget ran out.

// Stage 1. On a board of up to 64 cells, a set of cells is one machine word.
class SmallSearch {
 public:
  Answer run(const Board& board, const std::string& word, std::int64_t budget, Path* path) {
    for (const auto& row : board) width_ = std::max(width_, row.size());
    if (width_ * board.size() > 64) return Answer::kUnknown;
    if (width_ * board.size() < word.size()) return Answer::kNo;
    std::array<Bits, 256> holding{};
    for (std::size_t row = 0; row < board.size(); ++row) {
      Bits cell = Bits{1} << (row * width_);
      not_first_ &= ~cell;
      for (const Byte letter : board[row]) holding[letter] |= std::exchange(cell, cell << 1);
    }
    last_ = static_cast<int>(word.size()) - 1;
    Bits reach = ~Bits{0};
    for (int i = 0; i <= last_; ++i) reach = beside(fits_[i] = reach & holding[Byte(word[i])]);
    for (int i = last_; i > 0; --i) fits_[i - 1] &= beside(fits_[i]);
    budget_ = budget;
    if (!extend(0, fits_[0], 0)) return budget_ < 0 ? Answer::kUnknown : Answer::kNo;
    for (int i = 0; path && i <= last_; ++i) {
      const int cell = __builtin_ctzll(fits_[i]);
      path->emplace_back(cell / width_, cell % width_);
    }
    return Answer::kYes;
  }

 private:
  Bits beside(Bits cells) const {
    return (cells << 1 & not_first_) | (cells & not_first_) >> 1 | cells << (width_ - 1) << 1 |
           cells >> (width_ - 1) >> 1;
  }

  bool extend(int i, Bits options, Bits used) {
    for (; options && --budget_ >= 0; options &= options - 1) {
      const Bits cell = options & -options;
      if (i == last_ || extend(i + 1, beside(cell) & fits_[i + 1] & ~used, used | cell)) {
        fits_[i] = cell;
        return true;
      }
    }
    return false;
  }

  std::size_t width_ = 0;
  Bits not_first_ = ~Bits{0};
  std::array<Bits, 64> fits_;
  int last_ = 0;
  std::int64_t budget_ = 0;
};

// The board as a graph. Cell 0 stands for "no cell".
struct Grid {
  Grid(const Board& board, const std::string& text) : word(text.begin(), text.end()) {
    std::vector<bool> in_word(1 << 16);
    for (int i = 1; i < length(); ++i) {
      in_word[word[i - 1] << 8 | word[i]] = in_word[word[i] << 8 | word[i - 1]] = true;
    }
    // Two cells are linked only if their letters stand side by side somewhere in the word.
    const auto link = [&](int from, int way, int to) {
      if (in_word[letter[from] << 8 | letter[to]]) next[from][way] = to, next[to][way ^ 1] = from;
    };
    for (std::size_t row = 0; row < board.size(); ++row) {
      const std::size_t above = row > 0 ? board[row - 1].size() : 0;
      for (std::size_t col = 0; col < board[row].size(); ++col) {
        const int cell = size();
        letter.push_back(board[row][col]), place.emplace_back(row, col), next.emplace_back();
        if (col > 0) link(cell, 0, cell - 1);
        if (col < above) link(cell, 2, cell - static_cast<int>(above));
      }
    }
  }
  int size() const { return static_cast<int>(letter.size()); }
  int length() const { return static_cast<int>(word.size()); }
  int colour(int cell) const { return (place[cell].first + place[cell].second) & 1; }

  std::vector<Byte> word, letter{0};
  Path place{{0, 0}};
  std::vector<std::array<int, 4>> next{{}};  // Left, right, up, down.
};

// A path stays in one connected region and alternates between the colours of a checkerboard, so
// that region must hold enough of each letter on each colour. Bit p of a cell's result says that
// the count allows it at positions of parity p.
inline std::vector<Byte> parities_by_counting(const Grid& grid) {
  std::vector<Byte> parities(grid.size()), seen(grid.size());
  std::vector<int> region;
  seen[0] = 1;
  for (int seed = 1; seed < grid.size(); ++seed) {
    if (std::exchange(seen[seed], 1)) continue;
    region.assign(1, seed);
    for (std::size_t i = 0; i < region.size(); ++i) {
      for (const int cell : grid.next[region[i]]) {
        if (!std::exchange(seen[cell], 1)) region.push_back(cell);
      }
    }
    for (int first = 0; first < 2 && region.size() >= grid.word.size(); ++first) {
      int spare[256][2] = {}, i = 0;
      for (const int cell : region) ++spare[grid.letter[cell]][grid.colour(cell) ^ first];
      while (i < grid.length() && spare[grid.word[i]][i & 1]-- > 0) ++i;
      if (i < grid.length()) continue;
      for (const int cell : region) parities[cell] |= 1 << (grid.colour(cell) ^ first);
    }
  }
  return parities;
}

inline Answer walk(const Grid& grid, const std::vector<Byte>& parities, std::vector<int>& cells) {
  std::vector<Byte> used(grid.size()), tried(grid.length());
  used[0] = 1;
  cells.resize(grid.length());
  for (int start = 1; start < grid.size(); ++start) {
    if (!(parities[start] & 1) || grid.letter[start] != grid.word[0]) continue;
    cells[0] = start, used[start] = 1, tried[0] = 0;
    for (int i = 0; i >= 0;) {
      if (i + 1 == grid.length()) return Answer::kYes;
      if (tried[i] == 4) {
        used[cells[i--]] = 0;
        continue;
      }
      const int cell = grid.next[cells[i]][tried[i]++];
      if (used[cell] || grid.letter[cell] != grid.word[i + 1]) continue;
      cells[++i] = cell, used[cell] = 1, tried[i] = 0;
    }
  }
  return Answer::kNo;
}

inline bool solve(const Board& board, const std::string& word, Path* path) {
  if (word.empty()) return true;
  const Answer quick = SmallSearch().run(board, word, 2000, path);
  if (quick != Answer::kUnknown) return quick == Answer::kYes;
  Grid grid(board, word);
  const auto count = [&](Byte b) { return std::count(grid.letter.begin(), grid.letter.end(), b); };
  const bool flip = count(word.back()) < count(word.front());
  if (flip) std::reverse(grid.word.begin(), grid.word.end());
  std::vector<int> cells;
  if (walk(grid, parities_by_counting(grid), cells) == Answer::kNo) return false;
  if (flip) std::reverse(cells.begin(), cells.end());
  for (int i = 0; path && i < grid.length(); ++i) path->push_back(grid.place[cells[i]]);
  return true;
}

}  // namespace detail

// The (row, column) of each letter of the word, or nothing when no path spells it.
inline std::optional<Path> find_path(const Board& board, const std::string& word) {
  Path path;
  if (!detail::solve(board, word, &path)) return std::nullopt;
  return path;
}

}  // namespace word_search

class Solution {
 public:
  // NOLINTNEXTLINE(performance-unnecessary-value-param): LeetCode fixes the signature.
  bool exist(std::vector<std::vector<char>>& board, std::string word) {
    return word_search::detail::solve(board, word, nullptr);
  }
};

#endif  // WORD_SEARCH_WORD_SEARCH_HPP
