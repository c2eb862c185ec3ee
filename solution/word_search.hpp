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
#include <map>
#include <optional>
#include <stdexcept>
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

inline Bits lowest(Bits cells) { return cells & (~cells + 1); }
inline int count(Bits x) {  // Adds up the bits in pairs, then in fours, then in bytes.
  x -= x >> 1 & 0x5555555555555555, x = (x & 0x3333333333333333) + (x >> 2 & 0x3333333333333333);
  return static_cast<int>(((x + (x >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >> 56);
}

// One step of insertion sort: moves *last back to its place among the items from *first on.
template <class Item, class Key>
void sink(Item* first, Item* last, const Key& key) {
  for (; last > first && key(*last) < key(last[-1]); --last) std::swap(*last, last[-1]);
}

// On a board of up to 64 cells, a set of cells is one machine word. A short try at plain
// backtracking over such sets settles most inputs; the rest get the dearer rules.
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
    for (int i = 0; i <= last_; reach = beside(fits_[i++])) {
      if (!(fits_[i] = reach & holding[Byte(word[i])])) return Answer::kNo;
    }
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
  // The cells with at least one neighbour among `cells`, or with at least two. In a single row of
  // 64 the shift is 0 and a cell is beside itself, which only makes the rules weaker.
  Bits beside(Bits cells, bool two = false) const {
    const Bits left = (cells & not_first_) >> 1, right = cells << 1 & not_first_;
    const Bits up = cells >> width_ % 64, down = cells << width_ % 64;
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

// The word, and a board of any size in one array: turned so that its rows are the short side, with
// an empty cell after each row and an empty row above and below.
struct Grid {
  Grid(const Board& board, const std::string& text) : word(text.begin(), text.end()) {
    std::size_t height = board.size(), width = 0;
    for (const auto& row : board) width = std::max(width, row.size());
    if ((height + 2) * (width + 2) > INT32_MAX) throw std::length_error("the board is too large");
    turned = width > height;
    stride = std::min(height, width) + 1, size = (std::max(height, width) + 2) * stride;
    letters.assign(size, -1), parities.assign(size, 0);
    for (std::size_t row = 0; row < height; ++row) {
      int cell = stride + (turned ? row : row * stride);
      for (const Byte letter : board[row]) letters[cell] = letter, cell += turned ? stride : 1;
    }
    count_regions();
  }

  // A path only steps between letters that stand side by side in the word, so it stays in one
  // region of such steps. It also alternates between the colours of a checkerboard. So its region
  // must hold enough of each letter on each colour.
  void count_regions() {
    std::bitset<1 << 16> pairs;
    for (int i = 1; i < length; ++i) pairs[word[i - 1] << 8 | word[i]] = true;
    std::vector<std::int16_t> unseen = letters;
    std::vector<int> region;
    for (int seed = 0; seed < size; ++seed) {
      region.assign(std::exchange(unseen[seed], -1) >= 0, seed);
      for (std::size_t i = 0; i < region.size(); ++i) {
        for (const int cell : around(region[i])) {
          const int a = letters[region[i]], b = unseen[cell];
          if (b < 0 || !(pairs[a << 8 | b] || pairs[b << 8 | a])) continue;
          region.push_back(cell), unseen[cell] = -1;
        }
      }
      for (int first = 0; first < 2 && region.size() >= word.size(); ++first) {
        const auto parity = [&](int cell) { return (cell / stride + cell % stride + first) & 1; };
        int spare[256][2] = {}, i = 0;
        for (const int cell : region) ++spare[letters[cell]][parity(cell)];
        while (i < length && spare[word[i]][i & 1]-- > 0) ++i;
        for (const int cell : region) parities[cell] |= (i == length) << parity(cell);
      }
    }
  }

  void read_path(Path& places) const {
    for (const int cell : path) {
      const int row = cell / stride - 1, col = cell % stride;
      places.emplace_back(turned ? col : row, turned ? row : col);
    }
  }
  std::array<int, 4> around(int at) const { return {at - 1, at + 1, at - stride, at + stride}; }
  bool fits(int at, int i) const {
    if (letters[at] != word[i] || !(parities[at] >> i % 2 & 1)) return false;
    return narrowed.empty() || (narrowed[i * words() + at / 64] >> at % 64 & 1);
  }
  int words() const { return (size - stride) / 64 + 1; }  // For a set of cells.

  std::vector<Byte> word;
  int length = static_cast<int>(word.size()), stride = 0, size = 0;
  bool turned = false;
  std::vector<std::int16_t> letters;  // -1 in an empty cell.
  std::vector<Byte> parities;         // Bit p: the cell may stand at positions of parity p.
  std::vector<Bits> narrowed;         // Each position's set of cells, once Narrowing has run.
  std::vector<int> path = std::vector<int>(length);  // Where a search leaves its cells.
  int stuck = 0;  // The position that the last walk could not fill.
};

// Backtracking without recursion, in memory linear in the input. The path grows both ways from
// position `anchor`. It prefers cells with few free neighbours (Warnsdorff's rule), which leaves
// no holes behind. Ties go to the cell farthest from the start or, on later turns, to one side.
inline Answer walk(Grid& grid, int anchor, int turn, Budget budget) {
  const int arm = std::min(anchor, grid.length - 1 - anchor);
  const auto position = [&](int depth) {
    if (depth <= 2 * arm) return depth & 1 ? anchor + (depth + 1) / 2 : anchor - depth / 2;
    return arm == anchor ? depth : grid.length - 1 - depth;
  };
  std::vector<Byte> free = grid.parities;
  const auto rate = [&](std::pair<int, int> step) {
    const int at = step.second, start = grid.path[anchor], stride = grid.stride;
    const std::int64_t y = at / stride - start / stride, x = at % stride - start % stride;
    const int shut = !free[at - 1] + !free[at + 1] + !free[at - stride] + !free[at + stride];
    return std::pair(shut, std::array{y * y + x * x, -y, -x, y, x}[turn % 5]);
  };
  std::vector<std::pair<int, int>> todo;  // (depth, cell). The best comes last, as do corners.
  for (int cell = 0; cell < grid.size; ++cell) {
    if (grid.fits(cell, anchor)) todo.emplace_back(0, cell);
  }
  std::partition(todo.begin(), todo.end(), [&](auto start) { return rate(start).first < 2; });
  bool skipped = false;
  Budget leave_at = 0;  // No start gets more than a quarter of the budget that is left.
  for (int depth = 0, deepest = 0; !todo.empty() && budget >= 0;) {
    const auto [back_to, cell] = todo.back();
    todo.pop_back();
    for (; depth > back_to; --budget) free[grid.path[position(--depth)]] = 1;
    if (depth == 0) leave_at = budget * 3 / 4;
    skipped |= budget < leave_at;
    if (budget < leave_at) continue;
    free[grid.path[position(depth)] = cell] = 0;
    if (++depth == grid.length) return Answer::kYes;
    const int i = position(depth), first = static_cast<int>(todo.size());
    if (depth > deepest) deepest = depth, grid.stuck = i;
    for (const int next : grid.around(grid.path[i < anchor ? i + 1 : i - 1])) {
      if (!free[next] || !grid.fits(next, i)) continue;
      todo.emplace_back(depth, next);
      sink(&todo[first], &todo.back(), rate);
    }
  }
  return todo.empty() && !skipped ? Answer::kNo : Answer::kUnknown;
}

// Keeps the set of cells that can hold each position of the word, as a row of machine words.
// Narrows the sets by two rules, and guesses where a set is small and failures are frequent.
class Narrowing {
 public:
  explicit Narrowing(Grid& grid) : grid_(grid), stack_(1, Sets(length_ * words_)) {
    for (int i = 0; i < length_; ++i) {
      for (int cell = 0; cell < grid.size; ++cell) {
        if (grid.fits(cell, i)) flip(stack_[0], i, cell);
      }
      groups_[grid.word[i] * 2 + i % 2].push_back(i);
    }
  }

  // Starts afresh, but keeps the blame and what was proved before the first guess.
  Answer run(Budget budget) {
    std::vector<std::pair<int, int>> guesses;  // (position, cell)
    for (; budget > 0; budget -= 1 + length_ * words_ / 128) {
      const std::size_t depth = guesses.size();
      if (!narrow(stack_[depth])) {
        if (depth == 0) return Answer::kNo;
        flip(stack_[depth - 1], guesses.back().first, guesses.back().second);
        blame(guesses.back().first), guesses.pop_back();
        continue;
      }
      if (depth == 0) grid_.narrowed = stack_[0];  // No guess is behind these, so walks use them.
      if (1.0 * length_ * length_ * grid_.size > 1e9) break;  // Guesses would fill the memory.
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
      Sets& guess = stack_[depth + 1] = stack_[depth];
      std::fill_n(&guess[best * words_], words_, 0);
      flip(guess, best, guesses.back().second);
    }
    return Answer::kUnknown;
  }

 private:
  using Sets = std::vector<Bits>;
  using Ways = std::array<Bits, 4>;  // The cells from which one may go left, right, up, down.

  void flip(Sets& sets, int i, int at) const { sets[i * words_ + at / 64] ^= Bits{1} << at % 64; }

  // Notes a failure at position i. Older ones fade.
  void blame(int i) {
    for (auto& old : blame_) old -= old >> 7;
    blame_[i] += 1 << 16;
  }

  // Keeps the cells that one end of the word can reach without ever stepping straight back, which
  // a path never does. The gaps in ways_ around `from` and `to` stay empty.
  bool sweep(Sets& sets, int i, int step) {
    const int words = words_, stride = grid_.stride, length = length_;
    Ways *from = &ways_[words], *to = &ways_[3 * words];
    for (int k = 0; k < words; ++k) from[k].fill(sets[i * words + k]);
    for (i += step; i >= 0 && i < length; i += step, std::swap(from, to)) {
      Bits any = 0, *set = &sets[i * words];
      for (int k = 0; k < words; ++k) {
        const auto go = [&](int way, int by) {
          const Ways* source = from + k + (by >> 6);
          return source[0][way] >> (by & 63) | source[1][way] << 1 << (~by & 63);
        };
        const Bits l = go(0, 1), r = go(1, -1), u = go(2, stride), d = go(3, -stride);
        const Bits kept = set[k] &= l | r | u | d;
        to[k] = {(l | u | d) & kept, (r | u | d) & kept, (l | r | u) & kept, (l | r | d) & kept};
        any |= kept;
      }
      if (!any) return blame(i), false;
    }
    return true;
  }

  // Any n positions need n cells, so if they have just n between them, no other can use those.
  bool share_out(Sets& sets, std::vector<int>& group, bool& changed) {
    for (int& i : group) {
      sizes_[i] = 0;
      for (int k = 0; k < words_; ++k) sizes_[i] += count(sets[i * words_ + k]);
      sink(group.data(), &i, [&](int j) { return sizes_[j]; });
    }
    Sets all(words_), taken(words_);
    int have = 0, needed = 0, most = static_cast<int>(group.size());
    for (const int i : group) {
      Bits any = 0, *set = &sets[i * words_];
      for (int k = 0; k < words_; ++k) {
        changed |= (set[k] & taken[k]) != 0, any |= set[k] &= ~taken[k];
        if (have <= most) have += count(set[k] & ~all[k]), all[k] |= set[k];
      }
      if (!any) return blame(i), false;
      if (have == ++needed) taken = all;
    }
    return true;
  }

  bool narrow(Sets& sets) {
    bool alive = true;
    for (bool changed = true; alive && std::exchange(changed, false);) {
      alive = sweep(sets, 0, 1) && sweep(sets, length_ - 1, -1);
      for (auto& group : groups_) alive = alive && share_out(sets, group.second, changed);
    }
    return alive;
  }

  // The cell for position i that the fewest other positions could use.
  int least_wanted(const Sets& sets, int i) const {
    std::pair best{length_ + 1, 0};
    for (int cell = 0; cell < 64 * words_; ++cell) {
      const auto has = [&](int j) { return sets[j * words_ + cell / 64] >> cell % 64 & 1; };
      if (!has(i)) continue;
      int demand = 0;
      for (int j = i & 1; j < length_; j += 2) demand += has(j);
      best = std::min(best, {demand, cell});
    }
    return best.second;
  }

  Grid& grid_;
  int length_ = grid_.length, words_ = grid_.words();
  std::vector<Sets> stack_;  // The sets before each guess.
  std::vector<Ways> ways_ = std::vector<Ways>(5 * words_ + 2);
  std::map<int, std::vector<int>> groups_;  // Positions by letter and parity.
  std::vector<std::int64_t> blame_ = std::vector<std::int64_t>(length_, 1 << 16), sizes_ = blame_;
};

// A word of one letter, twice or more, asks only for a long enough path in a maze. This scans the
// cells in order, and decides for each whether the path leaves it rightwards and downwards. What
// can follow depends only on the border of the scanned part: which of its slots the pieces of path
// cross, and how they pair up. Slot 1 is left of the current cell; slot 2 + c is in column c.
class MazeScan {
 public:
  explicit MazeScan(Grid& grid) : grid_(grid) {}

  Answer run(Budget budget) {
    budget_ = budget;
    if (!finish(0, 0, {}, 2, grid_.length)) return budget_ < 0 ? Answer::kUnknown : Answer::kNo;
    int before = 0;
    for (int& cell : grid_.path) cell = end_, end_ = links_[cell] ^ std::exchange(before, cell);
    return Answer::kYes;
  }

 private:
  static constexpr Byte kEnd = 17;            // Stands for an end of the whole path.
  using Border = std::array<Byte, kEnd + 1>;  // For each slot, where its piece comes out, or 0.
  static int bracket(int slot, int out) { return (out > 0) + (out > slot) + (out == kEnd); }

  // Tries each way to leave cell `at`. A cell has two links, or none, or is one of the `ends`.
  // Bit s - 1 of `crossed` says that slot s is in use.
  template <class Try>
  bool any_move(int at, int crossed, int ends, Try attempt) {
    const int above = 2 << at % stride_, in = (crossed & 1) + ((crossed & above) != 0);
    for (const int out : {1, 2, 3, 0}) {
      const int right = out & 1, down = out >> 1, links = in + right + down;
      if (links > (open_[at] ? 2 : 0) || (links == 1 && ends == 0)) continue;
      if ((right && !open_[at + 1]) || (down && !open_[at + stride_])) continue;
      if (attempt((crossed & ~above & ~1) | down * above | right, links, right, down)) return true;
    }
    return false;
  }

  // The most cells that can still be used if loops are allowed too. A real path gets no more.
  int most_cells(int at, int crossed, int ends) {
    if (at == size_) return ends == 0 ? 0 : -size_;
    std::int16_t& best = most_[(at * 3 + ends) << stride_ | crossed];
    if (best != INT16_MAX) return best;
    best = -size_;
    any_move(at, crossed, ends, [&](int next, int links, int /*right*/, int /*down*/) {
      best = std::max<int>(best, (links > 0) + most_cells(at + 1, next, ends - (links == 1)));
      return false;
    });
    return best;
  }

  // Can the cells from `at` on complete one path with at least `need` more cells? A border that
  // has failed before fails again unless less is needed.
  bool finish(int at, int crossed, const Border& border, int ends, int need) {
    const Byte slot = 2 + at % stride_;
    if (border[slot] == 1) return false;  // Both ends of one piece enter this cell: a loop.
    if (at == size_ || most_cells(at, crossed, ends) < need) return false;
    Bits key = at * 32 + border[1];  // The other pieces nest like brackets, as they cannot cross.
    for (int s = 2; s < kEnd; ++s) key = key * 4 + bracket(s, border[s]);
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
      if (right) links_[at] ^= at + 1, links_[at + 1] ^= at;
      if (down) links_[at] ^= at + stride_, links_[at + stride_] ^= at;
      if (links == 1) end_ = at;
      return true;
    });
    if (failed_.size() >= 1 << 21) failed_.clear();  // Forgetting costs only time.
    if (budget_ >= 0) failed_[key] = need;
    return found;
  }

  Grid& grid_;
  const std::vector<Byte>& open_ = grid_.parities;
  int stride_ = grid_.stride, size_ = grid_.size, end_ = 0;
  Budget budget_ = 0;
  std::vector<int> links_ = std::vector<int>(size_);  // The XOR of a cell's neighbours on the path.
  std::vector<std::int16_t> most_ = std::vector<std::int16_t>(size_ * 3 << stride_, INT16_MAX);
  std::unordered_map<Bits, int> failed_;
};

// Walks start from the rarest letter, from both ends, and from where the last one got stuck.
inline Answer take_turns(const Board& board, const std::string& word, Path* path) {
  std::array<int, 256> stock{}, used{};
  for (const auto& row : board) {
    for (const Byte letter : row) ++stock[letter];
  }
  int rarest = 0;
  for (int i = 0; i < static_cast<int>(word.size()); ++i) {
    const Byte letter = word[i];
    if (++used[letter] > stock[letter]) return Answer::kNo;  // Each letter needs its own cell.
    if (stock[letter] < stock[Byte(word[rarest])]) rarest = i;
  }
  Grid grid(board, word);
  // These limits keep the tables of the second search under 200 MB, and its recursion shallow.
  const bool is_narrow = grid.stride < 16 && grid.size <= std::min(4096, 1 << (24 - grid.stride));
  const Budget set_bits = Budget{grid.length} * grid.size;
  std::optional<MazeScan> maze;
  std::optional<Narrowing> narrowing;
  Answer answer = Answer::kUnknown;
  Budget budget = grid.size;
  for (int step = 0; answer == Answer::kUnknown; ++step, budget += 1 + budget / 20) {
    const std::array anchors{rarest, 0, grid.length - 1, grid.stuck};
    if (step % 5 < 4) {
      answer = walk(grid, anchors[step % 5], step / 5, budget);
    } else if (is_narrow && used[grid.word[0]] == grid.length) {
      answer = (maze ? *maze : maze.emplace(grid)).run(budget);
    } else if (set_bits <= std::min<Budget>(1 << 27, 500 * budget)) {  // Not before it can pay.
      answer = (narrowing ? *narrowing : narrowing.emplace(grid)).run(budget);
    }
  }
  if (path && answer == Answer::kYes) grid.read_path(*path);
  return answer;
}

inline bool solve(const Board& board, const std::string& word, Path* path) {
  if (word.empty()) return true;
  SmallSearch quick;
  const Answer answer = quick.run(board, word, path);
  return (answer == Answer::kUnknown ? take_turns(board, word, path) : answer) == Answer::kYes;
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
