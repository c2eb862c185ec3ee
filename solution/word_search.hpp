// Word Search (LeetCode 79), exact at any size. C++17, standard library only.
// This file is for pasting. scripts/bundle generates it, and leaves out the comments.
// To read or change the solver, go to solution/solver/ in the kit, and start with its README.md.
// clang-format off
#ifndef WORD_SEARCH_WORD_SEARCH_HPP
#define WORD_SEARCH_WORD_SEARCH_HPP

#include <string>
#include <vector>

#ifndef WORD_SEARCH_FIND_PATH_HPP
#define WORD_SEARCH_FIND_PATH_HPP

#include <optional>

#include <algorithm>
#include <cstddef>

#include <array>

#include <cstdint>

#include <utility>

#ifdef WORD_SEARCH_CHECKED
#include <cstdio>
#include <cstdlib>

#define WORD_SEARCH_ASSERT(condition)                                        \
  do {                                                                       \
    if (condition) break;                                                    \
    std::fprintf(stderr, "%s:%d: not %s\n", __FILE__, __LINE__, #condition); \
    std::abort();                                                            \
  } while (false)
#else
#define WORD_SEARCH_ASSERT(condition) void()
#endif

namespace word_search {
using Board = std::vector<std::vector<char>>;
using Path = std::vector<std::pair<int, int>>;
}

namespace word_search::detail {

using Byte = unsigned char;
constexpr int kByteValues = 256;

using Budget = std::int64_t;

enum Answer { kNo, kUnknown, kYes };

template <class Items>
int size_of(const Items& items) {
  return static_cast<int>(items.size());
}

}

namespace word_search::detail {

using Bits = std::uint64_t;
constexpr int kWordBits = 64;

inline Bits lowest(Bits bits) { return bits & (~bits + 1); }

inline bool has_several(Bits bits) { return bits != lowest(bits); }

inline int count(Bits bits) {
  bits -= (bits >> 1) & 0x5555555555555555;
  bits = (bits & 0x3333333333333333) + ((bits >> 2) & 0x3333333333333333);
  bits = (bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0f;
  return static_cast<int>((bits * 0x0101010101010101) >> 56);
}

inline int lowest_index(Bits bits) { return count(lowest(bits) - 1); }

inline Bits rotated(Bits bits, int by) {
  constexpr int kMask = kWordBits - 1;
  return bits << (by & kMask) | bits >> (-by & kMask);
}

inline Bits scrambled(Bits bits) { return (bits ^ (bits >> 32)) * 0x9e3779b97f4a7c15; }

template <class Table>
int index_in(const Table& table, Bits hash) {
  return static_cast<int>((hash >> 32) * table.size() >> 32);
}

inline int has_bit(const Bits* set, unsigned bit) {
  return static_cast<int>(set[bit / kWordBits] >> (bit % kWordBits) & 1);
}
inline void set_bit(Bits* set, unsigned bit) {
  set[bit / kWordBits] |= Bits{1} << (bit % kWordBits);
}
inline void flip_bit(Bits* set, unsigned bit) {
  set[bit / kWordBits] ^= Bits{1} << (bit % kWordBits);
}

class LongShift {
 public:
  explicit LongShift(int by) : bits_(-by & kMask), words_((-by - bits_) / kWordBits) {}

  Bits at(const Bits* word) const {
    const Bits* low = word + words_;
    return low[0] >> bits_ | low[1] << 1 << (kMask - bits_);
  }

 private:
  static constexpr int kMask = kWordBits - 1;

  int bits_;
  int words_;
};

inline Bits in_two_of(Bits a, Bits b, Bits c, Bits d) {
  return (a & b) | (c & d) | ((a | b) & (c | d));
}

}

namespace word_search::detail {

class LetterTable {
 public:
  void clear() {
    generation_ += kOneGeneration;
    const bool has_wrapped_round = generation_ == 0;
    if (has_wrapped_round) sets_ = {};
  }
  void add(Byte letter, Bits cell) { sets_[letter] = current(letter) | cell; }
  Bits cells_of(Byte letter) const { return current(letter) - generation_; }

 private:
  static constexpr Bits kOneGeneration = Bits{1} << 56;

  Bits current(Byte letter) const { return std::max(sets_[letter], generation_); }

  std::array<Bits, kByteValues> sets_ = {};
  Bits generation_ = 0;
};

}

namespace word_search::detail {

constexpr int kSmallStride = 8;
constexpr std::size_t kSmallSide = 7;

inline Bits beside(Bits cells) {
  return (cells << 1) | (cells >> 1) | (cells << kSmallStride) | (cells >> kSmallStride);
}

inline Bits beside_two(Bits cells) {
  return in_two_of(cells << 1, cells >> 1, cells << kSmallStride, cells >> kSmallStride);
}

class BitboardSearch {
 public:
  static constexpr int kQuickBudget = 48;
  static constexpr int kCarefulBudget = 5000;
  static constexpr int kLongWordBudget = 200;

  Answer run(const Board& board, const std::string& word, int quick_budget = kQuickBudget) {
    WORD_SEARCH_ASSERT(!word.empty());
    if (board.size() > kSmallSide || word.size() > kMaxLetters) return kUnknown;
    thread_local LetterTable table;
    table.clear();
    for (std::size_t row = 0; row < board.size(); ++row) {
      if (board[row].size() > kSmallSide) return kUnknown;
      Bits cell = Bits{1} << (row * kSmallStride);
      for (const Byte letter : board[row]) {
        table.add(letter, cell);
        cell <<= 1;
      }
    }
    last_ = size_of(word) - 1;
    Bits reach = ~Bits{0};
    for (int i = 0; i <= last_; ++i) {
      domains_[i] = reach & table.cells_of(word[i]);
      if (domains_[i] == 0) return kNo;
      reach = beside(domains_[i]);
    }
    const Answer answer = backtrack<false>(quick_budget);
    return answer == kUnknown ? search_carefully() : answer;
  }

  Path path() const {
    Path cells(last_ + 1);
    for (int i = 0; i <= last_; ++i) {
      const int bit = lowest_index(untried_[is_reversed_ ? last_ - i : i]);
      cells[i].first = bit / kSmallStride;
      cells[i].second = bit % kSmallStride;
    }
    return cells;
  }

 private:
  static constexpr std::size_t kMaxLetters = 64;
  static constexpr int kMaxShortWord = 15;
  static constexpr Bits kBlack = 0x55aa55aa55aa55aa;

  bool propagate_backwards() {
    Bits lost = 0;
    for (int i = last_ - 1; i >= 0; --i) {
      const Bits before = domains_[i];
      domains_[i] &= beside(domains_[i + 1]);
      if (i > 0) domains_[i] &= beside_two(domains_[i - 1] | domains_[i + 1]);
      lost |= before ^ domains_[i];
    }
    return lost != 0;
  }

  void reverse_word() {
    std::reverse(domains_, domains_ + last_ + 1);
    is_reversed_ = !is_reversed_;
  }

  Answer search_carefully() {
    while (propagate_backwards()) {
      if (domains_[0] == 0) return kNo;
      reverse_word();
    }
    int lean = 0;
    for (int i = 0; i <= last_; ++i) lean += count(domains_[i]) * (2 * i - last_);
    if (lean > 0) reverse_word();
    return backtrack<true>(last_ < kMaxShortWord ? kCarefulBudget : kLongWordBudget);
  }

  bool can_finish(int i, Bits head, Bits reach, Bits free) const {
    Bits passed = reach;
    const Bits colour = (reach & kBlack) != 0 ? kBlack : ~kBlack;
    for (int next = i - 1; next >= 0 && reach != 0; --next) {
      reach = beside(reach) & domains_[next] & free;
      passed |= reach;
      free ^= has_several(reach) ? 0 : reach;
    }
    return reach != 0 && has_room(passed, head, colour, i + 1);
  }

  static bool has_room(Bits cells, Bits head, Bits colour, int need) {
    while (count(cells & colour) >= (need + 1) / 2 && count(cells & ~colour) >= need / 2) {
      const Bits peeled = cells & beside_two(cells | head);
      if (peeled == cells) return true;
      cells = peeled;
      --need;
    }
    return false;
  }

  template <bool kLooksAhead>
  Answer backtrack(int budget) {
    Bits free = ~Bits{0};
    Bits options = domains_[last_];
    int i = last_;
    while (true) {
      while (options == 0) {
        if (i == last_) return kNo;
        if (budget == 0) return kUnknown;
        --budget;
        ++i;
        free |= lowest(untried_[i]);
        options = untried_[i] ^ lowest(untried_[i]);
      }
      untried_[i] = options;
      if (i == 0) return kYes;
      const Bits cell = lowest(options);
      free ^= cell;
      --i;
      options = beside(cell) & domains_[i] & free;
      const bool is_fork = has_several(options);
      if (kLooksAhead && is_fork && !can_finish(i, cell, options, free)) options = 0;
    }
  }

  Bits domains_[kMaxLetters];
  Bits untried_[kMaxLetters];
  int last_ = 0;
  bool is_reversed_ = false;
};

}

#include <cmath>
#include <numeric>

#include <cstdlib>
#include <stdexcept>

namespace word_search::detail {

using Letter = std::int16_t;
using Word = std::vector<Byte>;
using Cells = std::vector<int>;
constexpr Letter kEmpty = kByteValues;
constexpr int kLetters = kByteValues + 1;

constexpr int kDirections = 4;
constexpr int opposite(int direction) { return (direction + 2) % kDirections; }
constexpr int side_of(int direction) { return 1 << direction; }
constexpr int kLeft = side_of(0);
constexpr int kUp = side_of(1);
constexpr int kRight = side_of(2);
constexpr int kDown = side_of(3);
constexpr int kAllSides = kLeft | kUp | kRight | kDown;
constexpr int kSideSets = kAllSides + 1;

constexpr int first_direction(int sides) {
  const int side = sides & -sides;
  return side / 2 - side / 8;
}

struct Grid {
  Grid(const Board& board, const std::string& text)
      : word(text.begin(), text.end()), length(size_of(text)), path(text.size()) {
    const std::size_t height = std::max<std::size_t>(board.size(), 1);
    std::size_t width = 1;
    for (const auto& row : board) width = std::max(width, row.size());
    if ((height + 2) * (width + 2) > INT32_MAX) throw std::length_error("the board is too large");
    rows = static_cast<int>(height);
    cols = static_cast<int>(width);
    stride = (std::min(rows, cols) + 1) | 1;
    size = (std::max(rows, cols) + 2) * stride;
    row_step = is_transposed() ? 1 : stride;
    col_step = is_transposed() ? stride : 1;
    letters = std::vector<Letter>(size, kEmpty);
    for (int row = 0; row < size_of(board); ++row) {
      int cell = cell_at(row, 0);
      for (const Byte letter : board[row]) {
        letters[cell] = letter;
        cell += col_step;
      }
    }
  }

  bool is_transposed() const { return cols > rows; }
  int cell_at(int row, int col) const { return stride + row * row_step + col * col_step; }

  std::array<int, kDirections> around(int cell) const {
    return {cell - 1, cell - stride, cell + 1, cell + stride};
  }

  Cells cells_for(int i) const {
    if (!reached.empty()) return reached[i];
    Cells cells(size);
    int count = 0;
    for (int cell = 0; cell < size; ++cell) {
      cells[count] = cell;
      count += letters[cell] == word[i];
    }
    cells.resize(count);
    return cells;
  }

  bool holds_real_path() const {
    std::vector<Letter> unused = letters;
    for (int i = 0; i < length; ++i) {
      const int step = i == 0 ? 1 : std::abs(path[i] - path[i - 1]);
      if (unused[path[i]] != word[i] || (step != 1 && step != stride)) return false;
      unused[path[i]] = kEmpty;
    }
    return true;
  }

  Answer take_path(const Cells& cells) {
    if (size_of(cells) < length) return kUnknown;
    path = cells;
    if (!holds_real_path()) std::reverse(path.begin(), path.end());
    return holds_real_path() ? kYes : kUnknown;
  }

  Path path_on_board() const {
    Path cells(path.size());
    for (int i = 0; i < size_of(path); ++i) {
      const int y = path[i] / stride - 1;
      const int x = path[i] % stride;
      cells[i].first = is_transposed() ? x : y;
      cells[i].second = is_transposed() ? y : x;
    }
    return cells;
  }

  Word word;
  int length;
  Cells path;
  std::vector<Letter> letters;
  std::vector<Cells> reached;
  int rows = 0;
  int cols = 0;
  int row_step = 0;
  int col_step = 0;
  int stride = 0;
  int size = 0;
};

}

namespace word_search::detail {

using LinkPatterns = std::uint16_t;
constexpr LinkPatterns pattern(int sides) { return static_cast<LinkPatterns>(1 << sides); }
constexpr LinkPatterns kUnlinked = pattern(0);

constexpr LinkPatterns end_patterns(int sides) {
  LinkPatterns patterns = 0;
  for (const int side : {kLeft, kUp, kRight, kDown}) {
    if ((sides & side) != 0) patterns |= pattern(side);
  }
  return patterns;
}

constexpr LinkPatterns through_patterns(int ins, int outs) {
  LinkPatterns patterns = 0;
  for (const int in : {kLeft, kUp, kRight, kDown}) {
    for (const int out : {kLeft, kUp, kRight, kDown}) {
      if (in != out && (ins & in) != 0 && (outs & out) != 0) patterns |= pattern(in | out);
    }
  }
  return patterns;
}

class Trigrams {
 public:
  explicit Trigrams(const Word& word) : slots_(kSlotsALetter * word.size(), kVacant) {
    for (int i = 2; i < size_of(word); ++i) {
      add(key_of(word[i - 2], word[i - 1], word[i]));
      add(key_of(word[i], word[i - 1], word[i - 2]));
    }
  }

  bool has(Letter a, Letter b, Letter c) const {
    const int key = key_of(a, b, c);
    int slot = home_of(key);
    while (slots_[slot] != key && slots_[slot] != kVacant) slot = after(slot);
    return slots_[slot] == key;
  }

  bool two_letters_decide_the_third() const { return !has_fork_; }

 private:
  static constexpr int kSlotsALetter = 4;
  static constexpr int kVacant = -1;

  static int key_of(Letter a, Letter b, Letter c) { return (a * kLetters + b) * kLetters + c; }
  static int first_two(int key) { return key / kLetters; }
  int home_of(int key) const { return index_in(slots_, scrambled(first_two(key))); }
  int after(int slot) const { return slot + 1 == size_of(slots_) ? 0 : slot + 1; }

  void add(int key) {
    int slot = home_of(key);
    while (slots_[slot] != key && slots_[slot] != kVacant) {
      has_fork_ |= first_two(slots_[slot]) == first_two(key);
      slot = after(slot);
    }
    slots_[slot] = key;
  }

  std::vector<int> slots_;
  bool has_fork_ = false;
};

inline std::vector<LinkPatterns> links_of(const Grid& grid) {
  const Word& word = grid.word;
  const Trigrams trigrams(word);
  std::vector<LinkPatterns> links(grid.size, kUnlinked);
  for (int cell = 0; cell < grid.size; ++cell) {
    const Letter letter = grid.letters[cell];
    if (letter == kEmpty) continue;
    for (int out = 0; out < kDirections; ++out) {
      const Letter next = grid.letters[grid.around(cell)[out]];
      const bool can_begin = letter == word[0] && next == word[1];
      const bool can_end = letter == word.back() && next == word[grid.length - 2];
      if (can_begin || can_end) links[cell] |= pattern(side_of(out));
      for (int in = 0; in < out; ++in) {
        const Letter previous = grid.letters[grid.around(cell)[in]];
        if (trigrams.has(previous, letter, next))
          links[cell] |= pattern(side_of(in) | side_of(out));
      }
    }
  }
  return links;
}

inline bool is_maze(const Grid& grid) { return Trigrams(grid.word).two_letters_decide_the_third(); }

}

namespace word_search::detail {

class BeamHeuristic {
 public:
  BeamHeuristic(const Grid& grid, const std::vector<LinkPatterns>& links)
      : grid_(grid), scores_(grid.size) {
    std::array<Byte, kMaxPairs + 1> by_pairs = {};
    for (int pairs = 0; pairs <= kMaxPairs; ++pairs) {
      by_pairs[pairs] = static_cast<Byte>(std::lround(kScale * std::log(1 + 2 * pairs)));
    }
    for (int sides = 0; sides < kSideSets; ++sides) {
      const LinkPatterns possible = through_patterns(sides, sides);
      for (int cell = 0; cell < grid.size; ++cell) {
        scores_[cell][sides] = by_pairs[count(links[cell] & possible)];
      }
    }
  }

  int loss(const Bits* free, int cell) const {
    const int sides = free_sides(free, cell);
    int lost = scores_[cell][sides];
    if (sides & kLeft) lost += loss_of_side(free, cell - 1, kRight);
    if (sides & kUp) lost += loss_of_side(free, cell - grid_.stride, kDown);
    if (sides & kRight) lost += loss_of_side(free, cell + 1, kLeft);
    if (sides & kDown) lost += loss_of_side(free, cell + grid_.stride, kUp);
    return lost;
  }

 private:
  static constexpr int kMaxPairs = kDirections * (kDirections - 1) / 2;
  static constexpr double kScale = 8;

  int free_sides(const Bits* free, int cell) const {
    return has_bit(free, cell - 1) * kLeft | has_bit(free, cell - grid_.stride) * kUp |
           has_bit(free, cell + 1) * kRight | has_bit(free, cell + grid_.stride) * kDown;
  }

  int loss_of_side(const Bits* free, int cell, int side) const {
    const int sides = free_sides(free, cell);
    return scores_[cell][sides] - scores_[cell][sides ^ side];
  }

  const Grid& grid_;
  std::vector<std::array<Byte, kSideSets>> scores_;
};

}

namespace word_search::detail {

class Beam {
 public:
  static constexpr int kMaxCells = 1 << 12;

  Beam(const Grid& grid, const BeamHeuristic& heuristic, const Word& word, int width)
      : grid_(grid), heuristic_(heuristic), word_(word), width_(width), seen_(kSlotsAPath * width) {
    for (int crowd = 1; crowd <= width; ++crowd) {
      crowding_.push_back(static_cast<int>(kCrowding * std::log2(crowd)));
    }
  }

  Cells grow(const Cells& given) {
    for (int cell = 0; cell < grid_.size; ++cell) {
      if (grid_.letters[cell] != kEmpty) flip_bit(free_.data(), cell);
    }
    for (int cell = 0; cell < grid_.size; ++cell) {
      if (grid_.letters[cell] == word_[0]) offer(free_.data(), {0, 0, 0, cell}, 0);
    }
    int length = 0;
    for (; length < grid_.length; ++length) {
      if (length < size_of(given)) {
        steps_.clear();
        steps_.push_back({0, 0, 0, given[length]});
      }
      if (steps_.empty()) break;
      if (size_of(steps_) > width_) rank_steps();
      take_steps(length);
    }
    Cells path(length);
    int parent = 0;
    for (int i = size_of(path) - 1; i >= 0; --i) {
      path[i] = history_[i][parent] % kMaxCells;
      parent = history_[i][parent] / kMaxCells;
    }
    return path;
  }

 private:
  static constexpr int kCrowding = 48;
  static constexpr int kSlotsAPath = 4;

  struct Step {
    int rank;
    int loss;
    int parent;
    int cell;
  };

  bool fits(const Bits* free, int cell, int i) const {
    return (grid_.letters[cell] == word_[i]) & has_bit(free, cell);
  }

  void offer(const Bits* free, Step step, int i) {
    if (i + 1 < grid_.length) {
      bool leads_on = false;
      for (const int next : grid_.around(step.cell)) leads_on |= fits(free, next, i + 1);
      if (!leads_on) return;
    }
    step.loss += heuristic_.loss(free, step.cell);
    step.rank = step.loss;
    steps_.push_back(step);
  }

  void rank_steps() {
    sort_steps();
    std::vector<int> crowds(grid_.size);
    for (Step& step : steps_) {
      step.rank += crowding_[crowds[step.cell]];
      ++crowds[step.cell];
    }
    sort_steps();
  }

  void sort_steps() {
    int low = INT32_MAX;
    int high = 0;
    for (const Step& step : steps_) {
      low = std::min(low, step.rank);
      high = std::max(high, step.rank);
    }
    std::vector<int> places(high - low + 2);
    for (const Step& step : steps_) ++places[step.rank - low + 1];
    std::partial_sum(places.begin(), places.end(), places.begin());
    std::vector<Step> sorted(steps_.size());
    for (const Step& step : steps_) {
      int& place = places[step.rank - low];
      sorted[place] = step;
      ++place;
    }
    steps_.swap(sorted);
  }

  void take_steps(int i) {
    old_steps_.swap(steps_);
    old_free_.swap(free_);
    steps_.clear();
    std::vector<int>& paths = history_[i];
    for (const Step& step : old_steps_) {
      const int path = size_of(paths);
      if (path == width_) break;
      Bits* free = &free_[path * words_];
      Bits hash = scrambled(step.cell);
      for (int k = 0; k < words_; ++k) {
        free[k] = old_free_[step.parent * words_ + k];
        hash = scrambled(hash ^ free[k]);
      }
      Bits& seen = seen_[index_in(seen_, hash)];
      if (seen == hash && path > 0) continue;
      seen = hash;
      flip_bit(free, step.cell);
      paths.push_back(step.parent * kMaxCells + step.cell);
      if (i + 1 == grid_.length) return;
      for (const int next : grid_.around(step.cell)) {
        if (fits(free, next, i + 1)) offer(free, {0, step.loss, path, next}, i + 1);
      }
    }
  }

  const Grid& grid_;
  const BeamHeuristic& heuristic_;
  const Word& word_;
  int width_;
  int words_ = grid_.size / kWordBits + 1;
  std::vector<Step> steps_;
  std::vector<Step> old_steps_;
  std::vector<Bits> free_ = std::vector<Bits>(width_ * words_);
  std::vector<Bits> old_free_ = std::vector<Bits>(width_ * words_);
  std::vector<Bits> seen_;
  std::vector<int> crowding_;
  std::vector<std::vector<int>> history_ = std::vector<std::vector<int>>(grid_.length);
};

class BeamSearch {
 public:
  static bool takes(const Grid& grid) { return grid.size <= Beam::kMaxCells && grid.length >= 2; }

  BeamSearch(Grid& grid, const std::vector<LinkPatterns>& links, bool is_maze)
      : grid_(grid), heuristic_(grid, links), is_maze_(is_maze) {}

  Answer run(Budget budget, bool is_backwards) {
    const int width =
        static_cast<int>(std::min(std::min(budget, kMaxSteps) / grid_.length, kMaxWidth));
    if (width < kMinWidth) return kUnknown;
    Word word = grid_.word;
    if (is_backwards) std::reverse(word.begin(), word.end());
    if (is_maze_) return grid_.take_path(grow_in_maze(word, width));
    return grid_.take_path(Beam(grid_, heuristic_, word, width).grow({}));
  }

 private:
  static constexpr Budget kMinWidth = 16;
  static constexpr Budget kMaxWidth = 1 << 16;
  static constexpr Budget kMaxSteps = 1 << 24;

  Cells grow_in_maze(Word word, int width) const {
    const auto spells = [&](int cell, Byte letter) { return grid_.letters[cell] == letter; };
    Cells path = Beam(grid_, heuristic_, word, width / 2).grow({});
    for (const int kept_percent : {70, 30, 55}) {
      if (size_of(path) == grid_.length) break;
      std::reverse(word.begin(), word.end());
      std::reverse(path.begin(), path.end());
      while (!std::equal(path.begin(), path.end(), word.begin(), spells)) path.erase(path.begin());
      path.resize(path.size() * kept_percent / 100);
      path = Beam(grid_, heuristic_, word, width / 4).grow(path);
    }
    return path;
  }

  Grid& grid_;
  BeamHeuristic heuristic_;
  bool is_maze_;
};

}

namespace word_search::detail {

class CycleRelaxation {
 public:
  struct Move {
    int sides;
    int cells;
    int ends;
    int taken;
    int given;
  };

  CycleRelaxation(const Grid& grid, const std::vector<LinkPatterns>& links)
      : stages_(grid.size + 1) {
    for (int cell = 0; cell < grid.size; ++cell) {
      int usable = 0;
      for (int direction = 0; direction < kDirections; ++direction) {
        if (allows(links[cell], direction) &&
            allows(links[grid.around(cell)[direction]], opposite(direction))) {
          usable |= side_of(direction);
        }
      }
      plan(cell, links[cell], usable);
    }
  }

  Budget entries() const { return entries_; }

  void fill() {
    stages_.back().most = Table(kEndCounts, kImpossible);
    stages_.back().most[0] = 0;
    for (int cell = size_of(stages_) - 2; cell >= 0; --cell) {
      Stage& stage = stages_[cell];
      stage.most = Table(kEndCounts << stage.bits, kImpossible);
      for (const Move& move : stage.moves) {
        for (int ends = move.ends; ends < kEndCounts; ++ends) improve_by(move, cell, ends);
      }
    }
  }

  int most(int cell, int profile, int ends) const {
    return stages_[cell].most[ends << stages_[cell].bits | profile];
  }
  const std::vector<Move>& moves(int cell) const { return stages_[cell].moves; }
  bool agrees(const Move& move, int cell, int profile) const {
    return (profile & ((1 << stages_[cell].bits_taken) - 1)) == move.taken;
  }
  int after(const Move& move, int cell, int profile) const {
    const int others = profile >> stages_[cell].bits_taken;
    return others << stages_[cell].bits_put_back | move.given;
  }

 private:
  static constexpr int kEndCounts = 3;
  static constexpr std::int16_t kImpossible = INT16_MIN;

  using Table = std::vector<std::int16_t>;

  struct Stage {
    int bits = 0;
    int bits_taken = 0;
    int bits_put_back = 0;
    std::vector<Move> moves;
    Table most;
  };

  static bool allows(LinkPatterns patterns, int direction) {
    const int side = side_of(direction);
    return (patterns & (pattern(side) | through_patterns(side, kAllSides))) != 0;
  }

  void plan(int cell, LinkPatterns patterns, int usable) {
    Stage& stage = stages_[cell];
    stage.bits_taken = count(usable & (kLeft | kUp));
    stage.bits_put_back = count(usable & kRight);
    const int up_bit = count(usable & kLeft);
    const int down_bit = stage.bits - stage.bits_taken + stage.bits_put_back;
    stages_[cell + 1].bits = down_bit + count(usable & kDown);
    entries_ += Budget{kEndCounts} << stage.bits;
    Bits allowed = patterns & (kUnlinked | end_patterns(usable) | through_patterns(usable, usable));
    stage.moves = std::vector<Move>(count(allowed));
    for (int k = size_of(stage.moves) - 1; k >= 0; --k) {
      const int sides = lowest_index(allowed);
      allowed ^= lowest(allowed);
      const int taken = count(sides & kLeft) | count(sides & kUp) << up_bit;
      const int given = count(sides & kRight) | count(sides & kDown) << down_bit;
      stage.moves[k] = {sides, sides != 0, count(sides) == 1, taken, given};
    }
  }

  void improve_by(const Move& move, int cell, int ends) {
    Stage& stage = stages_[cell];
    const Stage& next = stages_[cell + 1];
    std::int16_t* most = &stage.most[ends << stage.bits | move.taken];
    const std::int16_t* later = &next.most[(ends - move.ends) << next.bits | move.given];
    for (int others = (1 << (stage.bits - stage.bits_taken)) - 1; others >= 0; --others) {
      std::int16_t& best = most[others << stage.bits_taken];
      best = std::max<std::int16_t>(best, move.cells + later[others << stage.bits_put_back]);
    }
  }

  std::vector<Stage> stages_;
  Budget entries_ = 0;
};

}

namespace word_search::detail {

template <class Entry>
class TranspositionTable {
 public:
  const Entry* find(const Entry& wanted) const {
    const Entry& entry = slots_[index_in(slots_, wanted.hash())];
    return entry.is_same_state(wanted) ? &entry : nullptr;
  }

  void store(const Entry& entry) {
    ++stored_;
    const bool is_crowded = 2 * stored_ > size_of(slots_);
    if (is_crowded && size_of(slots_) < kMaxSlots) grow();
    slots_[index_in(slots_, entry.hash())] = entry;
  }

 private:
  static constexpr int kMinSlots = 1 << 8;
  static constexpr int kMaxSlots = 1 << 20;

  void grow() {
    std::vector<Entry> old(4 * slots_.size());
    old.swap(slots_);
    for (const Entry& entry : old) slots_[index_in(slots_, entry.hash())] = entry;
  }

  std::vector<Entry> slots_ = std::vector<Entry>(kMinSlots);
  Budget stored_ = 0;
};

}

namespace word_search::detail {

class FrontierDp {
 public:
  enum Sweep { kDownwards, kUpwards };

  static bool takes(const Grid& grid) {
    return grid.stride <= kMaxStride && grid.size <= kMaxCells && grid.length >= 2;
  }

  FrontierDp(Grid& grid, const std::vector<LinkPatterns>& links, Sweep sweep)
      : grid_(grid), sweep_(sweep), bound_(grid, sweep == kUpwards ? turned_round(links) : links) {
    for (int cell = 0; cell < grid.size; ++cell) {
      if ((links[on_grid(cell)] & kUnlinked) == 0) last_required_ = cell;
    }
  }

  Answer run(Budget budget) {
    if (!has_bound_) {
      if (bound_.entries() > std::min(kMaxEntries, budget * kEntriesAFrontier)) return kUnknown;
      bound_.fill();
      has_bound_ = true;
    }
    if (has_found_links_) return kUnknown;
    budget_ = budget;
    has_found_links_ = finish(0, {}, grid_.length);
    if (has_found_links_) return grid_.take_path(linked_cells());
    return budget_ < 0 ? kUnknown : kNo;
  }

 private:
  using Move = CycleRelaxation::Move;
  static constexpr int kMaxCells = 4096;
  static constexpr Budget kMaxEntries = 1 << 25;
  static constexpr Budget kEntriesAFrontier = 16;

  static constexpr int kNoPlug = 0;
  static constexpr int kLeftPlug = 1;
  static constexpr int kFirstColumn = 2;
  static constexpr int kMaxStride = 25;
  static constexpr int kPathEnd =
      kFirstColumn + kMaxStride;

  struct Frontier {
    enum Bracket : Bits { kNoPiece, kClosing, kOpening, kToPathEnd };
    static constexpr int kBracketBits = 2;

    static Bracket bracket_of(int plug, int mate) {
      if (mate == kNoPlug) return kNoPiece;
      if (mate == kPathEnd) return kToPathEnd;
      return mate < plug ? kClosing : kOpening;
    }

    void connect(int plug, int mate) {
      if (plug == kPathEnd) return;
      mates[plug] = static_cast<Byte>(mate);
      brackets &= ~(Bits{kToPathEnd} << kBracketBits * plug);
      brackets |= Bits{bracket_of(plug, mate)} << kBracketBits * plug;
    }

    Bits key() const { return brackets * kByteValues + mates[kLeftPlug]; }

    std::array<Byte, kPathEnd> mates = {};
    Bits brackets = 0;
    int profile = 0;
    int ends = 2;
  };

  struct Failure {
    Bits hash() const { return scrambled(key + cell); }
    bool is_same_state(const Failure& other) const {
      return key == other.key && cell == other.cell;
    }

    Bits key = 0;
    int cell = -1;
    int need = 0;
  };

  static std::vector<LinkPatterns> turned_round(const std::vector<LinkPatterns>& links) {
    std::vector<LinkPatterns> turned(links.size());
    for (int sides = 0; sides < kSideSets; ++sides) {
      const int opposite_sides = (sides << 2 | sides >> 2) & kAllSides;
      for (int cell = 0; cell < size_of(links); ++cell) {
        if (links[cell] & pattern(sides))
          turned[size_of(links) - 1 - cell] |= pattern(opposite_sides);
      }
    }
    return turned;
  }

  int on_grid(int cell) const { return sweep_ == kUpwards ? grid_.size - 1 - cell : cell; }
  int plug_above(int cell) const { return kFirstColumn + cell % grid_.stride; }

  bool finish(int cell, const Frontier& frontier, int need) {
    if (cell == grid_.size) return false;
    const int above = plug_above(cell);
    const bool closes_a_cycle = frontier.mates[above] == kLeftPlug;
    if (closes_a_cycle) return false;
    if (bound_.most(cell, frontier.profile, frontier.ends) < std::max(need, 0)) return false;
    const Failure state = {frontier.key(), cell, need};
    const Failure* known = failures_.find(state);
    if (known != nullptr && need >= known->need) return false;
    --budget_;
    for (const Move& move : bound_.moves(cell)) {
      if (!bound_.agrees(move, cell, frontier.profile) || move.ends > frontier.ends) continue;
      chosen_[cell] = move.sides;
      if (finish_by(move, cell, above, frontier, need - move.cells)) return true;
      if (budget_ < 0) return false;
    }
    failures_.store(state);
    return false;
  }

  bool finish_by(const Move& move, int cell, int column, Frontier frontier, int need) {
    int ends[2] = {kPathEnd, kPathEnd};
    const auto leads_to = [&](int plug) { ends[1] = std::exchange(ends[0], plug); };
    if (move.sides & kLeft) leads_to(frontier.mates[kLeftPlug]);
    if (move.sides & kUp) leads_to(frontier.mates[column]);
    if (move.sides & kRight) leads_to(kLeftPlug);
    if (move.sides & kDown) leads_to(column);
    frontier.connect(kLeftPlug, kNoPlug);
    frontier.connect(column, kNoPlug);
    frontier.connect(ends[0], ends[1]);
    frontier.connect(ends[1], ends[0]);
    frontier.profile = bound_.after(move, cell, frontier.profile);
    frontier.ends -= move.ends;
    const bool is_whole_path = move.cells == 1 && ends[0] == kPathEnd && ends[1] == kPathEnd;
    if (!is_whole_path) return finish(cell + 1, frontier, need);
    const bool has_other_pieces = frontier.profile != 0;
    return !has_other_pieces && need <= 0 && cell >= last_required_;
  }

  Cells linked_cells() const {
    int cell = 0;
    while (count(chosen_[cell]) != 1) ++cell;
    Cells cells;
    int side_behind = 0;
    while (true) {
      cells.push_back(on_grid(cell));
      if (size_of(cells) == grid_.length) return cells;
      const int direction = first_direction(chosen_[cell] & ~side_behind);
      cell = grid_.around(cell)[direction];
      side_behind = side_of(opposite(direction));
    }
  }

  Grid& grid_;
  Sweep sweep_;
  CycleRelaxation bound_;
  TranspositionTable<Failure> failures_;
  std::vector<int> chosen_ = std::vector<int>(grid_.size);
  int last_required_ = 0;
  bool has_bound_ = false;
  bool has_found_links_ = false;
  Budget budget_ = 0;
};

}

namespace word_search::detail {

struct Neighbours {
  Bits of_any() const { return same_bit | next_bit | up | down; }
  Bits of_two() const { return in_two_of(same_bit, next_bit, up, down); }
  Neighbours operator|(const Neighbours& other) const {
    return {same_bit | other.same_bit, next_bit | other.next_bit, up | other.up, down | other.down};
  }

  Bits same_bit;
  Bits next_bit;
  Bits up;
  Bits down;
};

inline Neighbours neighbours_of(Bits cells, int colour, int stride) {
  const int half = stride / 2;
  const Bits next_bit = colour == 0 ? cells >> 1 : cells << 1;
  return {cells, next_bit, cells >> (half + 1 - colour), cells << (half + colour)};
}

class Neighbourhood {
 public:
  static int margin_for(int stride) { return (stride / 2 + 1) / kWordBits + 1; }

  Neighbourhood(int colour, int stride)
      : next_bit_(colour == 0 ? -1 : 1), up_(colour - 1 - stride / 2), down_(colour + stride / 2) {}

  Neighbours at(const Bits* word) const {
    return {*word, next_bit_.at(word), up_.at(word), down_.at(word)};
  }

 private:
  LongShift next_bit_;
  LongShift up_;
  LongShift down_;
};

}

namespace word_search::detail {

struct Span {
  int size() const { return end - begin; }
  bool has(int k) const { return k >= begin && k < end; }

  int begin;
  int end;
};

inline int words_for(const Grid& grid) { return (grid.size - grid.stride - 1) / 2 / kWordBits + 1; }

inline Span span_of(const Grid& grid, int i) {
  if (grid.reached.empty() || grid.reached[i].empty()) return {0, words_for(grid)};
  int low = grid.size;
  int high = 0;
  for (const int cell : grid.reached[i]) {
    low = std::min(low, cell);
    high = std::max(high, cell);
  }
  return {low / 2 / kWordBits, high / 2 / kWordBits + 1};
}

class BitMatrix {
 public:
  static constexpr int kNone = -1;

  static Budget words_needed(const Grid& grid) {
    std::vector<Row> rows(grid.length);
    return lay_out(grid, rows);
  }

  explicit BitMatrix(const Grid& grid) : rows_(grid.length), words_(lay_out(grid, rows_)) {}

  Span span(int row) const { return rows_[row].span; }

  Bits* words(int row, int k) { return words_.data() + (rows_[row].origin + k); }
  const Bits* words(int row, int k) const { return words_.data() + (rows_[row].origin + k); }

  bool has(int row, unsigned bit) const {
    return has_bit(words(row, static_cast<int>(bit / kWordBits)), bit % kWordBits) != 0;
  }

  int first(int row) const {
    int k = span(row).begin;
    while (*words(row, k) == 0) ++k;
    return k * kWordBits + lowest_index(*words(row, k));
  }

  int first_outside(int row, const Bits* set) const {
    for (int k = span(row).begin; k < span(row).end; ++k) {
      const Bits rest = *words(row, k) & ~set[k];
      if (rest != 0) return k * kWordBits + lowest_index(rest);
    }
    return kNone;
  }

 private:
  struct Row {
    Span span;
    int origin;
  };

  static Budget lay_out(const Grid& grid, std::vector<Row>& rows) {
    for (int i = 0; i < grid.length; ++i) rows[i].span = span_of(grid, i);
    const int margin = Neighbourhood::margin_for(grid.stride);
    Budget total = 0;
    for (int i = 0; i < grid.length; ++i) {
      Span stored = rows[i].span;
      for (const int beside : {i - 1, i + 1}) {
        if (beside < 0 || beside == grid.length) continue;
        stored.begin = std::min(stored.begin, rows[beside].span.begin);
        stored.end = std::max(stored.end, rows[beside].span.end);
      }
      rows[i].origin = static_cast<int>(total) + margin - stored.begin;
      total += margin + stored.size() + margin;
    }
    return total;
  }

  std::vector<Row> rows_;
  std::vector<Bits> words_;
};

}

namespace word_search::detail {

class Domains {
 public:
  Domains(const Grid& grid, int colour)
      : grid_(grid),
        length_(grid.length),
        colour_(colour),
        neighbourhoods_{{0, grid.stride}, {1, grid.stride}},
        cells_(grid),
        states_(grid.length),
        last_pending_(grid.length - 1) {
    std::vector<int> first_use(2 * kByteValues, length_);
    for (int i = 0; i < length_; ++i) {
      int& first = first_use[2 * grid.word[i] + colour_of(i)];
      if (first < i && grid.reached.empty()) {
        copy(first, i);
      } else {
        fill(i);
        first = i;
      }
    }
  }

  const Grid& grid() const { return grid_; }
  int length() const { return length_; }
  const BitMatrix& cells() const { return cells_; }
  int size(int i) const { return states_[i].size; }
  int colour_of(int i) const { return (i + colour_) & 1; }
  bool is_open(int i) const { return i >= 0 && i < length_ && size(i) > 1; }
  int fixed_cell(int i) const { return states_[i].fixed_cell; }
  Budget reductions() const { return reductions_; }
  Budget steps() const { return steps_; }
  int wiped_out() const { return wiped_out_; }

  bool fix(int i, int bit) {
    const Span span = cells_.span(i);
    for (int k = span.begin; k < span.end; ++k) {
      take(i, k, k == bit / kWordBits ? ~only(bit) : ~Bits{0});
    }
    return wake_both_sides(i);
  }
  bool remove(int i, int bit) {
    take(i, bit / kWordBits, only(bit));
    return wake_both_sides(i);
  }
  bool remove_all(int i, const Bits* lost) {
    const int before = size(i);
    const Span span = cells_.span(i);
    for (int k = span.begin; k < span.end; ++k) take(i, k, lost[k]);
    return size(i) == before || wake_both_sides(i);
  }

  bool propagate(Budget limit = INT64_MAX) {
    while (first_pending_ <= last_pending_) {
      if (!sweep_down() || !sweep_up()) return false;
      if (steps_ > limit) break;
    }
    return true;
  }

  Budget trail_bytes() const { return trail_.size() * sizeof(Loss); }

  void push_level() { levels_.push_back(size_of(trail_)); }
  void pop_level() {
    WORD_SEARCH_ASSERT(!levels_.empty());
    while (size_of(trail_) > levels_.back()) {
      const Loss& loss = trail_.back();
      *cells_.words(loss.position, loss.k) |= loss.cells;
      states_[loss.position].size += count(loss.cells);
      states_[loss.position].is_reserved = false;
      trail_.pop_back();
    }
    levels_.pop_back();
  }

 private:
  static constexpr int kStepsToStart = 2;

  struct State {
    int size = 0;
    int fixed_cell = 0;
    bool is_reserved = false;
    bool is_pending = true;
  };

  struct Loss {
    int position;
    int k;
    Bits cells;
  };

  static Bits only(unsigned bit) { return Bits{1} << (bit % kWordBits); }

  void fill(int i) {
    for (const int cell : grid_.cells_for(i)) {
      if (cell % 2 != colour_of(i)) continue;
      *cells_.words(i, cell / 2 / kWordBits) |= only(cell / 2);
      ++states_[i].size;
    }
    if (size(i) == 1) note_fixed(i);
  }

  void copy(int from, int to) {
    const Span span = cells_.span(from);
    for (int k = span.begin; k < span.end; ++k) *cells_.words(to, k) = *cells_.words(from, k);
    states_[to] = states_[from];
  }

  void take(int i, int k, Bits cells) {
    Bits& word = *cells_.words(i, k);
    const Bits lost = word & cells;
    if (lost == 0) return;
    word ^= lost;
    if (!levels_.empty()) trail_.push_back({i, k, lost});
    states_[i].size -= count(lost);
  }

  void make_pending(int i) {
    if (i < 0 || i == length_) return;
    states_[i].is_pending = true;
    first_pending_ = std::min(first_pending_, i);
    last_pending_ = std::max(last_pending_, i);
  }

  void note_fixed(int i) {
    states_[i].fixed_cell = 2 * cells_.first(i) + colour_of(i);
    make_pending(i);
  }

  bool note_reduction(int i) {
    ++reductions_;
    if (size(i) == 1) note_fixed(i);
    if (size(i) == 0) wiped_out_ = i;
    return size(i) > 0;
  }

  bool wake_both_sides(int i) {
    make_pending(i - 1);
    make_pending(i + 1);
    return note_reduction(i);
  }

  bool sweep_up() {
    const int first = first_pending_;
    first_pending_ = length_;
    for (int i = first; i <= last_pending_; ++i) {
      if (states_[i].is_pending && !apply_rules(i)) return false;
    }
    return true;
  }

  bool sweep_down() {
    const int last = last_pending_;
    last_pending_ = -1;
    for (int i = last; i >= first_pending_; --i) {
      if (states_[i].is_pending && !apply_rules(i)) return false;
    }
    return true;
  }

  bool apply_rules(int i) {
    if (length_ > 1 && !revise(i)) return false;
    states_[i].is_pending = false;
    if (size(i) == 1 && !states_[i].is_reserved) return reserve_cell_of(i);
    return size(i) > 0;
  }

  bool revise(int i) {
    const int before = i == 0 ? i + 1 : i - 1;
    const int after = i == length_ - 1 ? i - 1 : i + 1;
    const Neighbourhood& neighbourhood = neighbourhoods_[colour_of(before)];
    const Span span = cells_.span(i);
    steps_ += kStepsToStart + span.size();
    const int old_size = size(i);
    Bits lost_beside_before = 0;
    Bits lost_beside_after = 0;
    for (int k = span.begin; k < span.end; ++k) {
      const Bits cells = *cells_.words(i, k);
      const Neighbours of_before = neighbourhood.at(cells_.words(before, k));
      const Neighbours of_after = neighbourhood.at(cells_.words(after, k));
      Bits kept = of_before.of_any() & of_after.of_any();
      if (before != after) kept &= (of_before | of_after).of_two();
      const Bits lost = cells & ~kept;
      if (lost == 0) continue;
      lost_beside_before |= lost & of_before.of_any();
      lost_beside_after |= lost & of_after.of_any();
      take(i, k, lost);
    }
    if (size(i) == old_size) return true;
    if (lost_beside_before != 0) make_pending(before);
    if (lost_beside_after != 0) make_pending(after);
    return note_reduction(i);
  }

  bool reserve_cell_of(int i) {
    states_[i].is_reserved = true;
    const int bit = fixed_cell(i) / 2;
    const int k = bit / kWordBits;
    const Bits cell = only(bit);
    for (int other = i % 2; other < length_; other += 2) {
      const bool has_it = cells_.span(other).has(k) && (*cells_.words(other, k) & cell) != 0;
      if (has_it && other != i && !remove(other, bit)) return false;
    }
    return true;
  }

  const Grid& grid_;
  int length_;
  int colour_;
  Neighbourhood neighbourhoods_[2];
  BitMatrix cells_;
  std::vector<State> states_;
  int first_pending_ = 0;
  int last_pending_;
  std::vector<Loss> trail_;
  std::vector<int> levels_;
  Budget reductions_ = 0;
  Budget steps_ = 0;
  int wiped_out_ = 0;
};

}

namespace word_search::detail {

class Matching {
 public:
  explicit Matching(const Domains& domains)
      : domains_(domains),
        bits_(domains.length(), kNone),
        owners_(domains.grid().size),
        visited_(words_for(domains.grid())),
        taken_{visited_, visited_} {}

  int bit_of(int i) const { return bits_[i]; }

  int unmatched() const { return unmatched_; }

  bool match_all() {
    for (int i = 0; i < domains_.length(); ++i) {
      if (bits_[i] == kNone || domains_.cells().has(i, bits_[i])) continue;
      flip_bit(taken_[i % 2].data(), bits_[i]);
      bits_[i] = kNone;
    }
    for (int i = 0; i < domains_.length(); ++i) {
      if (bits_[i] != kNone) continue;
      for (Bits& word : visited_) word = 0;
      if (augment(i)) continue;
      unmatched_ = i;
      return false;
    }
    return true;
  }

 private:
  static constexpr int kNone = BitMatrix::kNone;

  int& owner_of(int i, int bit) { return owners_[2 * bit + domains_.colour_of(i)]; }

  bool augment(int i) {
    int bit = take_vacant_cell(i);
    if (bit == kNone) bit = displace_an_owner(i);
    if (bit == kNone) return false;
    owner_of(i, bit) = i;
    bits_[i] = bit;
    return true;
  }

  int take_vacant_cell(int i) {
    const int bit = domains_.cells().first_outside(i, taken_[i % 2].data());
    if (bit != kNone) flip_bit(taken_[i % 2].data(), bit);
    return bit;
  }

  int displace_an_owner(int i) {
    while (true) {
      const int bit = domains_.cells().first_outside(i, visited_.data());
      if (bit == kNone) return kNone;
      flip_bit(visited_.data(), bit);
      if (augment(owner_of(i, bit))) return bit;
    }
  }

  const Domains& domains_;
  std::vector<int> bits_;
  std::vector<int> owners_;
  std::vector<Bits> visited_;
  std::vector<Bits> taken_[2];
  int unmatched_ = 0;
};

}

namespace word_search::detail {

class Blocks {
 public:
  explicit Blocks(const Grid& grid) : offsets_(grid.around(0)), visits_(grid.size) {}

  template <class CanStep>
  void explore(int root, const CanStep& can_step) {
    component_.clear();
    pending_.clear();
    longest_ = 1;
    enter(root, kNone);
    int cell = root;
    while (true) {
      const int child = next_child(cell, can_step);
      if (child != kNone) {
        enter(child, cell);
        cell = child;
        continue;
      }
      if (cell == root) return;
      const Visit& visit = visits_[cell];
      Visit& parent = visits_[visit.parent];
      parent.low = std::min(parent.low, visit.low);
      const bool is_cut_off_by_parent = visit.low >= parent.order;
      if (is_cut_off_by_parent) close_block(visit.parent, cell);
      cell = visit.parent;
    }
  }

  bool has_explored(int cell) const { return visits_[cell].order != 0; }

  const Cells& component() const { return component_; }
  int longest_path() const { return longest_; }
  int most_steps_from_root() const { return visits_[component_[0]].beyond; }
  void forget_component() {
    for (const int cell : component_) visits_[cell].order = 0;
  }

 private:
  static constexpr int kNone = -1;

  struct Visit {
    int order = 0;
    int low = 0;
    int parent = 0;
    int tried = 0;
    int beyond = 0;
  };

  void enter(int cell, int parent) {
    component_.push_back(cell);
    pending_.push_back(cell);
    visits_[cell] = {size_of(component_), size_of(component_), parent};
  }

  template <class CanStep>
  int next_child(int cell, const CanStep& can_step) {
    Visit& visit = visits_[cell];
    while (visit.tried < kDirections) {
      const int next = cell + offsets_[visit.tried];
      ++visit.tried;
      if (!can_step(cell, next)) continue;
      if (!has_explored(next)) return next;
      visit.low = std::min(visit.low, visits_[next].order);
    }
    return kNone;
  }

  void close_block(int door, int first) {
    int cells[2] = {0, 0};
    ++cells[door % 2];
    int begin = size_of(pending_);
    do {
      --begin;
      ++cells[pending_[begin] % 2];
    } while (pending_[begin] != first);
    const auto across = [&](int from, int to) {
      if (from != to) return 2 * std::min(cells[0], cells[1]);
      return 2 * std::min(cells[from] - 1, cells[1 - from]) + 1;
    };
    int best[2] = {INT32_MIN, INT32_MIN};
    best[door % 2] = visits_[door].beyond;
    while (size_of(pending_) > begin) {
      const int colour = pending_.back() % 2;
      const int beyond = visits_[pending_.back()].beyond;
      pending_.pop_back();
      for (const int from : {0, 1}) {
        longest_ = std::max(longest_, best[from] + across(from, colour) + beyond);
      }
      best[colour] = std::max(best[colour], beyond);
      visits_[door].beyond = std::max(visits_[door].beyond, across(door % 2, colour) - 1 + beyond);
    }
  }

  std::array<int, kDirections> offsets_;
  std::vector<Visit> visits_;
  Cells component_;
  Cells pending_;
  int longest_ = 1;
};

}

namespace word_search::detail {

using SmallArea = std::array<Bits, 2>;

class TwoMatching {
 public:
  explicit TwoMatching(int stride) : offsets_{-1, -stride / 2 - 1, 0, stride / 2} {}

  bool can_have(int need, const SmallArea& free, const SmallArea& heads) {
    Links allowed;
    for (int d = 0; d < kDirections; ++d) {
      allowed[d] = (free[0] & to_even(free[1] | heads[1], d)) | (heads[0] & to_even(free[1], d));
      links_[d] &= allowed[d];
    }
    const SmallArea full = degrees().two;
    const SmallArea overloaded = {full[0] & heads[0], full[1] & heads[1]};
    for (int d = 0; d < kDirections; ++d) {
      links_[d] &= ~(overloaded[0] | to_even(overloaded[1], d));
      need -= count(links_[d]);
    }
    for (; need > 0; --need) {
      const auto [one, two] = degrees();
      const SmallArea spare = {(free[0] & ~two[0]) | (heads[0] & ~one[0]),
                               (free[1] & ~two[1]) | (heads[1] & ~one[1])};
      if (!augment(allowed, spare)) return false;
    }
    return true;
  }

 private:
  using Links = std::array<Bits, kDirections>;

  struct Degrees {
    SmallArea one;
    SmallArea two;
  };

  Bits to_odd(Bits even, int d) const { return rotated(even, offsets_[d]); }
  Bits to_even(Bits odd, int d) const { return rotated(odd, -offsets_[d]); }

  Degrees degrees() const {
    Degrees degrees = {};
    for (int d = 0; d < kDirections; ++d) {
      const Bits odd = to_odd(links_[d], d);
      degrees.two[0] |= degrees.one[0] & links_[d];
      degrees.one[0] |= links_[d];
      degrees.two[1] |= degrees.one[1] & odd;
      degrees.one[1] |= odd;
    }
    return degrees;
  }

  bool augment(const Links& allowed, const SmallArea& spare) {
    SmallArea layers[kWordBits];
    Bits even = spare[0];
    Bits seen = 0;
    for (int depth = 0; even != 0; ++depth) {
      seen |= even;
      Bits odd = 0;
      for (int d = 0; d < kDirections; ++d) odd |= to_odd(even & allowed[d] & ~links_[d], d);
      layers[depth] = {even, odd};
      if ((odd & spare[1]) != 0) {
        flip_path(allowed, layers, depth, lowest(odd & spare[1]));
        return true;
      }
      even = 0;
      for (int d = 0; d < kDirections; ++d) even |= to_even(odd, d) & links_[d] & ~seen;
    }
    return false;
  }

  void flip_path(const Links& allowed, const SmallArea* layers, int depth, Bits odd) {
    while (true) {
      int d = 0;
      while ((to_even(odd, d) & layers[depth][0] & allowed[d] & ~links_[d]) == 0) ++d;
      const Bits even = to_even(odd, d);
      links_[d] |= even;
      if (depth == 0) return;
      --depth;
      d = 0;
      while ((to_odd(even & links_[d], d) & layers[depth][1]) == 0) ++d;
      links_[d] ^= even;
      odd = to_odd(even, d);
    }
  }

  std::array<int, kDirections> offsets_;
  Links links_ = {};
};

}

namespace word_search::detail {

struct SmallDomains {
  int colour_of(int i) const { return (i + first_colour) & 1; }

  int first_colour;
  std::vector<Bits> cells;
};

class MemoSearch {
 public:
  static bool takes(const Grid& grid) { return grid.size - grid.stride <= 2 * kWordBits; }

  MemoSearch(Grid& grid, SmallDomains domains)
      : grid_(grid), domains_(std::move(domains)), reach_(grid.length), blocks_(grid) {}

  Answer run(Budget budget) {
    budget_ = budget;
    const int anchor = most_constrained();
    const Arms arms = {{{anchor, 0, -1}, {anchor, grid_.length - 1, 1}}};
    const SmallArea everywhere = {~Bits{0}, ~Bits{0}};
    if (place(anchor, domains_.cells[anchor], arms, everywhere, TwoMatching(grid_.stride))) {
      return kYes;
    }
    return budget_ < 0 ? kUnknown : kNo;
  }

 private:
  struct Arm {
    bool is_growing() const { return head != end; }
    int letters_left() const { return (end - head) * step; }

    int head;
    int end;
    int step;
  };
  using Arms = std::array<Arm, 2>;

  struct Failure {
    Bits hash() const { return scrambled(scrambled(scrambled(heads) ^ usable[0]) ^ usable[1]); }
    bool is_same_state(const Failure& other) const {
      return heads == other.heads && usable[0] == other.usable[0] && usable[1] == other.usable[1];
    }

    SmallArea usable = {};
    Bits heads = 0;
  };

  int colour_of(int i) const { return domains_.colour_of(i); }
  Bits cell_of(int i) const { return Bits{1} << (grid_.path[i] / 2); }
  Neighbours neighbours(Bits cells, int colour) const {
    return neighbours_of(cells, colour, grid_.stride);
  }

  int most_constrained() const {
    const auto rank = [&](int i) {
      return std::pair(count(domains_.cells[i]), std::min(i, grid_.length - 1 - i));
    };
    int best = 0;
    for (int i = 1; i < grid_.length; ++i) {
      if (rank(i) < rank(best)) best = i;
    }
    return best;
  }

  bool place(int i, Bits options, const Arms& arms, const SmallArea& free,
             const TwoMatching& matching) {
    for (; options != 0 && budget_ >= 0; options ^= lowest(options)) {
      grid_.path[i] = 2 * lowest_index(options) + colour_of(i);
      SmallArea rest = free;
      rest[colour_of(i)] ^= lowest(options);
      if (finish(arms, rest, matching)) return true;
    }
    return false;
  }

  bool finish(const Arms& arms, SmallArea free, TwoMatching matching) {
    if (!arms[0].is_growing() && !arms[1].is_growing()) return true;
    --budget_;
    if (!walk_out(arms[0], free) || !walk_out(arms[1], free)) return false;
    SmallArea areas[2] = {};
    if (!walk_back(arms[0], areas[0]) || !walk_back(arms[1], areas[1])) return false;
    const SmallArea usable = {areas[0][0] | areas[1][0], areas[0][1] | areas[1][1]};
    const Failure state = state_of(arms, usable);
    if (failures_.find(state) != nullptr || !has_room(arms, usable, matching)) return false;

    Arms next = arms;
    Arm& arm = steps_to_goal(next[0]) < steps_to_goal(next[1]) ? next[0] : next[1];
    arm.head += arm.step;
    const bool is_forced = !has_several(reach_[arm.head]);
    if (is_forced || (has_long_chain(arms[0], areas[0]) && has_long_chain(arms[1], areas[1]))) {
      if (place(arm.head, reach_[arm.head], next, usable, matching)) return true;
    }
    if (budget_ >= 0) failures_.store(state);
    return false;
  }

  int steps_to_goal(const Arm& arm) const {
    if (!arm.is_growing()) return grid_.length;
    int i = arm.head + arm.step;
    while (i != arm.end && has_several(reach_[i])) i += arm.step;
    return (i - arm.head) * arm.step;
  }

  bool walk_out(const Arm& arm, SmallArea& free) {
    Bits reach = cell_of(arm.head);
    reach_[arm.head] = reach;
    for (int i = arm.head; i != arm.end;) {
      reach = neighbours(reach, colour_of(i)).of_any();
      i += arm.step;
      reach &= domains_.cells[i] & free[colour_of(i)];
      if (reach == 0) return false;
      if (!has_several(reach)) free[colour_of(i)] ^= reach;
      reach_[i] = reach;
    }
    return true;
  }

  bool walk_back(const Arm& arm, SmallArea& usable) {
    if (!arm.is_growing()) return true;
    usable[colour_of(arm.end)] |= reach_[arm.end];
    for (int i = arm.end - arm.step; i != arm.head; i -= arm.step) {
      const int other_colour = 1 - colour_of(i);
      reach_[i] &= neighbours(reach_[i + arm.step], other_colour).of_any() &
                   neighbours(reach_[i - 1] | reach_[i + 1], other_colour).of_two();
      if (reach_[i] == 0) return false;
      usable[colour_of(i)] |= reach_[i];
    }
    return true;
  }

  Failure state_of(const Arms& arms, const SmallArea& usable) const {
    Bits heads = 0;
    for (const Arm& arm : arms) {
      heads = heads * kByteValues + arm.head;
      heads = heads * kByteValues + (arm.is_growing() ? grid_.path[arm.head] : 0);
    }
    return {usable, heads};
  }

  bool has_room(Arms arms, SmallArea cells, TwoMatching& matching) const {
    SmallArea heads = {};
    for (const Arm& arm : arms) {
      if (arm.is_growing()) heads[colour_of(arm.head)] |= cell_of(arm.head);
    }
    const bool is_one_cell = arms[0].head == arms[1].head;
    while (has_enough_of_each_colour(arms, cells)) {
      const SmallArea dead_ends = {cells[0] & ~neighbours(cells[1] | heads[1], 1).of_two(),
                                   cells[1] & ~neighbours(cells[0] | heads[0], 0).of_two()};
      if ((dead_ends[0] | dead_ends[1]) == 0) {
        const int links = arms[0].letters_left() + arms[1].letters_left();
        return is_one_cell || matching.can_have(links, cells, heads);
      }
      for (Arm& arm : arms) {
        const bool may_end_there = (dead_ends[colour_of(arm.end)] & reach_[arm.end]) != 0;
        if (arm.is_growing() && may_end_there) arm.end -= arm.step;
      }
      cells = {cells[0] ^ dead_ends[0], cells[1] ^ dead_ends[1]};
    }
    return false;
  }

  bool has_long_chain(const Arm& arm, SmallArea cells) {
    if (!arm.is_growing()) return true;
    cells[colour_of(arm.head)] |= cell_of(arm.head);
    const auto can_step = [&](int /*from*/, unsigned to) {
      return to / 2 < kWordBits && (cells[to % 2] >> (to / 2) & 1) != 0;
    };
    blocks_.explore(grid_.path[arm.head], can_step);
    const int most_steps = blocks_.most_steps_from_root();
    blocks_.forget_component();
    return most_steps >= arm.letters_left();
  }

  bool has_enough_of_each_colour(const Arms& arms, const SmallArea& cells) const {
    int needed[2] = {0, 0};
    for (const Arm& arm : arms) {
      needed[colour_of(arm.head)] += arm.letters_left() / 2;
      needed[1 - colour_of(arm.head)] += (arm.letters_left() + 1) / 2;
    }
    return count(cells[0]) >= needed[0] && count(cells[1]) >= needed[1];
  }

  Grid& grid_;
  SmallDomains domains_;
  std::vector<Bits> reach_;
  Blocks blocks_;
  TranspositionTable<Failure> failures_;
  Budget budget_ = 0;
};

}

namespace word_search::detail {

class CaseSplit {
 public:
  static bool takes(const Grid& grid) { return MemoSearch::takes(grid) && FrontierDp::takes(grid); }

  explicit CaseSplit(Grid& grid) : grid_(grid), common_letter_(commonest(grid.word)) {
    for (const int colour : {0, 1}) {
      Domains domains(grid, colour);
      split(domains, kMaxCases);
    }
  }

  Answer run(Budget budget) {
    credit_ += budget;
    while (!cases_.empty()) {
      if (credit_ < slice_) return kUnknown;
      credit_ -= slice_;
      const Answer answer = work_on(cases_.back());
      if (answer == kYes) return kYes;
      slice_ *= 2;
      if (answer == kNo) close_case();
    }
    return kNo;
  }

 private:
  static constexpr int kNone = -1;
  static constexpr int kMaxCases = 128;
  static constexpr Budget kFirstSlice = 128;
  static constexpr Budget kFrontiersAStep = 8;

  static Byte commonest(const Word& word) {
    std::array<int, kByteValues> uses = {};
    for (const Byte letter : word) ++uses[letter];
    return static_cast<Byte>(std::max_element(uses.begin(), uses.end()) - uses.begin());
  }

  int position_to_split(const Domains& domains) const {
    int best = kNone;
    for (int i = 0; i < grid_.length; ++i) {
      if (grid_.word[i] == common_letter_ || !domains.is_open(i)) continue;
      if (best == kNone || domains.size(i) < domains.size(best)) best = i;
    }
    return best;
  }

  void split(Domains& domains, int max_cases) {
    if (!domains.propagate() || !Matching(domains).match_all()) return;
    const int i = position_to_split(domains);
    if (i == kNone || domains.size(i) > max_cases) {
      add_case(domains);
      return;
    }
    const int max_for_each = max_cases / domains.size(i);
    for (Bits cells = *domains.cells().words(i, 0); cells != 0; cells ^= lowest(cells)) {
      domains.push_level();
      domains.fix(i, lowest_index(cells));
      split(domains, max_for_each);
      domains.pop_level();
    }
  }

  void add_case(const Domains& domains) {
    SmallDomains added = {domains.colour_of(0), std::vector<Bits>(grid_.length)};
    for (int i = 0; i < grid_.length; ++i) added.cells[i] = *domains.cells().words(i, 0);
    cases_.push_back(std::move(added));
  }

  Answer work_on(const SmallDomains& domains) {
    if (!search_) search_.emplace(grid_, domains);
    const Answer answer = search_->run(slice_);
    if (answer != kUnknown) return answer;
    if (!dp_) dp_.emplace(grid_, links_in(domains), FrontierDp::kDownwards);
    return dp_->run(kFrontiersAStep * slice_);
  }

  void close_case() {
    cases_.pop_back();
    search_.reset();
    dp_.reset();
    slice_ = kFirstSlice;
  }

  int sides_towards(const SmallDomains& domains, int cell, int i) const {
    int sides = 0;
    for (int direction = 0; direction < kDirections; ++direction) {
      const int bit = grid_.around(cell)[direction] / 2;
      if (bit < kWordBits && has_bit(&domains.cells[i], bit)) sides |= side_of(direction);
    }
    return sides;
  }

  std::vector<LinkPatterns> links_in(const SmallDomains& domains) const {
    std::vector<LinkPatterns> links(grid_.size, kUnlinked);
    for (int i = 0; i < grid_.length; ++i) {
      for (Bits cells = domains.cells[i]; cells != 0; cells ^= lowest(cells)) {
        const int cell = 2 * lowest_index(cells) + domains.colour_of(i);
        if (!has_several(domains.cells[i])) links[cell] &= ~kUnlinked;
        if (i == 0) {
          links[cell] |= end_patterns(sides_towards(domains, cell, i + 1));
        } else if (i == grid_.length - 1) {
          links[cell] |= end_patterns(sides_towards(domains, cell, i - 1));
        } else {
          links[cell] |= through_patterns(sides_towards(domains, cell, i - 1),
                                          sides_towards(domains, cell, i + 1));
        }
      }
    }
    return links;
  }

  Grid& grid_;
  Byte common_letter_;
  std::vector<SmallDomains> cases_;
  std::optional<MemoSearch> search_;
  std::optional<FrontierDp> dp_;
  Budget slice_ = kFirstSlice;
  Budget credit_ = 0;
};

}

#include <bitset>

namespace word_search::detail {

class Tally {
 public:
  void add(Byte letter, std::size_t place) { ++counts_[place % 2][letter]; }

  template <class Letters>
  void add_row(const Letters& row, std::size_t place) {
    for (std::size_t i = 0; i < row.size(); ++i) add(row[i], place + i);
  }

  Budget total(int letter) const { return Budget{counts_[0][letter]} + counts_[1][letter]; }

  bool is_mixed() const {
    Budget all = 0;
    Budget most = 0;
    for (int letter = 0; letter < kByteValues; ++letter) {
      all += total(letter);
      most = std::max(most, total(letter));
    }
    return 5 * most <= 2 * all;
  }

  bool covers(const Tally& word) const {
    int lacking[2] = {0, 0};
    for (int letter = 0; letter < kByteValues; ++letter) {
      for (const int colour : {0, 1}) {
        lacking[0] += counts_[colour][letter] < word.counts_[colour][letter];
        lacking[1] += counts_[1 - colour][letter] < word.counts_[colour][letter];
      }
    }
    return lacking[0] == 0 || lacking[1] == 0;
  }

 private:
  std::array<std::array<unsigned, kByteValues>, 2> counts_ = {};
};

}

namespace word_search::detail {

class LetterPairs {
 public:
  explicit LetterPairs(const Word& word) {
    for (int i = 1; i < size_of(word); ++i) pairs_[word[i - 1] * kLetters + word[i]] = true;
  }
  bool has(Letter a, Letter b) const {
    return pairs_[a * kLetters + b] || pairs_[b * kLetters + a];
  }

 private:
  std::bitset<kLetters * kLetters> pairs_;
};

inline bool empty_poor_components(Grid& grid) {
  Tally needed;
  needed.add_row(grid.word, 0);
  const auto has_the_letters = [&](const Cells& component) {
    Tally cells;
    for (const int cell : component) cells.add(grid.letters[cell], cell);
    return cells.covers(needed);
  };
  const LetterPairs pairs(grid.word);
  const auto can_step = [&](int from, int to) {
    return pairs.has(grid.letters[from], grid.letters[to]);
  };
  Blocks blocks(grid);
  bool is_any_left = false;
  for (int root = 0; root < grid.size; ++root) {
    if (grid.letters[root] == kEmpty || blocks.has_explored(root)) continue;
    blocks.explore(root, can_step);
    if (blocks.longest_path() >= grid.length && has_the_letters(blocks.component())) {
      is_any_left = true;
    } else {
      for (const int cell : blocks.component()) grid.letters[cell] = kEmpty;
    }
  }
  return is_any_left;
}

}

namespace word_search::detail {

class Planarity {
 public:
  static bool takes(const Grid& grid) { return grid.size <= kMaxCells; }

  explicit Planarity(Domains& domains) : domains_(domains), words_(words_for(domains.grid())) {
    WORD_SEARCH_ASSERT(takes(domains.grid()));
    for (int i = 0; i < domains.length(); ++i) {
      if (domains.is_open(i - 1) || domains.is_open(i) || domains.is_open(i + 1))
        add_cells(open_, i);
    }
  }

  bool propagate() {
    const Budget before = domains_.reductions();
    for (int i = 0; i < domains_.length() && domains_.reductions() == before; ++i) {
      const bool starts_a_stretch = !domains_.is_open(i) && domains_.is_open(i + 1);
      if (starts_a_stretch && !separate_from(i)) return false;
    }
    return true;
  }

 private:
  static constexpr int kMaxCells = 1024;

  class Area {
   public:
    Bits* of(int colour) { return &words_[colour][kMargin]; }
    const Bits* of(int colour) const { return &words_[colour][kMargin]; }
    bool has(unsigned cell) const { return has_bit(of(cell % 2), cell / 2); }
    void add(unsigned cell) { set_bit(of(cell % 2), cell / 2); }

   private:
    static constexpr int kMargin = 1;
    Bits words_[2][kMargin + kMaxCells / 2 / kWordBits + kMargin] = {};
  };

  void add_cells(Area& area, int i) const {
    Bits* words = area.of(domains_.colour_of(i));
    const Span span = domains_.cells().span(i);
    for (int k = span.begin; k < span.end; ++k) words[k] |= *domains_.cells().words(i, k);
  }

  Area without(Area area, const Area& other) const {
    for (const int colour : {0, 1}) {
      for (int k = 0; k < words_; ++k) area.of(colour)[k] &= ~other.of(colour)[k];
    }
    return area;
  }

  bool is_fixed_in(const Area& area, int i) const {
    return domains_.size(i) == 1 && area.has(domains_.fixed_cell(i));
  }

  Area along_wall(int at, int goal) const {
    constexpr unsigned kTurnLeft = kDirections - 1;
    const std::array<int, kDirections> offsets = domains_.grid().around(0);
    Area met;
    unsigned direction = 0;
    while (direction < kDirections && open_.has(at + offsets[direction])) ++direction;
    do {
      while (!open_.has(at + offsets[direction % kDirections])) ++direction;
      at += offsets[direction % kDirections];
      met.add(at);
      direction += kTurnLeft;
    } while (at != goal);
    return met;
  }

  Area flooded(Area side, const Area& band) const {
    Area sources = without(side, band);
    Bits grown = 0;
    do {
      grown = 0;
      for (const int colour : {1, 0}) {
        const Neighbourhood neighbourhood(1 - colour, domains_.grid().stride);
        for (int k = 0; k < words_; ++k) {
          const Neighbours beside = neighbourhood.at(sources.of(1 - colour) + k);
          const Bits more = beside.of_any() & open_.of(colour)[k] & ~side.of(colour)[k];
          side.of(colour)[k] |= more;
          sources.of(colour)[k] |= more & ~band.of(colour)[k];
          grown |= more;
        }
      }
    } while (grown != 0);
    return side;
  }

  bool separate_from(int first) {
    const int start = domains_.fixed_cell(first);
    const Area wall = along_wall(start, start);
    int last = first + 1;
    while (last < domains_.length() && !is_fixed_in(wall, last)) ++last;
    if (last == domains_.length()) return true;
    const bool arrives_through_wall =
        !domains_.is_open(last - 1) && !open_.has(domains_.fixed_cell(last - 1));
    if (arrives_through_wall) return true;

    Area band;
    for (int i = first; i <= last; ++i) add_cells(band, i);
    const Area arc = along_wall(start, domains_.fixed_cell(last));
    const Area near_side = flooded(arc, band);
    const Area far_side = flooded(without(wall, arc), band);

    const Area* lost = nullptr;
    for (int step = 1 - domains_.length(); step < domains_.length(); ++step) {
      const int i = step < 0 ? -step : step;
      if (i == first || i == last) {
        lost = nullptr;
      } else if (is_fixed_in(wall, i)) {
        lost = is_fixed_in(arc, i) ? &far_side : &near_side;
      }
      if (lost != nullptr && !domains_.remove_all(i, lost->of(domains_.colour_of(i)))) return false;
    }
    return true;
  }

  Domains& domains_;
  int words_;
  Area open_;
};

}

namespace word_search::detail {

struct Decision {
  int position;
  int bit;
};

struct Rating {
  double impact;
  Budget failed_at;
};

class ConstraintSearch {
 public:
  ConstraintSearch(Grid& grid, int colour)
      : grid_(grid), domains_(grid, colour), matching_(domains_), ratings_(grid.length, kUnrated) {}

  Answer run(Budget budget) {
    while (!decisions_.empty()) undo_decision();
    limit_ = domains_.steps() + budget;
    bool fits = propagate();
    while (fits || !decisions_.empty()) {
      if (!fits) {
        fits = rule_out_last_decision();
        continue;
      }
      if (is_out_of_budget() || domains_.trail_bytes() > kMaxTrailBytes) return kUnknown;
      const int i = most_urgent();
      if (i == kNone) {
        for (int k = 0; k < grid_.length; ++k) grid_.path[k] = domains_.fixed_cell(k);
        return kYes;
      }
      fits = decide(i);
    }
    return kNo;
  }

 private:
  static constexpr int kNone = -1;
  static constexpr int kMaxTrailBytes = 1 << 26;

  static constexpr Budget kFullImpact = 200;
  static constexpr double kMemory = 10;
  static constexpr Budget kMinAge = 3;
  static constexpr Rating kUnrated = {kFullImpact / 2.0, 0};

  static constexpr Budget kPlanarityPatience = 24;
  static constexpr Budget kPlanarityInterval = 8;

  bool is_out_of_budget() const { return domains_.steps() > limit_; }

  void note_failure(int i) {
    ++failures_;
    ratings_[i].failed_at = failures_;
  }

  bool propagate() {
    while (domains_.propagate(limit_)) {
      if (is_out_of_budget()) return true;
      limit_ -= grid_.length;
      if (!matching_.match_all()) {
        note_failure(matching_.unmatched());
        return false;
      }
      const Budget before = domains_.reductions();
      if (Planarity::takes(grid_) && !apply_planarity()) break;
      if (domains_.reductions() == before) return true;
    }
    note_failure(domains_.wiped_out());
    return false;
  }

  bool apply_planarity() {
    ++idle_turns_;
    const bool is_due = idle_turns_ <= kPlanarityPatience || idle_turns_ % kPlanarityInterval == 0;
    if (!is_due) return true;
    limit_ -= grid_.size;
    const bool fits = Planarity(domains_).propagate();
    if (!fits) idle_turns_ = 0;
    return fits;
  }

  int most_urgent() const {
    int best = kNone;
    double best_urgency = 0;
    for (int i = 0; i < grid_.length; ++i) {
      if (domains_.size(i) <= 1) continue;
      const auto [impact, failed_at] = ratings_[i];
      const double gain = impact * impact * impact * impact;
      const double cells = domains_.size(i);
      const double age = static_cast<double>(failures_ - failed_at + kMinAge);
      const double urgency = gain * gain / (cells * cells * age);
      if (urgency < best_urgency) continue;
      best = i;
      best_urgency = urgency;
    }
    return best;
  }

  bool decide(int i) {
    const Budget before = domains_.reductions();
    decisions_.push_back({i, matching_.bit_of(i)});
    domains_.push_level();
    const bool fits = domains_.fix(i, matching_.bit_of(i)) && propagate();
    const Budget impact =
        fits ? std::min(domains_.reductions() - before, kFullImpact) : kFullImpact;
    ratings_[i].impact += (static_cast<double>(impact) - ratings_[i].impact) / kMemory;
    return fits;
  }

  bool rule_out_last_decision() {
    const Decision wrong = undo_decision();
    note_failure(wrong.position);
    return domains_.remove(wrong.position, wrong.bit) && propagate();
  }

  Decision undo_decision() {
    const Decision last = decisions_.back();
    decisions_.pop_back();
    domains_.pop_level();
    return last;
  }

  Grid& grid_;
  Domains domains_;
  Matching matching_;
  std::vector<Rating> ratings_;
  std::vector<Decision> decisions_;
  Budget limit_ = 0;
  Budget failures_ = 0;
  Budget idle_turns_ = 0;
};

class BothColours {
 public:
  explicit BothColours(Grid& grid) : grid_(grid), words_(BitMatrix::words_needed(grid)) {}

  Answer run(Budget budget) {
    if (budget < 2 * words_ || words_ > kMaxWords) return kUnknown;
    for (int colour = 0; colour < 2; ++colour) {
      if (answers_[colour] == kNo) continue;
      if (!searches_[colour]) searches_[colour].emplace(grid_, colour);
      const bool is_alone = answers_[1 - colour] == kNo;
      answers_[colour] = searches_[colour]->run(is_alone ? 2 * budget : budget);
      if (answers_[colour] == kYes) return kYes;
    }
    return std::max(answers_[0], answers_[1]);
  }

 private:
  static constexpr Budget kMaxWords = 1 << 23;

  Grid& grid_;
  Budget words_;
  std::optional<ConstraintSearch> searches_[2];
  Answer answers_[2] = {kUnknown, kUnknown};
};

}

namespace word_search::detail {

class PlainSearch {
 public:
  enum Order { kDownUpRightLeft, kRightLeftDownUp };

  PlainSearch(Grid& grid, bool is_backwards, Order order)
      : grid_(grid), word_(grid.word), free_(grid.letters) {
    if (is_backwards) std::reverse(word_.begin(), word_.end());
    const int first = order == kDownUpRightLeft ? grid.row_step : grid.col_step;
    const int second = order == kDownUpRightLeft ? grid.col_step : grid.row_step;
    offsets_ = {first, -first, second, -second};
  }

  Answer run(Budget budget) {
    for (; budget > 0; --budget) {
      const int cell = next_cell();
      if (cell == kNone) return kNo;
      path_[depth_] = cell;
      tried_[depth_] = 0;
      free_[cell] = kEmpty;
      ++depth_;
      if (depth_ == grid_.length) return grid_.take_path(path_);
    }
    return kUnknown;
  }

 private:
  static constexpr int kNone = -1;

  int next_start() {
    for (; row_ < grid_.rows; ++row_) {
      while (col_ < grid_.cols) {
        const int cell = grid_.cell_at(row_, col_);
        ++col_;
        if (free_[cell] == word_[0]) return cell;
      }
      col_ = 0;
    }
    return kNone;
  }

  int next_neighbour() {
    const int last = depth_ - 1;
    const int cell = path_[last];
    const Letter letter = word_[depth_];
    for (int k = tried_[last]; k < kDirections; ++k) {
      if (free_[cell + offsets_[k]] != letter) continue;
      tried_[last] = k + 1;
      return cell + offsets_[k];
    }
    return kNone;
  }

  int next_cell() {
    while (depth_ > 0) {
      const int cell = next_neighbour();
      if (cell != kNone) return cell;
      step_back();
    }
    return next_start();
  }

  void step_back() {
    --depth_;
    free_[path_[depth_]] = word_[depth_];
  }

  Grid& grid_;
  Word word_;
  std::vector<Letter> free_;
  std::array<int, kDirections> offsets_ = {};
  Cells path_ = Cells(grid_.length);
  std::vector<Byte> tried_ = std::vector<Byte>(grid_.length);
  int depth_ = 0;
  int row_ = 0;
  int col_ = 0;
};

}

namespace word_search::detail {

class Reachability {
 public:
  static Budget budget_for(const Grid& grid) {
    return std::min(kVisitsACell * grid.size, kMaxVisits);
  }

  Reachability(Grid& grid, Budget budget) : grid_(grid), budget_(budget), came_from_(grid.size) {}

  Cells go_forwards() {
    heads_ = grid_.cells_for(0);
    sides_ = std::vector<int>(heads_.size(), kAllSides);
    for (int i = 1; i < grid_.length && budget_ >= 0; ++i) advance(grid_.word[i]);
    return budget_ >= 0 ? heads_ : grid_.cells_for(grid_.length - 1);
  }

  void go_back() {
    sides_ = std::vector<int>(heads_.size(), kAllSides);
    std::vector<Cells> reached(grid_.length);
    for (int i = grid_.length - 1; i >= 0 && budget_ >= 0; --i) {
      reached[i] = heads_;
      if (i > 0) advance(grid_.word[i - 1]);
    }
    if (budget_ >= 0) grid_.reached.swap(reached);
  }

 private:
  static constexpr Budget kVisitsACell = 16;
  static constexpr Budget kMaxVisits = 1 << 24;

  void advance(Letter letter) {
    budget_ -= size_of(heads_);
    found_.resize(kDirections * heads_.size());
    int count = 0;
    for (int k = 0; k < size_of(heads_); ++k) {
      const std::array<int, kDirections> around = grid_.around(heads_[k]);
      const int sides = sides_[k];
#pragma GCC unroll 4
      for (int direction = 0; direction < kDirections; ++direction) {
        const int next = around[direction];
        const int is_not_back = sides != side_of(direction);
        const int fits = (grid_.letters[next] == letter) & is_not_back;
        found_[count] = next;
        count += fits & (came_from_[next] == 0);
        came_from_[next] |= fits << opposite(direction);
      }
    }
    heads_.swap(found_);
    heads_.resize(count);
    sides_.resize(count);
    for (int k = 0; k < count; ++k) sides_[k] = std::exchange(came_from_[heads_[k]], 0);
  }

  Grid& grid_;
  Budget budget_;
  Cells heads_;
  Cells found_;
  std::vector<int> sides_;
  std::vector<int> came_from_;
};

}

namespace word_search::detail {

class WarnsdorffSearch {
 public:
  static constexpr int kStyles = 5;
  static constexpr int kUnordered = -1;

  WarnsdorffSearch(Grid& grid, int style, Budget patience, Budget budget)
      : grid_(grid), style_(style), patience_(patience), budget_(budget), free_(grid.letters) {}

  Answer run(int anchor, Cells starts) {
    anchor_ = anchor;
    deepest_ = 0;
    int skipped = 0;
    std::partition(starts.begin(), starts.end(),
                   [&](int cell) { return blocked_sides(cell) >= 2; });
    for (const int start : starts) {
      if (free_[start] == kEmpty) continue;
      const Answer answer = run_from(start);
      if (answer == kYes) return answer;
      if (answer == kUnknown) ++skipped;
      if (skipped == kMaxSkipped || budget_ < 0) return kUnknown;
    }
    return skipped == 0 ? kNo : kUnknown;
  }

  Answer run_from_end(int end) {
    const Answer answer = run(end, grid_.cells_for(end));
    if (answer != kUnknown) return answer;
    return run(stuck_at(), grid_.cells_for(stuck_at()));
  }

  int stuck_at() const { return position(deepest_); }

 private:
  static constexpr int kMaxSkipped = 4;

  struct Step {
    int depth;
    int cell;
  };

  int position(int depth) const {
    const int arm = std::min(anchor_, grid_.length - 1 - anchor_);
    if (depth > 2 * arm) return arm == anchor_ ? depth : grid_.length - 1 - depth;
    return depth % 2 == 1 ? anchor_ + (depth + 1) / 2 : anchor_ - depth / 2;
  }

  int blocked_sides(int cell) const {
    int blocked = 0;
    for (const int next : grid_.around(cell)) blocked += free_[next] == kEmpty;
    return blocked;
  }

  std::int64_t tie_break(int cell) const {
    const std::int64_t y = cell / grid_.stride - grid_.path[anchor_] / grid_.stride;
    const std::int64_t x = cell % grid_.stride - grid_.path[anchor_] % grid_.stride;
    const std::int64_t by_style[kStyles] = {y * y + x * x, -y, -x, y, x};
    return by_style[style_];
  }

  bool is_better(int cell, int other) const {
    const int lead = blocked_sides(cell) - blocked_sides(other);
    return lead != 0 ? lead > 0 : tie_break(cell) > tie_break(other);
  }

  void add_steps() {
    const int i = position(depth_);
    const int first = size_of(todo_);
    for (const int next : grid_.around(grid_.path[i < anchor_ ? i + 1 : i - 1])) {
      if (free_[next] == grid_.word[i]) todo_.push_back({depth_, next});
    }
    for (int k = first + 1; style_ != kUnordered && k < size_of(todo_); ++k) {
      if (is_better(todo_[k - 1].cell, todo_[k].cell)) std::swap(todo_[k - 1], todo_[k]);
    }
  }

  void retreat_to(int depth) {
    while (depth_ > depth) {
      --depth_;
      ++idle_steps_;
      --budget_;
      const int cell = grid_.path[position(depth_)];
      free_[cell] = grid_.letters[cell];
    }
  }

  Answer run_from(int start) {
    idle_steps_ = 0;
    todo_.clear();
    todo_.push_back({0, start});
    while (!todo_.empty() && idle_steps_ <= patience_ && budget_ >= 0) {
      const Step step = todo_.back();
      todo_.pop_back();
      retreat_to(step.depth);
      grid_.path[position(depth_)] = step.cell;
      free_[step.cell] = kEmpty;
      ++depth_;
      if (depth_ == grid_.length) return kYes;
      if (depth_ > deepest_) idle_steps_ = 0;
      deepest_ = std::max(deepest_, depth_);
      add_steps();
    }
    retreat_to(0);
    return todo_.empty() ? kNo : kUnknown;
  }

  Grid& grid_;
  int style_;
  Budget patience_;
  Budget budget_;
  std::vector<Letter> free_;
  std::vector<Step> todo_;
  int anchor_ = 0;
  int depth_ = 0;
  int deepest_ = 0;
  Budget idle_steps_ = 0;
};

}

namespace word_search::detail {

class Opening {
 public:
  Opening(Grid& grid, PlainSearch& plain) : grid_(grid), plain_(plain) {}

  Answer run(bool is_mixed) {
    Answer answer = plain_.run(kLeastSteps + grid_.length + grid_.size / kCellsASpareStep);
    if (answer != kUnknown) return answer;
    const bool uses_reachability = is_mixed && grid_.length <= kMaxLayers;
    answer = uses_reachability ? search_reachable_cells() : search_from_front(kPatience);
    if (answer != kUnknown) return answer;
    return plain_.run(grid_.size);
  }

 private:
  static constexpr Budget kLeastSteps = 1024;
  static constexpr int kCellsASpareStep = 8;
  static constexpr int kMaxLayers = 1 << 13;

  static constexpr Budget kPatience = 32;
  static constexpr int kStyle = 0;

  WarnsdorffSearch warnsdorff(int style, Budget patience) {
    return {grid_, style, patience, kLeastSteps + grid_.size};
  }

  Answer search_from_front(Budget patience) { return warnsdorff(kStyle, patience).run_from_end(0); }

  Answer search_reachable_cells() {
    const Budget patience = kPatience * grid_.length;
    Reachability reachability(grid_, Reachability::budget_for(grid_));
    const Cells ends = reachability.go_forwards();
    Answer answer = warnsdorff(WarnsdorffSearch::kUnordered, patience).run(grid_.length - 1, ends);
    if (answer == kUnknown) answer = plain_.run(grid_.size);
    if (answer != kUnknown) return answer;
    reachability.go_back();
    return search_from_front(patience);
  }

  Grid& grid_;
  PlainSearch& plain_;
};

}

#include <climits>

namespace word_search::detail {

struct Shares {
  Budget plain;
  Budget warnsdorff;
  Budget sideways;
  Budget constraint;
  Budget frontier;
  Budget beam;
  Budget cases;
};

constexpr int kUpTo10x10 = 140;
constexpr int kUpTo14x14 = 256;
constexpr int kUpTo30x30 = 1024;
constexpr int kUpTo62x62 = 4096;
constexpr int kAnySize = INT_MAX;

enum Kind { kMaze, kAnyKind };

struct ScheduleRow {
  int max_size;
  Kind kind;
  int first_round;
  Shares shares;
};

inline constexpr ScheduleRow kSchedule[] = {
    {kUpTo14x14, kMaze,    0,    {   32,          0,        0,         16,       64,    2,     0}},
    {kUpTo10x10, kAnyKind, 2,    {  128,          0,        0,         80,        2,    1,    12}},
    {kUpTo14x14, kAnyKind, 2,    {   48,          0,        0,        176,        4,    2,     0}},
    {kUpTo14x14, kAnyKind, 0,    {   28,          0,        0,         96,        0,    0,     0}},
    {kUpTo30x30, kMaze,    0,    {   24,          0,        0,          4,       64,   20,     0}},
    {kUpTo30x30, kAnyKind, 0,    {   48,          0,        0,         32,        8,   20,     0}},
    {kUpTo62x62, kMaze,    0,    {   32,          4,       12,          4,       16,    4,     0}},
    {kUpTo62x62, kAnyKind, 0,    {   32,          4,       12,         24,        2,    4,     0}},
    {kAnySize,   kAnyKind, 0,    {   12,          4,        8,         12,        0,    0,     0}},
};

inline const Shares& shares_for(int size, bool is_maze, int round) {
  const auto fits = [&](const ScheduleRow& row) {
    return size <= row.max_size && (is_maze || row.kind == kAnyKind) && round >= row.first_round;
  };
  int k = 0;
  while (!fits(kSchedule[k])) ++k;
  return kSchedule[k].shares;
}

}

namespace word_search::detail {

class Portfolio {
 public:
  Portfolio(Grid& grid, const Tally& cells)
      : grid_(grid),
        is_mixed_(cells.is_mixed()),
        is_last_rarer_(cells.total(grid.word.back()) < cells.total(grid.word.front())),
        plain_(grid, is_last_rarer_, PlainSearch::kDownUpRightLeft) {}

  bool run() {
    Answer answer = Opening(grid_, plain_).run(is_mixed_);
    if (answer != kUnknown) return answer == kYes;
    const bool has_room = empty_poor_components(grid_);
    if (!has_room) return false;
    is_maze_ = FrontierDp::takes(grid_) && is_maze(grid_);
    while (answer == kUnknown) {
      answer = run_round();
      ++round_;
      budget_ += budget_ / 2;
    }
    return answer == kYes;
  }

 private:
  static constexpr Budget kPatienceDivisor = 32;

  Answer run_round() {
    const Shares& shares = shares_for(grid_.size, is_maze_, round_);
    Answer answer = plain_.run(shares.plain * budget_);
    if (answer == kUnknown) answer = run_warnsdorff(shares.warnsdorff * budget_);
    if (answer == kUnknown) answer = run_sideways(shares.sideways * budget_);
    if (answer == kUnknown) answer = run_constraint_search(shares.constraint * budget_);
    if (answer == kUnknown) answer = run_frontier_dp(shares.frontier * budget_);
    if (answer == kUnknown) answer = run_beam_search(shares.beam * budget_);
    if (answer == kUnknown) answer = run_case_split(shares.cases * budget_);
    return answer;
  }

  Answer run_warnsdorff(Budget steps) {
    if (steps == 0) return kUnknown;
    const Budget patience = budget_ / kPatienceDivisor;
    Answer answer = kUnknown;
    for (int style = 0; style < WarnsdorffSearch::kStyles && answer == kUnknown; ++style) {
      const int end = (round_ + style) % 2 == 0 ? grid_.length - 1 : 0;
      answer = WarnsdorffSearch(grid_, style, patience, steps).run_from_end(end);
    }
    return answer;
  }

  Answer run_sideways(Budget steps) {
    if (steps == 0) return kUnknown;
    if (!sideways_) sideways_.emplace(grid_, is_last_rarer_, PlainSearch::kRightLeftDownUp);
    return sideways_->run(steps);
  }

  Answer run_constraint_search(Budget steps) {
    if (!constraint_) constraint_.emplace(grid_);
    return constraint_->run(steps);
  }

  Answer run_frontier_dp(Budget steps) {
    if (steps == 0 || !FrontierDp::takes(grid_)) return kUnknown;
    const auto sweep = round_ % 2 == 0 ? FrontierDp::kDownwards : FrontierDp::kUpwards;
    if (!frontier_[sweep]) frontier_[sweep].emplace(grid_, links(), sweep);
    return frontier_[sweep]->run(steps);
  }

  Answer run_beam_search(Budget steps) {
    if (steps == 0 || !BeamSearch::takes(grid_)) return kUnknown;
    if (!beam_) beam_.emplace(grid_, links(), is_maze_);
    const bool is_backwards = round_ % 2 == 1;
    return beam_->run(steps, is_backwards);
  }

  Answer run_case_split(Budget steps) {
    if (steps == 0 || !CaseSplit::takes(grid_)) return kUnknown;
    if (!cases_) cases_.emplace(grid_);
    return cases_->run(steps);
  }

  const std::vector<LinkPatterns>& links() {
    if (links_.empty()) links_ = links_of(grid_);
    return links_;
  }

  Grid& grid_;
  bool is_mixed_;
  bool is_last_rarer_;
  bool is_maze_ = false;
  Budget budget_ = grid_.size;
  int round_ = 0;
  PlainSearch plain_;

  std::vector<LinkPatterns> links_;
  std::optional<PlainSearch> sideways_;
  std::optional<BothColours> constraint_;
  std::optional<FrontierDp> frontier_[2];
  std::optional<BeamSearch> beam_;
  std::optional<CaseSplit> cases_;
};

}

namespace word_search {
namespace detail {

inline bool solve_on_grid(const Board& board, const std::string& word, Path* path) {
  Tally cells;
  for (std::size_t row = 0; row < board.size(); ++row) cells.add_row(board[row], row);
  Tally needed;
  needed.add_row(word, 0);
  if (!cells.covers(needed)) return false;
  Grid grid(board, word);
  const bool found = Portfolio(grid, cells).run();
  if (found && path != nullptr) *path = grid.path_on_board();
  return found;
}

inline bool solve(const Board& board, const std::string& word, Path* path) {
  if (word.empty()) return true;
  BitboardSearch small;
  const Answer answer = small.run(board, word);
  if (answer == kUnknown) return solve_on_grid(board, word, path);
  if (path != nullptr && answer == kYes) *path = small.path();
  return answer == kYes;
}

}

inline std::optional<Path> find_path(const Board& board, const std::string& word) {
  Path path;
  if (!detail::solve(board, word, &path)) return std::nullopt;
  return path;
}

}

#endif

class Solution {
 public:
  // NOLINTNEXTLINE(performance-unnecessary-value-param): LeetCode fixes the signature.
  bool exist(std::vector<std::vector<char>>& board, std::string word) {
    return word_search::detail::solve(board, word, nullptr);
  }
};

#endif
