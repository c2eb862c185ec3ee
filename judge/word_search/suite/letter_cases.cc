// Cases on what a letter is.
#include <algorithm>
#include <array>
#include <set>
#include <string>
#include <utility>

#include "judge/word_search/generate.h"
#include "judge/word_search/suite/families.h"

namespace wsjudge {
namespace {

// Each letter with its other case, and then enough pairs to have every difference, sum and
// exclusive or that two letters can have.
std::vector<std::pair<char, char>> letter_pairs(Random& random) {
  std::vector<std::pair<char, char>> pairs, candidates;
  for (int i = 0; i < 52; ++i) {
    for (int j = i + 1; j < 52; ++j) {
      (j == i + 26 ? pairs : candidates).emplace_back(kLetters[i], kLetters[j]);
    }
  }
  random.shuffle(candidates);
  std::set<int> differences, sums, xors;
  for (const int wanted : {3, 2, 1}) {
    for (const auto& [a, b] : candidates) {
      if (!differences.contains(b - a) + !sums.contains(a + b) + !xors.contains(a ^ b) < wanted) {
        continue;
      }
      differences.insert(b - a);
      sums.insert(a + b);
      xors.insert(a ^ b);
      pairs.emplace_back(a, b);
    }
  }
  return pairs;
}

// Two letters that are neither a nor b.
std::array<char, 2> other_letters(Random& random, char a, char b) {
  std::string letters(kLetters);
  std::erase_if(letters, [&](char letter) { return letter == a || letter == b; });
  random.shuffle(letters);
  return {letters[0], letters[1]};
}

// False, unless the search can step back onto a or b and take it for the other. The board is
// symmetric, so neither letter counts nor neighbours make one end of the word the better start.
Case step_back(Random& random, char a, char b) {
  const auto [x, y] = other_letters(random, a, b);
  return {{std::string{a, x, y, x, b}}, {a, x, b}};
}

}  // namespace

Cases marks_that_are_letters(Random& random) {
  Cases cases;
  for (const auto& [a, b] : letter_pairs(random)) add_both_ways(cases, step_back(random, a, b));
  return cases;
}

Cases confused_letters(Random& random) {
  Cases cases;
  for (auto [a, b] : letter_pairs(random)) {
    if (random.one_in(2)) std::swap(a, b);
    const char other = other_letters(random, a, b)[0];
    cases.push_back({{std::string{a, b, other, a}}, {a, a}});
  }
  return cases;
}

Cases every_letter(Random& random) {
  Cases cases;
  for (const char letter : kLetters) {
    const auto [x, y] = other_letters(random, letter, letter);
    cases.push_back({{std::string{letter}}, {letter}});
    cases.push_back({{std::string{x, letter}, std::string{y, letter}}, {x, letter, letter, y}});
    cases.push_back({{std::string{x, y, x}}, {x, letter, x}});
    cases.push_back(step_back(random, letter, letter));
  }
  return cases;
}

Cases letter_counts(Random& random) {
  Cases cases;
  for (int count = 1; count <= kMaxSide * kMaxSide; ++count) {
    const auto [letter, rest] = other_letters(random, 0, 0);
    Case c{std::vector(kMaxSide, std::string(kMaxSide, rest))};
    for (int i = 0; i < count; ++i) {
      const int row = i / kMaxSide, along = i % kMaxSide;
      c.board[row][row % 2 == 0 ? along : kMaxSide - 1 - along] = letter;
    }
    c.word.assign(std::min(count, kMaxWord), letter);
    cases.push_back(viewed(c, random.below(kViews)));
  }
  return cases;
}

}  // namespace wsjudge
