#include "judge/word_search/generate.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <utility>

#include "judge/word_search/rare_cases.h"

namespace wsjudge {
namespace {

constexpr std::array<Cell, 4> kSteps{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};
constexpr int kMaxCells = kMaxSide * kMaxSide;

// A few letters, often related as tables and marks confuse them: by case, or as neighbours.
std::string few_letters(Random& random, int count) {
  static constexpr std::string_view kEnds = "AZaz";
  std::string letters(count, ' ');
  int index = random.below(52);
  for (char& letter : letters) {
    letter = random.one_in(8) ? random.pick(kEnds) : kLetters[index];
    const int relation = random.below(8);
    index = (index + (relation == 0 ? 26 : relation == 1 ? 1 : random.between(1, 51))) % 52;
  }
  return letters;
}

// A board of at most `max_cells`, all of one letter.
Case blank_board(Random& random, int max_cells, char letter) {
  while (true) {
    const int rows = random.between(1, kMaxSide);
    const int columns = random.between(1, kMaxSide);
    if (rows * columns <= max_cells) return {{std::size_t(rows), std::string(columns, letter)}};
  }
}

void scatter(Random& random, Case& c, std::string_view letters, int count) {
  for (int i = 0; i < count; ++i) {
    std::string& row = random.pick(c.board);
    char& cell = random.pick(row);
    cell = random.pick(letters);
  }
}

// Where a faulty search might go from `from`: nowhere, to a neighbour even if it is used,
// diagonally, over a cell, or off one edge and in at the other.
Cell random_illegal_step(Random& random, const Case& c, Cell from) {
  auto [down, right] = random.pick(kSteps);
  if (random.one_in(2)) {
    down = random.between(-2, 2);
    right = random.between(-1, 1);
    if (random.one_in(2)) std::swap(down, right);
  }
  int row = from.first + down;
  const int column = from.second + right;
  if (random.one_in(2)) row += (column >= c.columns()) - (column < 0);  // As in a flat array.
  return {(row + 3 * c.rows()) % c.rows(), (column + 2 * c.columns()) % c.columns()};
}

// Adds random steps to unused cells until the path has `length` cells or is stuck.
void extend(Random& random, const Case& c, Path& path, int length) {
  const auto bit = [](int row, int column) {
    return std::uint64_t{1} << (row * kMaxSide + column);
  };
  std::uint64_t used = 0;
  for (const auto& [row, column] : path) used |= bit(row, column);
  while (std::ssize(path) < length) {
    std::array<Cell, 4> open;
    int count = 0;
    for (const auto& [down, right] : kSteps) {
      const int row = path.back().first + down;
      const int column = path.back().second + right;
      if (row < 0 || row >= c.rows() || column < 0 || column >= c.columns()) continue;
      if ((used & bit(row, column)) == 0) open[count++] = {row, column};
    }
    if (count == 0) return;
    path.push_back(open[random.below(count)]);
    used |= bit(path.back().first, path.back().second);
  }
}

// A word that is on the board, or that misses by one letter or one step.
std::string near_word(Random& random, const Case& c, std::string_view letters, int length) {
  const int kind = random.below(8);
  const bool cheats = kind < 3 && length > 1;
  Path path = random_path(random, c, cheats ? random.between(1, length - 1) : length);
  const int fault = static_cast<int>(path.size());
  if (cheats) {
    path.push_back(random_illegal_step(random, c, path.back()));
    extend(random, c, path, length);
  }
  std::string word = letters_on(c, path);
  if (kind == 0 || kind == 3) {
    // After a step onto a used cell, this is what a mark may have made of its letter.
    char& letter = cheats ? word[fault] : random.pick(word);
    letter = random.pick(letters);
  }
  if (random.one_in(2)) std::reverse(word.begin(), word.end());
  return word;
}

Case mixed_letters(Random& random, int max_cells) {
  Case c = blank_board(random, max_cells, ' ');
  const int cells = static_cast<int>(c.cells());
  const std::string few = few_letters(random, random.between(cells > 16 ? 3 : 2, 5));
  const std::string_view letters = random.one_in(8) ? kLetters : few;
  for (std::string& row : c.board) {
    for (char& cell : row) cell = random.pick(letters);
  }
  const int longest = std::min(cells + 1, kMaxWord);
  c.word = near_word(random, c, letters, random.one_in(4) ? longest : random.between(1, longest));
  return c;
}

// One letter nearly everywhere: many paths spell each prefix, and they get in each other's way.
Case nearly_uniform(Random& random, int max_cells) {
  const std::string letters = few_letters(random, 3);
  Case c = blank_board(random, max_cells, letters[0]);
  const int cells = static_cast<int>(c.cells());
  scatter(random, c, letters, random.between(1, 2 + cells / 2));
  const int longest = std::min(cells + 1, kMaxWord);
  c.word = near_word(random, c, letters, random.between((longest + 1) / 2, longest));
  return c;
}

// The case with its board or its word changed, for solutions that keep something between calls.
Case near_repeat(Random& random, Case c) {
  if (random.one_in(2)) {
    scatter(random, c, c.word, 1);
  } else {
    random.shuffle(c.word);
  }
  return c;
}

}  // namespace

Case StressCases::next() {
  previous_ = make();
  ++made_;
  return previous_;
}

Case StressCases::make() {
  // Boards may grow by a cell every 400 cases. Once they are full size, one case in 700 is of a
  // kind that chance would not make: each of those in turn.
  constexpr int kCasesPerSize = 400, kCasesPerRare = 700;
  const int cap = static_cast<int>(std::min<std::uint64_t>(2 + made_ / kCasesPerSize, kMaxCells));
  if (cap == kMaxCells && made_ % kCasesPerRare == 0) {
    const std::uint64_t turn = rare_made_++;
    const std::vector<Case>& all = turn % 2 == 0 ? long_searches() : corner_meetings();
    return all[turn / 2 % all.size()];
  }
  if (cap == kMaxCells && random_.one_in(4000)) return slow_test_lookalike(random_);
  if (made_ > 0 && previous_.cells() <= 12 && random_.one_in(16)) {
    return near_repeat(random_, previous_);
  }
  // A nearly uniform board costs a search far more as it grows, so the large ones are rare.
  if (random_.one_in(800)) return nearly_uniform(random_, cap);
  if (random_.one_in(100)) return nearly_uniform(random_, std::min(cap, 20));
  if (random_.one_in(5)) return nearly_uniform(random_, std::min(cap, 12));
  const int max_cells = random_.one_in(2) ? std::min(cap, 9) : cap;
  return mixed_letters(random_, max_cells);
}

Path random_path(Random& random, const Case& c, int length) {
  Path path;
  path.reserve(kMaxWord);
  const int row = random.below(c.rows());
  path.emplace_back(row, random.below(c.columns()));
  extend(random, c, path, length);
  return path;
}

std::string letters_on(const Case& c, const Path& path) {
  std::string letters;
  for (const auto& [row, column] : path) letters += c.board[row][column];
  return letters;
}

Case slow_test_lookalike(Random& random) {
  static constexpr std::array kWords{"AAAAAAAAAAAAAAB", "AAAAAAAAAAAAAAa", "AAAAAAAAAAAAABB",
                                     "AAAAAAAAAAAABAA", "BAAAAAAAAAAAAAA"};
  Case c{{kMaxSide, std::string(kMaxSide, 'A')}};
  if (random.one_in(2)) c.board[4][5] = c.board[5][4] = 'B';
  Path path;
  while (path.size() < kMaxWord) path = random_path(random, c, kMaxWord);
  c.word = random.one_in(4) ? letters_on(c, path) : random.pick(kWords);
  for (int i = 0; i < kMaxWord; ++i) c.board[path[i].first][path[i].second] = c.word[i];
  return c;
}

}  // namespace wsjudge
