// A bit matrix: for each position a row, which is a bitset of cells of one colour. Cell c is bit
// c / 2, and bit b is in word b / 64.
//
// On a large board, reachability often confines a position to a few cells that lie close together.
// So each row has a span, the words in which it can have cells, and an operation on a row costs
// O(its span).
//
// Around its span (#), a row keeps empty words (0) as far as the spans of the rows beside it, and a
// margin further. So the neighbours of its cells can be read there with no bounds check.
//
//   word    0 1 2 3 4 5 6 7
//   row 0   0 # # 0 0
//   row 1   0 0 # # 0 0
//   row 2     0 0 # # 0
#pragma once

#include <algorithm>
#include <vector>

#include "grid.hpp"
#include "neighbours.hpp"

namespace word_search::detail {

// The machine words from `begin` up to, but not including, `end`.
struct Span {
  int size() const { return end - begin; }
  bool has(int k) const { return k >= begin && k < end; }

  int begin;
  int end;
};

// How many machine words a bitset of one colour needs. The grid's last row is empty.
inline int words_for(const Grid& grid) { return (grid.size - grid.stride - 1) / 2 / kWordBits + 1; }

// The words that hold the cells that position i could use.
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

  // How many words the matrix will have, which is known before they are allocated.
  static Budget words_needed(const Grid& grid) {
    std::vector<Row> rows(grid.length);
    return lay_out(grid, rows);
  }

  // All rows are empty at first.
  explicit BitMatrix(const Grid& grid) : rows_(grid.length), words_(lay_out(grid, rows_)) {}

  Span span(int row) const { return rows_[row].span; }

  // Where word k of the row is.
  Bits* words(int row, int k) { return words_.data() + (rows_[row].origin + k); }
  const Bits* words(int row, int k) const { return words_.data() + (rows_[row].origin + k); }

  // The row must span the bit.
  bool has(int row, unsigned bit) const {
    return has_bit(words(row, static_cast<int>(bit / kWordBits)), bit % kWordBits) != 0;
  }

  // The lowest bit of a row that is not empty.
  int first(int row) const {
    int k = span(row).begin;
    while (*words(row, k) == 0) ++k;
    return k * kWordBits + lowest_index(*words(row, k));
  }

  // The lowest bit of the row that is not in `set`, or kNone.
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
    int origin;  // The index that its word 0 would have.
  };

  // Places the rows one after another, and returns how many words they take.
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

}  // namespace word_search::detail
