// Links. A path links each of its cells to two neighbours, or to one if it ends there. The letters
// of linked cells stand side by side in the word, which rules out many sets of links.
// Costs O((cells + letters) log letters).
#pragma once

#include <array>
#include <cstdint>
#include <set>
#include <vector>

#include "grid.hpp"

namespace word_search::detail {

using LinkSets = std::uint16_t;  // Bit s: the cell may be linked on just the sides in s.

inline int triple(Letter a, Letter b, Letter c) { return (a * kLetters + b) * kLetters + c; }

// Each three letters in a row, read both ways.
inline std::set<int> triples_of(const Word& word) {
  std::set<int> triples;
  for (int i = 2; i < size_of(word); ++i) {
    triples.insert(triple(word[i - 2], word[i - 1], word[i]));
    triples.insert(triple(word[i], word[i - 1], word[i - 2]));
  }
  return triples;
}

inline std::vector<LinkSets> links_of(const Grid& grid) {
  const Word& word = grid.word;
  std::set<int> triples = triples_of(word);
  if (grid.length >= 2) {  // An end has nothing on one side.
    triples.insert(triple(kEmpty, word[0], word[1]));
    triples.insert(triple(kEmpty, word.back(), word[grid.length - 2]));
  }
  std::vector<LinkSets> links(grid.size, 1);
  for (int cell = 0; cell < grid.size; ++cell) {
    for (int a = 0; a < 4 && grid.letters[cell] != kEmpty; ++a) {
      for (int b = 0; b <= a; ++b) {
        const Letter before = b == a ? kEmpty : grid.letters[grid.around(cell)[b]];
        if (b != a && before == kEmpty) continue;
        const int key = triple(before, grid.letters[cell], grid.letters[grid.around(cell)[a]]);
        if (triples.count(key) != 0) links[cell] |= 1 << (1 << a | 1 << b);
      }
    }
  }
  return links;
}

// Do any two letters in a row decide the next, as in aaaa, abab and aabaab? Then every long enough
// path with allowed links spells the word from one of its ends, and the board is only a maze.
inline bool is_maze(const Grid& grid) {
  std::set<int> beginnings;
  for (const int key : triples_of(grid.word)) {
    if (!beginnings.insert(key / kLetters).second) return false;
  }
  return true;
}

}  // namespace word_search::detail
