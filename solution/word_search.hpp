// Word Search (LeetCode 79), exact at any size. C++17, standard library only.
// An empty word is always found. Rows may differ in length: a short row just has fewer cells.

#ifndef WORD_SEARCH_WORD_SEARCH_HPP
#define WORD_SEARCH_WORD_SEARCH_HPP

#include <algorithm>
#include <array>
#include <bitset>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <random>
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

// A depth-first walk outwards from position `anchor`, fewest onward moves first.
inline Answer walk(const Grid& grid, const std::vector<Byte>& parities, int anchor, int turn,
                   std::int64_t budget, std::vector<int>& cells) {
  const int length = grid.length();
  std::vector<Byte> used(grid.size());
  used[0] = 1;
  const auto exits = [&](int cell) {
    const auto& next = grid.next[cell];
    return 4 - used[next[0]] - used[next[1]] - used[next[2]] - used[next[3]];
  };
  std::vector<std::pair<int, int>> todo;  // (depth, cell)
  for (int most = 4; most >= 0; --most) {
    for (int cell = grid.size() - 1; cell > 0; --cell) {
      if (grid.letter[cell] != grid.word[anchor] || !(parities[cell] >> (anchor & 1) & 1)) continue;
      if (exits(cell) == most) todo.emplace_back(0, cell);
    }
  }
  const bool up = anchor * 2 >= length;  // The short arm comes first.
  const int arm = up ? length - 1 - anchor : anchor, step = up ? 1 : -1;
  const auto position = [&](int d) { return anchor + step * (d <= arm ? d : arm - d); };
  for (int depth = 0; !todo.empty();) {
    const auto [back_to, cell] = todo.back();
    todo.pop_back();
    for (; depth > back_to; --budget) used[cells[position(--depth)]] = 0;
    if (budget < 0) return Answer::kUnknown;
    used[cells[position(depth)] = cell] = 1;
    if (++depth == length) return Answer::kYes;
    const std::size_t first = todo.size();
    for (int way = 0; way < 4; ++way) {
      const int next = grid.next[depth == arm + 1 ? cells[anchor] : cell][way ^ (turn & 3)];
      if (used[next] || grid.letter[next] != grid.word[position(depth)]) continue;
      todo.emplace_back(depth, next);
      for (auto k = todo.size() - 1; k > first && exits(todo[k - 1].second) < exits(next); --k) {
        std::swap(todo[k - 1], todo[k]);
      }
    }
  }
  return Answer::kNo;
}

// Stage 3 keeps, for each position of the word, the set of cells that can still hold it.
template <std::size_t kBits>
class Narrowing {
 public:
  using Cells = std::bitset<kBits>;
  using Sets = std::vector<Cells>;

  Narrowing(const Grid& grid, const std::vector<Byte>& parities, int stride)
      : grid_(grid), stride_(stride), last_(grid.length() - 1), failures_(last_ + 1, 1) {
    for (int first = 0; first < 2; ++first) {
      Sets holding(512);
      for (int cell = 1; cell < grid.size(); ++cell) {
        const int parity = grid.colour(cell) ^ first;
        if (parities[cell] >> parity & 1) holding[grid.letter[cell] * 2 + parity][bit(cell)] = true;
      }
      Sets& sets = roots_.emplace_back();
      for (int i = 0; i <= last_; ++i) sets.push_back(holding[grid.word[i] * 2 + (i & 1)]);
    }
    std::map<int, std::vector<int>> groups;
    for (int i = 0; i <= last_; ++i) groups[grid.word[i] * 2 + (i & 1)].push_back(i);
    for (auto& group : groups) groups_.push_back(group.second);
  }

  Answer run(std::int64_t budget, std::vector<int>& cells) {
    while (budget > 0 && !roots_.empty()) {
      std::swap(roots_.front(), roots_.back());
      const std::int64_t nodes = nodes_ = 2 * last_ + 20 + restarts_++ * 10;
      const Answer answer = search(roots_.back(), cells);
      if (answer == Answer::kYes) return answer;
      if (answer == Answer::kNo) roots_.pop_back();
      budget -= (nodes - nodes_) * last_ * (kBits / 64);
    }
    return roots_.empty() ? Answer::kNo : Answer::kUnknown;
  }

 private:
  int bit(int cell) const { return grid_.place[cell].first * stride_ + grid_.place[cell].second; }
  bool fail(int i) { return ++failures_[i], false; }

  bool sweep(Sets& sets, int i, int step) {
    Cells l = sets[i], r = l, u = l, d = l;
    for (i += step; i >= 0 && i <= last_; i += step) {
      const Cells a = l >> 1, b = r << 1, c = u >> stride_, e = d << stride_;
      const Cells& set = sets[i] &= a | b | c | e;
      if (set.none()) return fail(i);
      l = (a | c | e) & set, r = (b | c | e) & set, u = (a | b | c) & set, d = (a | b | e) & set;
    }
    return true;
  }

  bool count(Sets& sets, std::vector<int>& group, bool& changed) {
    for (const int i : group) sizes_[i] = sets[i].count();
    std::sort(group.begin(), group.end(), [&](int a, int b) { return sizes_[a] < sizes_[b]; });
    Cells taken, once, twice;
    std::size_t n = 0;
    for (const int i : group) {
      if ((sets[i] & taken).any()) sets[i] &= ~taken, changed = true;
      twice |= once & sets[i], once |= sets[i];
      const std::size_t have = once.count();
      if (have < ++n || sets[i].none()) return fail(i);
      if (have == n) taken = once;
    }
    for (const int i : group) {
      const Cells only = sets[i] & taken & ~twice;
      if (only.any() && only != sets[i]) sets[i] = only, changed = true;
    }
    return true;
  }

  bool narrow(Sets& sets) {
    for (bool changed = true; std::exchange(changed, false);) {
      if (!sweep(sets, 0, 1) || !sweep(sets, last_, -1)) return false;
      for (auto& group : groups_) {
        if (!count(sets, group, changed)) return false;
      }
    }
    return true;
  }

  Answer search(Sets& sets, std::vector<int>& cells) {
    while (--nodes_ >= 0) {
      if (!narrow(sets)) return Answer::kNo;
      int best = -1;
      for (int i = 0; i <= last_; ++i) {
        if (sizes_[i] == 1) continue;
        if (best < 0 || sizes_[i] * failures_[best] < sizes_[best] * failures_[i]) best = i;
      }
      if (best < 0) {
        for (int i = 0; i <= last_; ++i) {
          for (cells[i] = 1; !sets[i][bit(cells[i])];) ++cells[i];
        }
        return Answer::kYes;
      }
      int cell = 0;
      for (int skip = random_() % sizes_[best]; !sets[best][cell] || skip-- > 0;) ++cell;
      Sets child = sets;
      child[best].reset().set(cell);
      const Answer answer = search(child, cells);
      if (answer != Answer::kNo) return answer;
      sets[best].reset(cell);
    }
    return Answer::kUnknown;
  }

  const Grid& grid_;
  int stride_, last_;
  std::vector<std::int64_t> failures_, sizes_ = failures_;
  std::vector<Sets> roots_;
  std::vector<std::vector<int>> groups_;
  std::int64_t nodes_ = 0, restarts_ = 0;
  std::minstd_rand random_;
};

// A word of one repeated letter asks only for a long enough path in a maze.
class MazeScan {
 public:
  MazeScan(const Grid& grid, const std::vector<Byte>& parities, int rows, int cols)
      : length_(grid.length()),
        width_(std::min(rows, cols)),
        size_(rows * cols),
        cell_(size_ + width_),
        links_(grid.size()),
        most_(size_ * 3 << (width_ + 1)) {
    for (int cell = 1; cell < grid.size(); ++cell) {
      const auto [row, col] = grid.place[cell];
      if (grid.letter[cell] != grid.word[0] || !parities[cell]) continue;
      cell_[cols == width_ ? row * cols + col : col * rows + row] = cell;
    }
  }

  Answer run(std::vector<int>& cells) {
    if (!complete(0, 0, 0, 2, length_)) return Answer::kNo;
    for (int i = 0, from = 0; i < length_; ++i) {
      cells[i] = end_;
      end_ = links_[end_] ^ std::exchange(from, end_);
    }
    return Answer::kYes;
  }

 private:
  enum Plug : Bits { kNone, kOpen, kClose, kLoose };

  template <class Visit>
  bool any_move(int at, unsigned crossed, int ends, Visit visit) {
    const int col = at % width_, in = (crossed >> col & 1) + (crossed >> (col + 1) & 1);
    for (const int out : {2, 1, 3, 0}) {
      const int down = out & 1, right = out >> 1, degree = in + down + right;
      if (degree > (cell_[at] ? 2 : 0) || (degree == 1 && ends == 0)) continue;
      if ((down && !cell_[at + width_]) || (right && (col + 1 == width_ || !cell_[at + 1])))
        continue;
      const unsigned next = ((crossed & ~(3U << col)) | out << col) << (col + 1 == width_);
      if (visit(next, degree, down, right)) return true;
    }
    return false;
  }

  int most(int at, unsigned crossed, int ends) {
    if (at == size_) return ends == 0 ? 0 : -size_;
    std::int16_t& known = most_[(at * 3 + ends) << (width_ + 1) | crossed];
    if (known == 0) {
      int best = -size_;
      any_move(at, crossed, ends, [&](unsigned next, int degree, int, int) {
        best = std::max(best, (degree > 0) + most(at + 1, next, ends - (degree == 1)));
        return false;
      });
      known = best + size_ + 1;
    }
    return known - size_ - 1;
  }

  static constexpr int kFar = 20;
  static Bits plug(Bits plugs, int slot) { return plugs >> 2 * slot & 3; }
  static Bits with(Bits plugs, int slot, Bits label) {
    return slot == kFar ? plugs : plugs ^ (plug(plugs, slot) ^ label) << 2 * slot;
  }
  static int partner(Bits plugs, int slot) {
    const Bits own = plug(plugs, slot);
    if (own == kNone || own == kLoose) return kFar;
    for (int depth = 1; depth > 0;) {
      slot += own == kOpen ? 1 : -1;
      depth += (plug(plugs, slot) == own) - (plug(plugs, slot) == (own ^ 3));
    }
    return slot;
  }

  bool complete(int at, unsigned crossed, Bits plugs, int ends, int need) {
    if (at == size_ || most(at, crossed, ends) < need) return false;
    int& failed = failed_.try_emplace(plugs << 16 | at, size_ + 1).first->second;
    if (need >= failed) return false;
    failed = need;
    const int col = at % width_;
    if (plug(plugs, col) == kOpen && plug(plugs, col + 1) == kClose) return false;
    return any_move(at, crossed, ends, [&](unsigned next, int degree, int down, int right) {
      const int in = degree - down - right;
      Bits after = with(with(plugs, col, kNone), col + 1, kNone);
      bool done = false;
      if (in == 0 && degree == 2) {
        after = with(with(after, col, kOpen), col + 1, kClose);
      } else if (down || right) {
        after = with(after, col + right, in ? plug(plugs, col) | plug(plugs, col + 1) : kLoose);
      } else if (in > 0) {
        const auto [low, high] = std::minmax({partner(plugs, col), partner(plugs, col + 1)});
        after = with(with(after, low, high == kFar ? kLoose : kOpen), high, kClose);
        done = low == kFar;
      }
      if (col + 1 == width_) after <<= 2;
      if (done ? next != 0 || need > 1
               : !complete(at + 1, next, after, ends - (degree == 1), need - (degree > 0))) {
        return false;
      }
      for (const int other : {down * cell_[at + width_], right * cell_[at + 1]}) {
        links_[cell_[at]] ^= other, links_[other] ^= cell_[at];
      }
      if (degree == 1) end_ = cell_[at];
      return true;
    });
  }

  int length_, width_, size_, end_ = 0;
  std::vector<int> cell_, links_;
  std::vector<std::int16_t> most_;
  std::unordered_map<Bits, int> failed_;
};

template <std::size_t kBits>
Answer take_turns(const Grid& grid, int stride, std::vector<int>& cells) {
  const auto parities = parities_by_counting(grid);
  std::array<int, 256> stock{};
  for (const Byte letter : grid.letter) ++stock[letter];
  const auto rarer = [&](Byte a, Byte b) { return stock[a] < stock[b]; };
  const int rarest =
      std::min_element(grid.word.begin(), grid.word.end(), rarer) - grid.word.begin();
  std::optional<Narrowing<kBits>> narrowing;
  std::int64_t budget = 4 * grid.size();
  for (int turn = 0;; ++turn, budget += budget / 4) {
    for (const int anchor : {rarest, 0, grid.length() - 1}) {
      const Answer answer = walk(grid, parities, anchor, turn, budget, cells);
      if (answer != Answer::kUnknown) return answer;
    }
    const int rows = grid.place.back().first + 1;
    if (stride > 0 && std::min(rows, stride - 1) <= 14 && rows * stride < 256 &&
        std::count(grid.word.begin(), grid.word.end(), grid.word[0]) == grid.length()) {
      return MazeScan(grid, parities, rows, stride - 1).run(cells);
    }
    if (stride == 0) continue;
    if (!narrowing) narrowing.emplace(grid, parities, stride);
    const Answer answer = narrowing->run(budget * 30, cells);
    if (answer != Answer::kUnknown) return answer;
  }
}

inline bool solve(const Board& board, const std::string& word, Path* path) {
  if (word.empty()) return true;
  const Answer quick = SmallSearch().run(board, word, 2000, path);
  if (quick != Answer::kUnknown) return quick == Answer::kYes;
  const Grid grid(board, word);
  std::size_t stride = 0;
  for (const auto& row : board) stride = std::max(stride, row.size() + 1);
  const std::size_t bits = stride * board.size(), length = word.size();
  std::vector<int> cells(length);
  const Answer answer = bits <= 192                     ? take_turns<192>(grid, stride, cells)
                        : bits <= 1024 && length <= 512 ? take_turns<1024>(grid, stride, cells)
                        : bits <= 65536 && length <= 99 ? take_turns<65536>(grid, stride, cells)
                                                        : take_turns<192>(grid, 0, cells);
  if (answer == Answer::kNo) return false;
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
