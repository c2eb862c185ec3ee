// Word Search (LeetCode 79), exact at any size. C++17, standard library only.
// An empty word is always found. Rows may differ in length: a short row just has fewer cells.
// The problem is NP-complete, so no one search suits every input. small_search() settles nearly
// all within LeetCode's limits. On the rest, walk() takes turns with Narrowing or MazeScan. Each is
// a complete search, so the first to finish is right. Tested against plain backtracking.
#ifndef WORD_SEARCH_WORD_SEARCH_HPP
#define WORD_SEARCH_WORD_SEARCH_HPP
#include <algorithm>
#include <array>
#include <bitset>
#include <cstdint>
#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

namespace word_search {
using Board = std::vector<std::vector<char>>;
using Path = std::vector<std::pair<int, int>>;
namespace detail {
using Byte = unsigned char;
using Budget = std::int64_t;
enum class Answer { kNo, kUnknown, kYes };  // kUnknown: too big, or the budget ran out.

// The cells that are in at least one of four sets, or in at least two.
template <class Set>
Set among(const Set& a, const Set& b, const Set& c, const Set& d, bool two) {
  return two ? (a & b) | (c & d) | ((a | b) & (c | d)) : a | b | c | d;
}

// On a board of up to 7 rows and 7 columns, a set of cells is one machine word, a byte to a row.
using Bits = std::uint64_t;
inline Bits lowest(Bits cells) { return cells & (~cells + 1); }
inline int count(Bits cells) { return static_cast<int>(std::bitset<64>(cells).count()); }
inline Bits beside(Bits s, bool two = false) { return among(s >> 1, s << 1, s >> 8, s << 8, two); }

// Do `need` more cells fit after `head`? They are connected to it and alternate between the
// colours of a checkerboard, and peeling off all dead ends costs a path only its last cell.
inline bool has_room(Bits head, Bits free, int need) {
  Bits even = head;
  for (Bits before = 0; before != even;) even |= beside(beside(before = even) & free) & free;
  for (Bits all = even | (beside(even) & free), before = 0; all != before; --need) {
    if (count(all & ~even) < (need + 1) / 2 || count(all & even) <= need / 2) return false;
    before = std::exchange(all, all & (beside(all, true) | head));
  }
  return true;
}

// Backtracks from the last letter to the first. The path is each position's lowest untried cell.
template <bool kIsMaze>
inline Answer trace(const Bits* fits, Bits* untried, int last, int budget) {
  Bits free = kIsMaze ? fits[0] : ~Bits{0}, options = fits[last];
  for (int i = last;;) {
    for (; !options; options = untried[i] & (untried[i] - 1)) {
      if (++i > last || --budget < 0) return i > last ? Answer::kNo : Answer::kUnknown;
      free |= lowest(untried[i]);
    }
    const Bits cell = lowest(untried[i] = options);
    if (i-- == 0) return Answer::kYes;
    free ^= cell;
    options = beside(cell) & fits[i] & free;
    if (kIsMaze && options != lowest(options) && !has_room(cell, free, i + 1)) options = 0;
  }
}

inline Answer small_search(const Board& board, const std::string& word, Path* out, int tries = 48) {
  if (board.size() > 7 || word.size() > 64) return Answer::kUnknown;
  // Each letter's cells. The top byte dates an entry and old ones count as empty, to save clearing.
  thread_local std::array<Bits, 256> holding;
  thread_local Bits today = 0;
  if ((today += Bits{1} << 56) == 0) holding = {};
  const auto fresh = [](Byte letter) { return std::max(holding[letter], today); };
  for (std::size_t row = 0; row < board.size(); ++row) {
    if (board[row].size() > 7) return Answer::kUnknown;
    Bits cell = Bits{1} << 8 * row;
    for (const Byte c : board[row]) holding[c] = fresh(c) | std::exchange(cell, cell << 1);
  }
  int last = static_cast<int>(word.size()) - 1, lean = 0;
  Bits fits[64], untried[64], reach = ~Bits{0};
  for (int i = 0; i <= last; reach = beside(fits[i++])) {  // Each letter is beside the one before.
    if (!(fits[i] = reach & (fresh(word[i]) - today))) return Answer::kNo;
  }
  Answer answer = trace<false>(fits, untried, last, tries);
  if (answer == Answer::kUnknown) {
    for (int i = last - 1; i > 0; --i) {  // A letter in mid-word needs two different neighbours.
      fits[i] &= beside(fits[i + 1]) & beside(fits[i - 1] | fits[i + 1], true);
      if (!fits[i]) return Answer::kNo;
      lean += count(fits[i]) * (2 * i - last);
    }
    if (lean > 0) std::reverse(fits, fits + last + 1);  // Start at the end that has fewer choices.
    const auto abounds = [&](Byte letter) { return count(fresh(letter) - today) > 2 * last; };
    tries = std::any_of(word.begin(), word.end(), abounds) ? 500 : 20'000;  // Open, or cramped?
    const bool is_maze = word.find_first_not_of(word[0]) == std::string::npos;
    answer = (is_maze ? trace<true> : trace<false>)(fits, untried, last, tries);
  }
  for (int i = 0; out && answer == Answer::kYes && i <= last; ++i) {
    const int cell = count(lowest(untried[lean > 0 ? last - i : i]) - 1);
    out->emplace_back(cell / 8, cell % 8);
  }
  return answer;
}

// The word, and a board of any size in one array: turned so that its rows are the short side, with
// empty cells all round. The stride is odd, so even and odd cells are a checkerboard's colours.
struct Grid {
  Grid(const Board& board, const std::string& text) : word(text.begin(), text.end()) {
    std::size_t rows = board.size(), cols = 0;
    for (const auto& row : board) cols = std::max(cols, row.size());
    if ((rows + 2) * (cols + 2) > INT32_MAX) throw std::length_error("the board is too large");
    turned = cols > rows, width = std::min(rows, cols);
    stride = (width + 1) | 1, size = (std::max(rows, cols) + 2) * stride;
    letters.assign(size, -1), parities.assign(size, 0);
    for (std::size_t row = 0; row < rows; ++row) {
      int cell = turned ? row : (row + 1) * stride - 1;
      for (const Byte letter : board[row]) letters[cell += turned ? stride : 1] = letter;
    }
    count_regions();
  }

  // A path only steps between letters that stand side by side in the word, so it stays in one
  // region of such steps. Colours alternate, so the region needs enough of each letter on each.
  void count_regions() {
    std::bitset<1 << 16> pairs;
    const auto allow = [&](int a, int b) { pairs[a << 8 | b] = pairs[b << 8 | a] = true; };
    for (int i = 1; i < length; ++i) allow(word[i - 1], word[i]);
    std::vector<std::int16_t> unseen = letters;
    std::vector<int> region;
    for (int seed = 0; seed < size; ++seed) {
      region.assign(std::exchange(unseen[seed], -1) >= 0, seed);
      for (std::size_t i = 0; i < region.size(); ++i) {
        for (const int cell : around(region[i])) {
          const int a = letters[region[i]], b = unseen[cell];
          if (b >= 0 && pairs[a << 8 | b]) unseen[region.emplace_back(cell)] = -1;
        }
      }
      for (int colour = 0; colour < 2 && region.size() >= word.size(); ++colour) {
        int spare[256][2] = {}, i = 0;
        for (const int cell : region) ++spare[letters[cell]][(cell + colour) % 2];
        while (i < length && spare[word[i]][i % 2]-- > 0) ++i;
        for (const int cell : region) parities[cell] |= (i == length) << (cell + colour) % 2;
      }
    }
  }

  void read_path(Path& out) const {
    for (const int at : path) {
      const int y = at / stride - 1, x = at % stride;
      out.emplace_back(turned ? x : y, turned ? y : x);
    }
  }
  std::array<int, 4> around(int at) const { return {at - 1, at - stride, at + 1, at + stride}; }
  bool fits(int at, int i) const { return letters[at] == word[i] && (parities[at] >> i % 2 & 1); }

  std::vector<Byte> word;
  int length = static_cast<int>(word.size()), width = 0, stride = 0, size = 0;
  bool turned = false;
  std::vector<std::int16_t> letters;  // -1 in an empty cell.
  std::vector<Byte> parities;         // Bit p: the cell may stand at positions of parity p.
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
    if (depth > deepest) grid.stuck = position(deepest = depth);
    for (const int next : grid.around(grid.path[i < anchor ? i + 1 : i - 1])) {
      if (!free[next] || !grid.fits(next, i)) continue;
      auto* added = &todo.emplace_back(depth, next);
      if (added > &todo[first] && rate(added[0]) < rate(added[-1])) std::swap(added[0], added[-1]);
    }
  }
  return todo.empty() && !skipped ? Answer::kNo : Answer::kUnknown;
}

// Keeps the set of cells that can hold each position, narrows the sets by rules, and guesses where
// that helps most. It looks only for paths that start on the given colour, so each set has cells of
// one colour, and cell c can be bit c / 2. A position is loose until it is pinned to one cell.
template <int kBits>
class Narrowing {
 public:
  Narrowing(Grid& grid, int colour) : grid_(grid), colour_(colour) {
    for (int i = 0; i < length_; ++i) {
      int twin = i % 2;  // The first position with the same letter and colour.
      while (grid.word[twin] != grid.word[i]) twin += 2;
      for (int cell = colour_of(i); twin == i && cell < grid.size; cell += 2) {
        spots_[i].size += spots_[i].cells[cell / 2] = grid.fits(cell, i);
      }
      spots_[i] = spots_[twin];
    }
  }

  // Each call starts afresh, but keeps the ratings and what was proved before the first guess.
  Answer operator()(Budget budget) {
    while (!guesses_.empty()) take_back();
    budget_ = budget;
    for (int guess = -1; budget_ > 0 && trail_.size() < (3 << 27) / kBits;) {  // About 50 MB.
      const Budget before = budget_;
      const bool fits = narrow();
      const Budget cuts = fits ? std::min<Budget>(before - budget_, 120) : 120;  // Failing is best.
      if (guess >= 0) impact_[guess] += (cuts - impact_[guess]) / 20;
      if (!fits && guesses_.empty()) return Answer::kNo;
      if (guess = fits ? most_urgent() : -1; guess >= 0) {
        guesses_.push_back(guess);
        keep(guess, Set().set(spots_[guess].home));
      } else if (fits) {  // All are pinned.
        for (int i = 0; i < length_; ++i) grid_.path[i] = cell_of(i);
        return Answer::kYes;
      } else {
        const int wrong = take_back();
        keep(wrong, ~Set().set(spots_[wrong].home));
        failed_at_[wrong] = ++failures_;
      }
    }
    return Answer::kUnknown;
  }

 private:
  using Set = std::bitset<kBits>;
  using Cells = std::array<Set, 2>;  // Of both colours.
  struct Spot {
    Set cells;
    int size = 0, home = 0;  // After house(), one of the cells, and no other has the same.
    std::size_t depth = 0;   // The number of guesses when it last changed.
    bool changed = true;
  };
  int colour_of(int i) const { return (i + colour_) & 1; }
  int cell_of(int i) const { return 2 * spots_[i].home + colour_of(i); }
  bool is_loose(int i) const { return i >= 0 && i < length_ && spots_[i].size > 1; }
  bool is_open(int cell) const { return open_[cell & 1][cell >> 1]; }
  bool can_use(int i, const Set& cells) { return ((choices_ = cells) &= spots_[i].cells).any(); }
  Set beside(const Set& cells, int colour, bool two = false) const {
    const Set right = colour ? cells << 1 : cells, left = right >> 1;
    return among(left, right, left >> grid_.stride / 2, right << grid_.stride / 2, two);
  }

  // Undoes the last guess and all that followed from it, and returns its position.
  int take_back() {
    const int i = guesses_.back();
    for (; spots_[i].depth == guesses_.size(); trail_.pop_back()) {
      spots_[trail_.back().first] = trail_.back().second;
    }
    guesses_.pop_back();
    return i;
  }

  // A loose position with few cells, a high impact and a recent failure, or -1 if there is none.
  int most_urgent() const {
    std::pair best{-1.0, -1};
    for (int i = 0; i < length_; ++i) {
      if (!is_loose(i)) continue;
      const double gain = impact_[i] * impact_[i] * impact_[i] / (spots_[i].size - 1);
      best = std::max(best, {gain * gain / (failures_ - failed_at_[i] + 3), i});
    }
    return best.second;
  }

  // Takes from position i all but `cells`. False if none is left.
  bool keep(int i, const Set& cells) {
    Spot& spot = spots_[i];
    if ((spot.cells & ~cells).none()) return true;
    if (spot.depth != guesses_.size()) trail_.emplace_back(i, spot);
    spot.size = (spot.cells &= cells).count(), spot.depth = guesses_.size(), spot.changed = true;
    budget_ -= 1 + kBits / 256;
    if (spot.size == 0) failed_at_[i] = ++failures_;
    return spot.size > 0;
  }

  // The letters next to position i stand beside it, and one in mid-word has two different
  // neighbours. A pinned position takes its cell from all others.
  bool spread(int i) {
    const Set &cells = spots_[i].cells, reach = beside(cells, colour_of(i));
    for (const int next : {i - 1, i + 1}) {
      if (next >= 0 && next < length_ && !keep(next, reach)) return false;
      const int far = 2 * next - i;
      if (far < 0 || far >= length_ || grid_.word[far] != grid_.word[i]) continue;
      if (!keep(next, beside(cells | spots_[far].cells, colour_of(i), true))) return false;
    }
    if (spots_[i].size != 1) return true;
    int& home = spots_[i].home;
    while (!cells[home]) home = (home + 1) % kBits;
    for (int other = i % 2; other < length_; other += 2) {
      if (other != i && spots_[other].cells[home] && !keep(other, ~cells)) return false;
    }
    return true;
  }

  // Each position needs a cell of its own, its home (bipartite matching). It takes a vacant one,
  // if possible the one it had, or else one whose tenant can move on.
  bool house(int i, Set& vacant, Set& unseen) {
    if (!can_use(i, vacant) && !can_use(i, unseen)) return false;
    int bit = spots_[i].home;
    while (!choices_[bit]) bit = (bit + 1) % kBits;
    int& tenant = tenant_[2 * bit + colour_of(i)];
    if (!vacant[bit] && !house(tenant, vacant, unseen.reset(bit))) return house(i, vacant, unseen);
    spots_[i].home = bit, tenant = i, vacant[bit] = false;
    return true;
  }

  // The open cells met from `at` to `goal` with one hand on the wall. around() goes clockwise.
  Cells along_wall(int at, int goal) const {
    Cells met;
    int way = 0;
    while (way < 4 && is_open(grid_.around(at)[way])) ++way;
    for (; !met[goal & 1][goal >> 1]; ++way) {
      const int next = grid_.around(at)[way % 4];
      if (is_open(next)) at = next, met[at & 1][at >> 1] = true, way += 2;
    }
    return met;
  }

  // A stretch of path that leaves a wall and comes back to it is a fence, with an arc of the wall
  // on each side. No other stretch can cross it. So one that touches an arc loses the other arc,
  // and all that is on the far side wherever in its `band` the fence runs.
  bool fence(int first) {
    const Cells wall = along_wall(cell_of(first), cell_of(first));
    const auto touches = [&](int i) { return !is_loose(i) && can_use(i, wall[colour_of(i)]); };
    int last = first + 1;
    while (last < length_ && !touches(last)) ++last;
    if (last == length_ || !is_open(cell_of(last - 1))) return true;  // Not back, or from behind.
    Cells band, arc = along_wall(cell_of(first), cell_of(last));
    for (int i = first; i <= last; ++i) band[colour_of(i)] |= spots_[i].cells;
    Cells sides[] = {arc, {wall[0] ^ arc[0], wall[1] ^ arc[1]}}, *lost = nullptr;
    for (Cells& side : sides) {
      for (Cells before; std::exchange(before, side) != side;) {
        for (const int c : {0, 1}) side[!c] |= beside(side[c] & ~band[c], c) & open_[!c];
      }
    }
    for (int step = 1 - length_; step < length_; ++step) {
      const int i = step < 0 ? -step : step, c = colour_of(i);
      if (touches(i)) lost = i == first || i == last ? nullptr : &sides[can_use(i, arc[c])];
      if (lost && !keep(i, ~(*lost)[c])) return false;
    }
    return true;
  }

  // Applies the rules, the cheap ones first, until one fails or nothing changes.
  bool narrow() {
    for (Budget before = budget_ + 1; std::exchange(before, budget_) != budget_;) {
      for (int step = 1 - length_; step < length_; ++step) {
        const int i = step < 0 ? -step : step;
        if (std::exchange(spots_[i].changed, false) && !spread(i)) return false;
      }
      open_ = {};
      Set vacant[] = {~Set(), ~Set()}, unseen;
      for (int i = 0; i < length_ && before == budget_; ++i) {
        if (!house(i, vacant[i % 2], unseen.set())) return false;
        const bool is_wall = !is_loose(i - 1) && !is_loose(i) && !is_loose(i + 1);
        if (!is_wall) open_[colour_of(i)] |= spots_[i].cells;
      }
      for (int i = 0; i < length_ && before == budget_ && kBits <= 1024; ++i) {  // Else too slow.
        if (!is_loose(i) && is_loose(i + 1) && !fence(i)) return false;
      }
    }
    return true;
  }

  Grid& grid_;
  int colour_, length_ = grid_.length;
  Budget budget_ = 0, failures_ = 0;
  Cells open_;   // Where a step that is not yet known can start or end. The rest is wall.
  Set choices_;  // can_use() leaves its cells in choices_, to keep them off the stack.
  std::vector<Spot> spots_ = std::vector<Spot>(length_);
  std::vector<double> impact_ = std::vector<double>(length_, 60);  // Mean cuts after a guess here.
  std::vector<Budget> failed_at_ = std::vector<Budget>(length_);
  std::vector<int> tenant_ = std::vector<int>(grid_.size), guesses_;  // Both hold positions.
  std::vector<std::pair<int, Spot>> trail_;  // Each spot as it was before a guess changed it.
};

// A word of one letter, twice or more, asks only for a long enough path in a maze. This scans the
// cells in order, and decides for each whether the path leaves it rightwards and downwards. What
// can follow depends only on the border of the scanned part: which of its slots the pieces of path
// cross, and how they pair up. Slot 1 is left of the current cell; slot 2 + c is in column c.
class MazeScan {
 public:
  MazeScan(Grid& grid, Budget budget) : grid_(grid), budget_(budget) {}
  Answer run(bool upwards) && {
    const int flip = size_ - stride_ + grid_.width - 1;  // Upside down, cell c is cell flip - c.
    if (upwards) std::reverse(open_.begin(), open_.begin() + flip + 1);
    if (!finish(0, 0, {}, 2, grid_.length)) return budget_ < 0 ? Answer::kUnknown : Answer::kNo;
    for (int i = 0, at = end_, before = 0; i < grid_.length; ++i) {
      grid_.path[i] = upwards ? flip - at : at, at = links_[at] ^ std::exchange(before, at);
    }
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
    std::int16_t& best = most_[(at * 3 + ends) << slots_ | crossed];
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
    Bits key = (at + 1) * 32 + border[1];  // The other pieces cannot cross, so they nest.
    for (int s = 2; s < kEnd; ++s) key = key * 4 + bracket(s, border[s]);
    auto& failure = failed_[key % failed_.size()];  // Overwriting another only costs time.
    if ((failure.first == key && need >= failure.second) || --budget_ < 0) return false;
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
    failure = {key, need};
    return found;
  }

  Grid& grid_;
  std::vector<Byte> open_ = grid_.parities;
  int stride_ = grid_.stride, size_ = grid_.size, slots_ = grid_.width + 1, end_ = 0;
  Budget budget_;
  std::vector<int> links_ = std::vector<int>(size_);  // The XOR of a cell's neighbours on the path.
  std::vector<std::int16_t> most_ = std::vector<std::int16_t>(size_ * 3 << slots_, INT16_MAX);
  std::vector<std::pair<Bits, int>> failed_{most_.size() / 16 + 7};
};

// Narrowing on both colours, with the smallest sets that hold the board. Null if it is too large.
template <int kBits = 128>
std::function<Answer(Budget)> narrowing(Grid& grid) {
  if (grid.size > 2 * kBits && kBits < 65536) return narrowing<std::min(8 * kBits, 65536)>(grid);
  if (grid.size > 2 * kBits || grid.length > (1 << 27) / kBits) return nullptr;
  return [even = Narrowing<kBits>(grid, 0), odd = Narrowing<kBits>(grid, 1)](Budget left) mutable {
    const Answer answer = even(left);
    return answer == Answer::kYes ? answer : std::max(answer, odd(left));
  };
}

// Walks start at both ends of the word and where the last got stuck. Mazes are scanned both ways.
inline bool take_turns(Grid grid, Path* path) {
  // These limits keep the tables of MazeScan under 200 MB, and its recursion shallow.
  const bool is_slim = grid.width < 15 && grid.size <= std::min(4096, 1 << (23 - grid.width));
  const bool scans = is_slim && grid.word == std::vector(grid.length, grid.word[0]);
  std::function<Answer(Budget)> narrow;
  Answer answer = Answer::kUnknown;
  for (Budget step = 0, budget = grid.size; answer == Answer::kUnknown; ++step) {
    const std::array anchors{0, grid.stuck, grid.length - 1, grid.stuck};
    answer = walk(grid, anchors[step % 4], step / 4, budget += 1 + budget / 8);
    const bool can_pay = 500 * budget / grid.size >= grid.length;  // For a set at each position.
    if (answer != Answer::kUnknown || step % 4 < 3 || !can_pay) continue;
    if (scans) answer = MazeScan(grid, 256 * budget).run(step % 8 == 7);
    if (!scans && (narrow || (narrow = narrowing(grid)))) answer = narrow(16 * budget);
  }
  if (path && answer == Answer::kYes) grid.read_path(*path);
  return answer == Answer::kYes;
}

inline bool solve(const Board& board, const std::string& word, Path* path) {
  const Answer answer = word.empty() ? Answer::kYes : small_search(board, word, path);
  return answer == Answer::kUnknown ? take_turns({board, word}, path) : answer == Answer::kYes;
}
}  // namespace detail

// The (row, column) of each letter of the word, or nothing when no path spells it.
inline std::optional<Path> find_path(const Board& board, const std::string& word) {
  Path path;
  return detail::solve(board, word, &path) ? std::optional(std::move(path)) : std::nullopt;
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
