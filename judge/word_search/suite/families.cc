#include "judge/word_search/suite/families.h"

#include <string>

#include "judge/word_search/generate.h"
#include "solution/support/baselines.h"

namespace wsjudge {

Case distinct_letters(Random& random, int rows, int columns) {
  std::string letters(kLetters);
  random.shuffle(letters);
  Case c;
  for (int row = 0; row < rows; ++row) c.board.push_back(letters.substr(row * columns, columns));
  return c;
}

Path full_path(Random& random, const Case& c, int length) {
  Path path;
  while (std::ssize(path) < length) path = random_path(random, c, length);
  return path;
}

void add_both_ways(Cases& cases, const Case& c) {
  cases.push_back(c);
  const Case reversed = viewed(c, 1);
  if (reversed != c) cases.push_back(reversed);
}

bool backtracking_finds(const Case& c) {
  auto grid = to_grid(c);
  return word_search::support::textbook(grid, c.word);
}

}  // namespace wsjudge
