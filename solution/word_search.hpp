// Word Search (LeetCode 79), exact at any size. C++17, standard library only.
// An empty word is always found. Rows may differ in length: a short row just has fewer cells.
//
// The problem is NP-complete, so no one search suits every input. SmallSearch settles LeetCode's
// sizes. Beyond them, walk() takes turns with Narrowing or MazeScan, on a growing budget. Each is
// a complete search, so the first to finish is right. Tested against plain backtracking.

#ifndef WORD_SEARCH_WORD_SEARCH_HPP
#define WORD_SEARCH_WORD_SEARCH_HPP

#include <algorithm>
#include <array>
#include <bitset>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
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
using Budget = std::int64_t;
enum class Answer { kNo, kYes, kUnknown };  // kUnknown: too big, or the budget ran out.

// On a board of up to 64 cells, a set of cells is one machine word.
class SmallSearch {
 public:
  Answer run(const Board& board, const std::string& word, Path* path, Budget first_try = 48) {
    std::array<Bits, 256> holding;  // Clearing all of it would take longer than most searches.
    for (const auto& row : board) {
      width_ = std::max(width_, row.size());
      if (width_ * board.size() > 64) return Answer::kUnknown;
      for (const Byte letter : row) holding[letter] = 0;
    }
    if (width_ * board.size() < word.size()) return Answer::kNo;
    for (const Byte letter : word) holding[letter] = 0;
    for (std::size_t row = 0; row < board.size(); ++row) {
      Bits cell = Bits{1} << (row * width_);
      not_first_ &= ~cell;
      for (const Byte letter : board[row]) holding[letter] |= std::exchange(cell, cell << 1);
    }
    last_ = static_cast<int>(word.size()) - 1;
    Bits reach = ~Bits{0};  // A letter can only stand beside a place of the letter before it.
    for (int i = 0; i <= last_; ++i) reach = beside(fits_[i] = reach & holding[Byte(word[i])]);
    budget_ = first_try;
    bool found = trace<false>();
    if (budget_ < 0) budget_ = 5000, found = pin(0);
    if (!found) return budget_ < 0 ? Answer::kUnknown : Answer::kNo;
    for (int i = 0; path && i <= last_; ++i) {
      const int cell = count(lowest(untried_[i]) - 1);
      path->emplace_back(cell / width_, cell % width_);
    }
    return Answer::kYes;
  }

 private:
  static int count(Bits cells) { return static_cast<int>(std::bitset<64>(cells).count()); }
  static Bits lowest(Bits cells) { return cells & (~cells + 1); }

  // The cells with at least one neighbour among `cells`, or with at least two.
  Bits beside(Bits cells, bool two = false) const {
    const Bits left = (cells & not_first_) >> 1, right = cells << 1 & not_first_;
    const Bits up = cells >> (width_ - 1) >> 1, down = cells << (width_ - 1) << 1;
    if (!two) return left | right | up | down;
    return (left & right) | (up & down) | ((left | right) & (up | down));
  }

  // Do `need` more cells fit after `head`? They are connected to it and alternate between the
  // colours of a checkerboard, and peeling off all dead ends costs a path only its last cell.
  bool has_room(Bits head, Bits free, int need) const {
    free &= middle_[need - 1] & beside((free & (middle_[need - 1] | fits_[0])) | head, true);
    Bits odd = 0, even = head;
    for (Bits before = 0; std::exchange(before, even) != even;) {
      odd = beside(even) & free, even |= beside(odd) & free;
    }
    for (Bits all = 0; std::exchange(all, odd | even) != (odd | even); --need) {
      if (count(odd) < need / 2 || count(even) < (need + 1) / 2) return false;
      odd &= beside(all, true), even &= beside(all, true) | head;
    }
    return true;
  }

  // Backtracking over the sets, from the last letter to the first.
  template <bool kCheckRoom>
  bool trace() {
    Bits free = ~Bits{0}, options = fits_[last_];
    for (int i = last_; options || (i < last_ && --budget_ >= 0);) {
      if (!options) {
        free |= lowest(untried_[++i]);
        options = untried_[i] & (untried_[i] - 1);
        continue;
      }
      const Bits cell = lowest(untried_[i] = options);
      if (i-- == 0) return true;
      free ^= cell;
      options = beside(cell) & fits_[i] & free;
      if (kCheckRoom && options != lowest(options) && !has_room(cell, free, i + 1)) options = 0;
    }
    return false;
  }

  // The same with room checks, from the end of the word that has fewer choices.
  bool trace_with_care() {
    int lean = 0;
    for (int i = 0; i <= last_; ++i) lean += count(fits_[i]) * (2 * i - last_);
    if (lean > 0) std::reverse(fits_.begin(), fits_.begin() + last_ + 1);
    for (int i = 0; i <= last_; ++i) middle_[i] = i == 0 ? 0 : middle_[i - 1] | fits_[i];
    const bool found = trace<true>();
    if (found && lean > 0) std::reverse(untried_.begin(), untried_.begin() + last_ + 1);
    return found;
  }

  // Narrows the sets both ways: a letter in mid-word needs two different neighbours. Then tries
  // each place of a letter that has few, which takes that cell away from all the other letters.
  bool pin(Bits pinned) {
    for (int i = 1; i <= last_; ++i) fits_[i] &= beside(fits_[i - 1]);
    for (int i = last_ - 1; i >= 0; --i) {
      fits_[i] &= beside(fits_[i + 1]);
      if (i > 0) fits_[i] &= beside(fits_[i - 1] | fits_[i + 1], true);
    }
    if (!fits_[0] || (budget_ -= 8) < 0) return false;
    int tight = -1, fewest = count(pinned) < 4 ? 12 : 0;
    for (int i = 0; i <= last_ && fewest > 1; ++i) {
      if (!(pinned >> i & 1) && count(fits_[i]) < fewest) fewest = count(fits_[tight = i]);
    }
    if (tight < 0) return trace_with_care();
    std::array<Bits, 64> before;
    std::copy_n(fits_.begin(), last_ + 1, before.begin());
    for (Bits options = before[tight]; options; options &= options - 1) {
      for (int i = 0; i <= last_; ++i) fits_[i] = before[i] & ~lowest(options);
      fits_[tight] = lowest(options);
      if (pin(pinned | Bits{1} << tight)) return true;
    }
    return false;
  }

  std::size_t width_ = 0;
  Bits not_first_ = ~Bits{0};     // The cells outside the first column.
  std::array<Bits, 64> fits_;     // The cells that can hold position i.
  std::array<Bits, 64> middle_;   // Those that can hold any position from 1 to i.
  std::array<Bits, 64> untried_;  // The lowest of these is on the path.
  int last_ = 0;
  Budget budget_ = 0;
};

// A board of any size as a graph, with the word. Cell 0 stands for "no cell".
struct Grid {
  struct Cell {
    int row = 0, col = 0;
    std::array<int, 4> next{};  // Left, right, up, down.
    Byte letter = 0;
    Byte parities = 0;  // Bit p: the cell may stand at positions of parity p.
  };

  Grid(const Board& board, const std::string& text) : word(text.begin(), text.end()) {
    // A path only steps between cells whose letters stand side by side somewhere in the word.
    std::bitset<1 << 16> pairs;
    for (int i = 1; i < length(); ++i) pairs[word[i - 1] << 8 | word[i]] = true;
    const auto link = [&](int from, int way, int to) {
      const int a = cells[from].letter, b = cells[to].letter;
      if (!pairs[a << 8 | b] && !pairs[b << 8 | a]) return;
      cells[from].next[way] = to, cells[to].next[way ^ 1] = from;
    };
    for (int above = 0; rows < static_cast<int>(board.size()); ++rows) {
      const int width = static_cast<int>(board[rows].size());
      for (int col = 0; col < width; ++col) {
        cells.push_back({rows, col, {}, Byte(board[rows][col]), 0});
        if (col > 0) link(size() - 1, 0, size() - 2);
        if (col < above) link(size() - 1, 2, size() - 1 - above);
      }
      cols = std::max(cols, above = width);
    }
    count_regions();
  }

  // A path stays in one connected region and alternates between the colours of a checkerboard, so
  // that region must hold enough of each letter on each colour.
  void count_regions() {
    std::vector<Byte> seen(size());
    std::vector<int> region;
    seen[0] = 1;
    for (int seed = 1; seed < size(); ++seed) {
      region.assign(!std::exchange(seen[seed], 1), seed);
      for (std::size_t i = 0; i < region.size(); ++i) {
        for (const int cell : cells[region[i]].next) {
          if (!std::exchange(seen[cell], 1)) region.push_back(cell);
        }
      }
      for (int first = 0; first < 2 && region.size() >= word.size(); ++first) {
        const auto parity = [&](int cell) {
          return (cells[cell].row + cells[cell].col + first) & 1;
        };
        int spare[256][2] = {}, i = 0;
        for (const int cell : region) ++spare[cells[cell].letter][parity(cell)];
        while (i < length() && spare[word[i]][i & 1]-- > 0) ++i;
        for (const int cell : region) cells[cell].parities |= (i == length()) << parity(cell);
      }
    }
  }

  int size() const { return static_cast<int>(cells.size()); }
  int length() const { return static_cast<int>(word.size()); }
  bool fits(int cell, int i) const {
    return cells[cell].letter == word[i] && (cells[cell].parities >> (i & 1) & 1);
  }

  std::vector<Byte> word;
  std::vector<Cell> cells{1};
  int rows = 0, cols = 0;
  std::vector<int> path = std::vector<int>(word.size());  // Where a search leaves its cells.
  int stuck = 0;  // The position that the last walk could not fill.
};

// Backtracking without recursion, in memory linear in the input. The path grows both ways from
// position `anchor`. It prefers cells with few free neighbours (Warnsdorff's rule), which leaves
// no holes behind. Ties go to the cell farthest from the start or, on later turns, to one side.
inline Answer walk(Grid& grid, int anchor, int turn, Budget budget) {
  const int arm = std::min(anchor, grid.length() - 1 - anchor);
  const auto position = [&](int depth) {
    if (depth <= 2 * arm) return depth & 1 ? anchor + (depth + 1) / 2 : anchor - depth / 2;
    return arm == anchor ? depth : grid.length() - 1 - depth;
  };
  std::vector<Byte> free(grid.size(), 1);
  free[0] = 0;
  const auto appeal = [&](int cell) {
    const Grid::Cell &to = grid.cells[cell], &start = grid.cells[grid.path[anchor]];
    const Budget y = to.row - start.row, x = to.col - start.col;
    const int exits = free[to.next[0]] + free[to.next[1]] + free[to.next[2]] + free[to.next[3]];
    return std::pair(-exits, std::array{y * y + x * x, -y, -x, y, x}[turn % 5]);
  };
  std::vector<std::pair<int, int>> todo;  // (depth, cell), the best last.
  for (int cell = 1; cell < grid.size(); ++cell) {
    if (grid.fits(cell, anchor)) todo.emplace_back(0, cell);
  }
  std::partition(todo.begin(), todo.end(), [&](auto at) { return appeal(at.second).first < -2; });
  bool skipped = false;
  Budget leave_at = 0;  // No start gets more than a quarter of the budget that is left.
  for (int depth = 0, deepest = 0; !todo.empty() && budget >= 0;) {
    const auto [back_to, cell] = todo.back();
    todo.pop_back();
    for (; depth > back_to; --budget) free[grid.path[position(--depth)]] = 1;
    if (depth == 0) leave_at = budget - budget / 4;
    if (depth > 0 && budget < leave_at) {
      skipped = true;
      continue;
    }
    free[grid.path[position(depth)] = cell] = 0;
    if (++depth == grid.length()) return Answer::kYes;
    const int i = position(depth), first = static_cast<int>(todo.size());
    if (depth > deepest) deepest = depth, grid.stuck = i;
    for (const int next : grid.cells[grid.path[i < anchor ? i + 1 : i - 1]].next) {
      if (!free[next] || grid.cells[next].letter != grid.word[i]) continue;
      auto slot = todo.end();
      while (slot > todo.begin() + first && appeal(next) < appeal(slot[-1].second)) --slot;
      todo.insert(slot, {depth, next});
    }
  }
  return todo.empty() && !skipped ? Answer::kNo : Answer::kUnknown;
}

// Keeps the set of cells that can hold each position of the word, on a board of up to kSide rows
// and columns. Narrows the sets by two rules, and guesses where failures have been most frequent.
template <int kSide>
class Narrowing {
 public:
  explicit Narrowing(Grid& grid) : grid_(grid), length_(grid.length()), stack_{Sets(length_)} {
    for (int i = 0; i < length_; ++i) {
      for (int cell = 1; cell < grid.size(); ++cell) stack_[0][i][bit(cell)] = grid.fits(cell, i);
      groups_[{grid.word[i], i & 1}].push_back(i);
    }
  }

  // Starts afresh, but keeps the blame and what was proved before the first guess.
  Answer operator()(Budget budget) {
    std::vector<std::pair<int, int>> guesses;  // (position, cell)
    for (budget *= 128; budget > 0; budget -= length_ * sizeof(Cells) / 8) {
      const std::size_t depth = guesses.size();
      if (!narrow(stack_[depth])) {
        if (depth == 0) return Answer::kNo;
        const auto [i, cell] = guesses.back();
        stack_[depth - 1][i][bit(cell)] = false;
        guesses.pop_back(), blame(i);
        continue;
      }
      int best = 0;
      for (int i = 1; i < length_; ++i) {
        if (sizes_[i] == 1) continue;
        if (sizes_[best] == 1 || sizes_[i] * blame_[best] < sizes_[best] * blame_[i]) best = i;
      }
      if (sizes_[best] == 1) {
        for (int i = 0; i < length_; ++i) grid_.path[i] = least_wanted(stack_[depth], i);
        return Answer::kYes;
      }
      guesses.emplace_back(best, least_wanted(stack_[depth], best));
      stack_.resize(std::max(stack_.size(), depth + 2));
      (stack_[depth + 1] = stack_[depth])[best].reset().set(bit(guesses.back().second));
    }
    return Answer::kUnknown;
  }

 private:
  static constexpr int kStride = kSide + 1;  // An empty column keeps the rows apart.
  using Cells = std::bitset<kSide * kStride>;
  using Sets = std::vector<Cells>;

  int bit(int cell) const { return grid_.cells[cell].row * kStride + grid_.cells[cell].col; }

  void blame(int i) {
    for (auto& old : blame_) old -= old >> 7;
    blame_[i] += 1 << 16;
  }

  // Keeps the cells that a walk from one end of the word can reach without ever stepping straight
  // back. A path is such a walk. `left` holds the cells from which it may go left, and so on.
  bool sweep(Sets& sets, int i, int step) {
    Cells left = sets[i], right = left, up = left, down = left;
    for (i += step; i >= 0 && i < length_; i += step) {
      const Cells l = left >> 1, r = right << 1, u = up >> kStride, d = down << kStride;
      const Cells set = sets[i] &= l | r | u | d;
      if (set.none()) return blame(i), false;
      left = (l | u | d) & set, right = (r | u | d) & set;
      up = (l | r | u) & set, down = (l | r | d) & set;
    }
    return true;
  }

  // Any n positions need n cells, so if they have just n between them, no other can use those.
  bool share_out(Sets& sets, std::vector<int>& group, bool& changed) {
    for (const int i : group) sizes_[i] = sets[i].count();
    std::sort(group.begin(), group.end(), [&](int a, int b) { return sizes_[a] < sizes_[b]; });
    Cells all, taken;
    std::size_t needed = 0;
    for (const int i : group) {
      if ((sets[i] & taken).any()) sets[i] &= ~taken, changed = true;
      if (sets[i].none()) return blame(i), false;
      if ((all |= sets[i]).count() == ++needed) taken = all;
    }
    return true;
  }

  bool narrow(Sets& sets) {
    for (bool changed = true; std::exchange(changed, false);) {
      if (!sweep(sets, 0, 1) || !sweep(sets, length_ - 1, -1)) return false;
      for (auto& group : groups_) {
        if (!share_out(sets, group.second, changed)) return false;
      }
    }
    return true;
  }

  // The cell for position i that the other positions will miss least.
  int least_wanted(const Sets& sets, int i) const {
    std::pair<Budget, int> best{INT64_MAX, 0};
    for (int cell = 1; cell < grid_.size(); ++cell) {
      if (!sets[i][bit(cell)]) continue;
      Budget demand = 0;
      for (int j = i & 1; j < length_; j += 2) demand += sets[j][bit(cell)] ? 1000 / sizes_[j] : 0;
      best = std::min(best, {demand, cell});
    }
    return best.second;
  }

  Grid& grid_;
  int length_;
  std::vector<Sets> stack_;                                  // The sets before each guess.
  std::map<std::pair<Byte, int>, std::vector<int>> groups_;  // Positions by letter and parity.
  std::vector<Budget> blame_ = std::vector<Budget>(length_, 1 << 16), sizes_ = blame_;
};

// A word of one repeated letter asks only for a long enough path in a maze. This scans the places
// along the short side, and decides for each whether the path leaves it downwards and rightwards.
// What can follow depends only on the border of the scanned part: which of its slots the pieces of
// path cross, and how they pair up. Slot 1 is left of the current place; slot 2 + c is in column c.
class MazeScan {
 public:
  explicit MazeScan(Grid& grid) : grid_(grid), width_(std::min(grid.rows, grid.cols)) {
    for (int cell = 1; cell < grid.size(); ++cell) {
      const int row = grid.cells[cell].row, col = grid.cells[cell].col;
      if (grid.cells[cell].parities == 0) continue;
      open_[grid.cols == width_ ? row * width_ + col : col * width_ + row] = cell;
    }
  }

  Answer operator()(Budget budget) {
    budget_ = budget;
    if (!finish(0, 0, {}, 2, grid_.length())) return budget_ < 0 ? Answer::kUnknown : Answer::kNo;
    int before = 0;
    for (int& cell : grid_.path) cell = end_, end_ = links_[cell] ^ std::exchange(before, cell);
    return Answer::kYes;
  }

 private:
  static constexpr Byte kEnd = 17;            // Stands for an end of the whole path.
  using Border = std::array<Byte, kEnd + 1>;  // For each slot, where its piece comes out, or 0.

  // Tries each way to leave place `at`. A cell has two links, or none, or is one of the `ends`.
  // Bit s - 1 of `crossed` says that slot s is in use.
  template <class Try>
  bool any_move(int at, int crossed, int ends, Try attempt) {
    const int above = 2 << at % width_, in = (crossed & 1) + ((crossed & above) != 0);
    for (const int out : {1, 2, 3, 0}) {
      const int right = out & 1, down = out >> 1, links = in + right + down;
      if (links > (open_[at] ? 2 : 0) || (links == 1 && ends == 0)) continue;
      if (right && (above == 1 << width_ || !open_[at + 1])) continue;
      if (down && !open_[at + width_]) continue;
      if (attempt((crossed & ~above & ~1) | down * above | right, links, right, down)) return true;
    }
    return false;
  }

  // The most cells that can still be used if loops are allowed too. A real path gets no more.
  int most_cells(int at, int crossed, int ends) {
    if (at == size_) return ends == 0 ? 0 : -size_;
    std::int16_t& best = most_[(at * 3 + ends) << (width_ + 1) | crossed];
    if (best != INT16_MAX) return best;
    best = -size_;
    any_move(at, crossed, ends, [&](int next, int links, int /*right*/, int /*down*/) {
      best = std::max<int>(best, (links > 0) + most_cells(at + 1, next, ends - (links == 1)));
      return false;
    });
    return best;
  }

  // Can the places from `at` on complete one path with at least `need` more cells? A border that
  // has failed before fails again unless less is needed.
  bool finish(int at, int crossed, const Border& border, int ends, int need) {
    const Byte slot = 2 + at % width_;
    if (border[slot] == 1) return false;  // Both ends of one piece enter this cell: a loop.
    if (at == size_ || most_cells(at, crossed, ends) < need) return false;
    Bits key = at;  // Pieces cannot cross, so it is enough to know which way each one leads.
    for (int s = 1; s < kEnd; ++s)
      key = key * 4 + (border[s] > 0) + (border[s] > s) + border[s] / kEnd;
    const auto known = failed_.find(key);
    if ((known != failed_.end() && need >= known->second) || --budget_ < 0) return false;
    const bool found = any_move(at, crossed, ends, [&](int next, int links, int right, int down) {
      Byte a = kEnd, b = kEnd;  // Where the piece through this cell comes out.
      for (const int way : {+border[1], +border[slot], right, down * slot}) {
        if (way != 0) b = std::exchange(a, way);
      }
      Border after = border;
      after[1] = after[slot] = 0, after[a] = b, after[b] = a, after[kEnd] = 0;
      const int more = need - (links > 0);
      const bool whole = links > 0 && a == kEnd && b == kEnd;
      if (whole && (next != 0 || more > 0)) return false;
      if (!whole && !finish(at + 1, next, after, ends - (links == 1), more)) return false;
      for (const int other : {right * open_[at + 1], down * open_[at + width_]}) {
        links_[open_[at]] ^= other, links_[other] ^= open_[at];
      }
      if (links == 1) end_ = open_[at];
      return true;
    });
    if (failed_.size() >= 1 << 21) failed_.clear();  // Forgetting costs only time.
    if (budget_ >= 0) failed_[key] = need;
    return found;
  }

  Grid& grid_;
  int width_, size_ = grid_.rows * grid_.cols, end_ = 0;
  Budget budget_ = 0;
  std::vector<int> open_ = std::vector<int>(size_ + width_);  // The cell at each place, or 0.
  std::vector<int> links_ = std::vector<int>(grid_.size());   // XOR of neighbours on the path.
  std::vector<std::int16_t> most_ = std::vector<std::int16_t>(size_ * 6 << width_, INT16_MAX);
  std::unordered_map<Bits, int> failed_;
};

// The best search beside walk() whose memory stays under 200 MB.
inline std::function<Answer(Budget)> second_search(Grid& grid) {
  const int side = std::max(grid.rows, grid.cols), width = std::min(grid.rows, grid.cols);
  const bool maze = std::count(grid.word.begin(), grid.word.end(), grid.word[0]) == grid.length();
  if (maze && width <= 15 && side * width <= std::min(4096, 1 << (23 - width)))
    return MazeScan(grid);
  if (side <= 13) return Narrowing<13>(grid);
  if (side <= 22) return Narrowing<22>(grid);
  if (side <= 63 && grid.length() <= 512) return Narrowing<63>(grid);
  if (side <= 255 && grid.length() <= 128) return Narrowing<255>(grid);
  return [](Budget) { return Answer::kUnknown; };
}

inline bool take_turns(const Board& board, const std::string& word, Path* path) {
  std::array<int, 256> stock{}, used{};
  for (const auto& row : board) {
    for (const Byte letter : row) ++stock[letter];
  }
  int rarest = 0;
  for (std::size_t i = 0; i < word.size(); ++i) {
    const Byte letter = word[i];
    if (++used[letter] > stock[letter]) return false;  // Each letter needs a cell of its own.
    if (stock[letter] < stock[Byte(word[rarest])]) rarest = static_cast<int>(i);
  }
  Grid grid(board, word);
  std::function<Answer(Budget)> second;
  Answer answer = Answer::kUnknown;
  Budget budget = grid.size();
  for (int turn = 0; answer == Answer::kUnknown; ++turn, budget += budget / 4) {
    for (const int anchor : {rarest, 0, grid.length() - 1, -1}) {
      if (answer != Answer::kUnknown) break;
      answer = walk(grid, anchor < 0 ? grid.stuck : anchor, turn, budget);
    }
    if (answer == Answer::kUnknown)
      answer = (second ? second : second = second_search(grid))(budget);
  }
  for (int i = 0; path && answer == Answer::kYes && i < grid.length(); ++i) {
    path->emplace_back(grid.cells[grid.path[i]].row, grid.cells[grid.path[i]].col);
  }
  return answer == Answer::kYes;
}

inline bool solve(const Board& board, const std::string& word, Path* path) {
  if (word.empty()) return true;
  SmallSearch small;
  const Answer answer = small.run(board, word, path);
  return answer == Answer::kUnknown ? take_turns(board, word, path) : answer == Answer::kYes;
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
