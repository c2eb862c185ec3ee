// Cases on how the search goes on after a dead end, and on what it keeps.
#include <algorithm>
#include <string>

#include "judge/word_search/generate.h"
#include "judge/word_search/rare_cases.h"
#include "judge/word_search/suite/families.h"

namespace wsjudge {
namespace {

bool has_enough_letters(const Case& c) {
  std::string cells;
  for (const std::string& row : c.board) cells += row;
  return std::ranges::all_of(c.word, [&](char letter) {
    return std::ranges::count(c.word, letter) <= std::ranges::count(cells, letter);
  });
}

// The `length` low bits of `bits`, as letters.
std::string binary_word(int bits, int length) {
  std::string word;
  for (int i = length - 1; i >= 0; --i) word += "ab"[bits >> i & 1];
  return word;
}

}  // namespace

Cases freed_cells(Random& /*random*/) {
  return in_every_view({{{"AAB"}, "AAB"},
                        {{"BAAB", "xxxx"}, "BAAB"},
                        {{"CA", "AA", "Bx"}, "CAAAB"},
                        {{"CAx", "AAx", "BAD"}, "CAAABAD"}});
}

Cases similar_attempts(Random& /*random*/) { return corner_meetings(); }

Cases wrong_turns(Random& random) {
  Cases cases;
  for (int index = 1; index + 1 < kMaxWord; ++index) {
    // The decoy lies opposite the right step: in one of these views it is tried first.
    while (true) {
      Case c = distinct_letters(random, kMaxSide, kMaxSide);
      const Path path = full_path(random, c, kMaxWord);
      const int row = 2 * path[index - 1].first - path[index].first;
      const int column = 2 * path[index - 1].second - path[index].second;
      if (std::min(row, column) < 0 || std::max(row, column) >= kMaxSide) continue;
      if (std::ranges::count(path, std::pair(row, column)) > 0) continue;
      c.word = letters_on(c, path);
      c.board[row][column] = c.word[index];
      add_both_ways(cases, c);
      add_both_ways(cases, viewed(c, 2 | 4));
      break;
    }
  }
  return cases;
}

Cases one_wrong_letter(Random& random) {
  Cases cases;
  for (int length = 3; length <= kMaxWord; ++length) {
    for (int index = 0; index < length; ++index) {
      if (length < kMaxWord && index > 0 && index + 1 < length) continue;
      Case c;
      do {
        c = distinct_letters(random, 4, 5);
        c.word = letters_on(c, full_path(random, c, length));
        const std::string& row = random.pick(c.board);
        c.word[index] = random.pick(row);
      } while (!has_enough_letters(c) || backtracking_finds(c));
      cases.push_back(c);
    }
  }
  return cases;
}

Cases many_dead_ends(Random& /*random*/) { return long_searches(); }

Cases slow_test_lookalikes(Random& random) {
  Cases cases(80);
  for (Case& c : cases) c = slow_test_lookalike(random);
  return cases;
}

Cases near_repeats(Random& random) {
  Cases cases{{{"ab", "cd"}, "bc"}, {{"abcd"}, "bc"}, {{"ab", "cd"}, "ac"}, {{"abcd"}, "ac"}};
  for (int side = 2; side <= kMaxSide; ++side) {
    Case c = distinct_letters(random, side, side);
    const Path path = full_path(random, c, std::min(side * side, kMaxWord));
    c.word = letters_on(c, path);
    cases.push_back(c);
    for (const std::size_t index : {std::size_t{0}, path.size() / 2, path.size() - 1}) {
      Case other_word = c, other_board = c;
      std::swap(other_word.word[index], other_word.word[(index + 1) % path.size()]);
      other_board.board[path[index].first][path[index].second] ^= 'a' ^ 'A';
      cases.insert(cases.end(), {c, other_word, c, other_board});
    }
  }
  return cases;
}

Cases all_tiny(Random& /*random*/) {
  Cases cases;
  for (const auto& [rows, columns] : Path{{1, 1}, {1, 2}, {2, 1}, {1, 3}, {3, 1}, {2, 2}}) {
    for (int bits = 0; bits < 1 << (rows * columns); ++bits) {
      Case c;
      for (int row = 0; row < rows; ++row) {
        c.board.push_back(binary_word(bits >> (row * columns), columns));
      }
      for (int length = 1; length <= rows * columns; ++length) {
        for (int letters = 0; letters < 1 << (length - 1); ++letters) {
          c.word = binary_word(letters, length);
          cases.push_back(c);
        }
      }
    }
  }
  return cases;
}

Cases stress_sample(Random& random, int min_cells, int max_cells) {
  StressCases stream(random.below(1'000'000));
  for (int i = 0; i < 20'000; ++i) stream.next();  // Past the small cases that come first.
  Cases cases;
  while (cases.size() < 250) {
    const Case c = stream.next();
    const int cells = static_cast<int>(c.cells());
    if (cells < min_cells || cells > max_cells || c.word.size() < 4) continue;
    if (has_enough_letters(c) && backtracking_finds(c) == (cases.size() % 2 == 0)) {
      cases.push_back(c);
    }
  }
  return cases;
}

}  // namespace wsjudge
