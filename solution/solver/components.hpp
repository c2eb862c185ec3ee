// Removes the connected components of the board that cannot hold the word. It costs O(cells).
//
// A path only steps between letters that are side by side in the word, so it stays in one component
// of such steps. That component needs enough of each letter (counting.hpp), and a long enough chain
// of blocks (blocks.hpp).
//
//   b a a x a a     The board has the letters of "baaab", but each side of the wall has only one b.
//   a a a x a b
#pragma once

#include <bitset>

#include "blocks.hpp"
#include "counting.hpp"

namespace word_search::detail {

// The letters that stand side by side in a word.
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

// Returns whether any component is left.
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

}  // namespace word_search::detail
