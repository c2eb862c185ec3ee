// Cases on where a path may and may not go.
#include <algorithm>
#include <cstdlib>
#include <set>
#include <string>
#include <tuple>
#include <utility>

#include "judge/word_search/generate.h"
#include "judge/word_search/suite/families.h"

namespace wsjudge {
namespace {

int distance(Cell a, Cell b) { return std::abs(a.first - b.first) + std::abs(a.second - b.second); }

std::vector<Cell> cells_of(int rows, int columns) {
  std::vector<Cell> cells(rows * columns);
  for (int i = 0; i < rows * columns; ++i) cells[i] = {i / columns, i % columns};
  return cells;
}

// (rows, columns) of every legal board with two cells or more.
std::vector<std::pair<int, int>> shapes() {
  std::vector<std::pair<int, int>> all;
  for (const auto& [row, column] : cells_of(kMaxSide, kMaxSide)) {
    if (row + column > 0) all.emplace_back(row + 1, column + 1);
  }
  return all;
}

// What a true case proves that a solution can do.
enum class Feat { kStart, kEnd, kStep, kUseBoth };
using Feats = std::set<std::tuple<Feat, Cell, Cell>>;

Feats feats_of(const Path& path) {
  Feats feats{{Feat::kStart, path.front(), path.front()}, {Feat::kEnd, path.back(), path.back()}};
  for (std::size_t i = 1; i < path.size(); ++i) {
    feats.emplace(Feat::kStep, path[i - 1], path[i]);
    // A search need not mark or check the two ends, so they count for nothing here.
    for (std::size_t j = 1; j < i && i + 1 < path.size(); ++j) {
      feats.emplace(Feat::kUseBoth, std::min(path[i], path[j]), std::max(path[i], path[j]));
    }
  }
  return feats;
}

// A path of `length` cells that goes round a loop of `loop` steps back to `cell`. Empty if this
// attempt fails.
Path try_loop(Random& random, const Case& c, Cell cell, int loop, int length) {
  Path path = random_path(random, c, length - 1);
  const auto closed = std::find(path.begin(), path.end(), cell) - path.begin() + loop;
  if (closed > std::ssize(path) || distance(path[closed - 1], cell) != 1) return {};
  if (closed < std::ssize(path) && distance(path[closed], cell) != 1) path.resize(closed);
  path.insert(path.begin() + closed, cell);
  return path;
}

// A false case whose word goes through `cell` twice. A spare copy of that letter, out of reach,
// keeps a count of letters from settling it.
Case crossing(Random& random, int rows, int columns, Cell cell, int loop) {
  while (true) {
    Case c = distinct_letters(random, rows, columns);
    const int length = std::min(loop + random.between(1, 4), kMaxWord);
    const Path path = try_loop(random, c, cell, loop, length);
    const int row = random.below(rows);
    const Cell spare{row, random.below(columns)};
    if (path.empty() || std::ranges::count(path, spare) > 0) continue;
    c.board[spare.first][spare.second] = c.board[cell.first][cell.second];
    c.word = letters_on(c, path);
    if (!backtracking_finds(c)) return c;
  }
}

}  // namespace

Cases legal_steps(Random& random) {
  Cases cases;
  for (const auto& [rows, columns] : shapes()) {
    const Case blank = distinct_letters(random, rows, columns);
    std::vector<std::pair<Path, Feats>> pool(rows * columns * 30);
    for (auto& [path, feats] : pool) {
      path = random_path(random, blank, kMaxWord);
      if (random.one_in(2)) std::reverse(path.begin(), path.end());
      feats = feats_of(path);
    }
    // Take the path that adds the most, until none adds anything.
    while (true) {
      const auto gain = [](const auto& entry) { return entry.second.size(); };
      const auto [path, feats] = *std::ranges::max_element(pool, {}, gain);
      if (feats.empty()) break;
      for (auto& entry : pool) {
        for (const auto& feat : feats) entry.second.erase(feat);
      }
      Case& c = cases.emplace_back(distinct_letters(random, rows, columns));
      c.word = letters_on(c, path);
    }
  }
  return cases;
}

Cases illegal_steps(Random& /*random*/) {
  Cases cases;
  for (const auto& [rows, columns] : shapes()) {
    const std::vector<Cell> cells = cells_of(rows, columns);
    std::vector<std::pair<Cell, Cell>> steps;
    for (const Cell& from : cells) {
      for (const Cell& to : cells) {
        if (distance(from, to) > 1) steps.emplace_back(from, to);
      }
    }
    // Each board offers as many of the remaining steps as it can with no "A" beside a "B".
    while (!steps.empty()) {
      Case& c = cases.emplace_back(Case{std::vector(rows, std::string(columns, 'o')), "AB"});
      const auto at = [&](Cell cell) -> char& { return c.board[cell.first][cell.second]; };
      const auto clear_of = [&](Cell cell, char letter) {
        return std::ranges::none_of(
            cells, [&](Cell near) { return distance(cell, near) <= 1 && at(near) == letter; });
      };
      for (const auto& [from, to] : steps) {
        if (clear_of(from, 'B') && clear_of(to, 'A')) at(from) = 'A', at(to) = 'B';
      }
      std::erase_if(steps,
                    [&](auto step) { return at(step.first) == 'A' && at(step.second) == 'B'; });
    }
  }
  return cases;
}

Cases reused_cells(Random& random) {
  Cases cases;
  for (const auto& [rows, columns] : shapes()) {
    if (rows + columns < 5) continue;
    add_both_ways(cases, crossing(random, rows, columns, {0, 0}, 2));
    add_both_ways(cases, crossing(random, rows, columns, {rows - 1, columns - 1}, 2));
  }
  for (const Cell& cell : cells_of(kMaxSide, kMaxSide)) {
    add_both_ways(cases, crossing(random, kMaxSide, kMaxSide, cell, 2));
    const int loop = 4 + 2 * ((cell.first + cell.second) % 6);
    add_both_ways(cases, crossing(random, kMaxSide, kMaxSide, cell, loop));
  }
  return cases;
}

Cases whole_boards(Random& random) {
  Cases cases;
  for (const auto& [rows, columns] : shapes()) {
    if (rows * columns > kMaxWord) continue;
    Case c = distinct_letters(random, rows, columns);
    // First one letter throughout, then more and more of them.
    for (const int letters : {1, 2, 2, 3, 52}) {
      for (std::string& row : c.board) {
        for (char& cell : row) cell = kLetters[random.below(letters)];
      }
      c.word = letters_on(c, full_path(random, c, rows * columns));
      add_both_ways(cases, c);
    }
  }
  return cases;
}

Cases shortest_paths(Random& random) {
  Cases cases;
  for (const auto& [rows, columns] : shapes()) {
    Case c = distinct_letters(random, rows, columns);
    Path path{{0, 0}};
    while (std::ssize(path) < rows + columns - 1) {
      const auto [row, column] = path.back();
      const bool down = column + 1 == columns || (row + 1 < rows && random.one_in(2));
      path.emplace_back(row + down, column + !down);
    }
    c.word = letters_on(c, path);
    add_both_ways(cases, viewed(c, random.below(kViews / 2)));
  }
  return cases;
}

}  // namespace wsjudge
