// A path seen as a choice of edges: it links each of its cells to two neighbours, or to one where
// it ends. The sides on which a cell is linked are its pattern, and the word allows only some
// patterns.
//
//   . a .     In the word "abc", the b stands between an a and a c. So this b can be linked up and
//   a b c     right, or left and right, or not at all. It cannot be linked up and left, which would
//   . x .     spell "aba", nor on one side alone, because the word does not end in b.
//
// The test only looks at three letters in a row (trigrams), so every real path passes it. It costs
// O(cells + letters).
#pragma once

#include <cstdint>
#include <vector>

#include "bits.hpp"
#include "grid.hpp"

namespace word_search::detail {

// A set of patterns. There are 16 sets of sides, and each has one bit.
using LinkPatterns = std::uint16_t;
constexpr LinkPatterns pattern(int sides) { return static_cast<LinkPatterns>(1 << sides); }
constexpr LinkPatterns kUnlinked = pattern(0);

// The patterns with a single link, on one of the `sides`.
constexpr LinkPatterns end_patterns(int sides) {
  LinkPatterns patterns = 0;
  for (const int side : {kLeft, kUp, kRight, kDown}) {
    if ((sides & side) != 0) patterns |= pattern(side);
  }
  return patterns;
}

// The patterns that come in on one of the sides `ins`, and leave on a different one of `outs`.
constexpr LinkPatterns through_patterns(int ins, int outs) {
  LinkPatterns patterns = 0;
  for (const int in : {kLeft, kUp, kRight, kDown}) {
    for (const int out : {kLeft, kUp, kRight, kDown}) {
      if (in != out && (ins & in) != 0 && (outs & out) != 0) patterns |= pattern(in | out);
    }
  }
  return patterns;
}

// Each three letters in a row in a word, read both ways. It is a hash set with linear probing. Only
// the first two letters are hashed, so the search for a trigram passes all others that begin alike.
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
  static constexpr int kSlotsALetter = 4;  // So that half of them stay vacant.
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
  bool has_fork_ = false;  // Two trigrams differ in their last letter alone.
};

// The patterns that each cell may have. The word has at least two letters.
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

// In words like "aaaa", "abab" and "aabaab", any two letters in a row decide the next. Then every
// long enough path of allowed patterns spells the word from one of its ends. The board is only a
// maze, and the question is the longest path problem.
inline bool is_maze(const Grid& grid) { return Trigrams(grid.word).two_letters_decide_the_third(); }

}  // namespace word_search::detail
