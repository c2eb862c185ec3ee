#include "solution/support/frontier.h"

#include <algorithm>
#include <utility>

namespace word_search::support {
namespace {

using Place = std::pair<int, int>;
constexpr char kWall = 'x';

Rows noise(Random& random, int side, const std::string& letters) {
  Rows board(side, std::string(side, ' '));
  for (std::string& row : board) {
    for (char& letter : row) letter = random.pick(letters);
  }
  return board;
}

void checker(Rows& board) {
  for (std::size_t row = 0; row < board.size(); ++row) {
    for (std::size_t col = 1 - row % 2; col < board.size(); col += 2) {
      if (board[row][col] != kWall) board[row][col] = 'b';
    }
  }
}

bool is_open(const Rows& board, Place place) {
  const auto [row, col] = place;
  return std::min(row, col) >= 0 && std::max(row, col) < std::ssize(board) &&
         board[row][col] != kWall;
}

// An end steps to a neighbour. If that is on the path, the part beyond it is turned round.
void turn_ends(Random& random, const Rows& board, Path& path, int moves) {
  constexpr int kMovesAnEnd = 10;
  for (; moves > 0; --moves) {
    if (random.one_in(kMovesAnEnd)) std::ranges::reverse(path);
    Place next = path.back();
    int& coordinate = random.one_in(2) ? next.first : next.second;
    coordinate += random.one_in(2) ? 1 : -1;
    if (!is_open(board, next)) continue;
    const auto met = std::ranges::find(path, next);
    if (met == path.end()) {
      path.push_back(next);
    } else {
      std::reverse(met + 1, path.end());
    }
  }
}

// Lengthens the path wherever two free cells lie alongside one of its steps.
void add_detours(Rows board, Path& path) {
  for (const auto& [row, col] : path) board[row][col] = kWall;
  for (std::size_t i = 1; i < path.size(); ++i) {
    for (const int sign : {-1, 1}) {
      const int down = sign * (path[i].second - path[i - 1].second);
      const int right = sign * (path[i].first - path[i - 1].first);
      const Place out{path[i - 1].first + down, path[i - 1].second + right};
      const Place back{path[i].first + down, path[i].second + right};
      if (!is_open(board, out) || !is_open(board, back)) continue;
      board[out.first][out.second] = kWall;
      board[back.first][back.second] = kWall;
      path.insert(path.begin() + static_cast<std::ptrdiff_t>(i), {out, back});
    }
  }
}

// Three quarters of a random path through every cell.
Path dense_path(Random& random, int side) {
  Path path;
  for (int row = 0; row < side; ++row) {
    for (int col = 0; col < side; ++col) path.emplace_back(row, row % 2 ? side - 1 - col : col);
  }
  turn_ends(random, Rows(side, std::string(side, 'a')), path, 20 * side * side);
  const int length = side * side * 3 / 4;
  const auto first = path.begin() + random.between(0, side * side - length);
  return {first, first + length};
}

Puzzle read_off(const std::string& name, const Rows& board, const Path& path) {
  Puzzle puzzle{{board, ""}, name, true};
  for (const auto& [row, col] : path) puzzle.word += board[row][col];
  return puzzle;
}

}  // namespace

Puzzle planted_densely(Random& random, int side, const std::string& letters) {
  const Rows board = noise(random, side, letters);
  return read_off("planted-" + letters, board, dense_path(random, side));
}

Puzzle periodic(Random& random, int side, const std::string& unit) {
  Rows board = noise(random, side, unit);
  const Path path = dense_path(random, side);
  for (std::size_t i = 0; i < path.size(); ++i) {
    board[path[i].first][path[i].second] = unit[i % unit.size()];
  }
  return read_off("period-" + unit, board, path);
}

// Each round cuts off an end, grows the path again, and keeps it unless it is shorter.
Puzzle long_maze(Random& random, int side, bool is_checkered) {
  constexpr int kRounds = 1000;
  constexpr int kFreshStarts = 50;
  Rows board = noise(random, side, "aaaax");
  if (is_checkered) checker(board);
  Path best;
  for (int round = 0; round < kRounds; ++round) {
    Path path = best;
    if (round < kFreshStarts) path = {{random.below(side), random.below(side)}};
    if (!is_open(board, path[0])) continue;
    path.resize(path.size() - random.below(static_cast<int>(path.size() + 1) / 2));
    for (int i = 0; i < 20; ++i) {
      turn_ends(random, board, path, 50);
      add_detours(board, path);
    }
    if (path.size() >= best.size()) best = path;
  }
  return read_off("maze", board, best);
}

Puzzle rare_letter_maze(Random& random, int rows, int cols) {
  const std::string wall_letters = "xxb";  // A wall may be a spare cell for a rare letter.
  const std::string rare_letters = "bc";
  Puzzle puzzle{{Rows(rows, std::string(cols, 'a'))}, "rare-letter-maze"};
  const int walls = random.between(1, 1 + rows * cols / 8);
  for (int i = 0; i < walls; ++i) {
    const char wall = random.pick(wall_letters);
    random.pick(random.pick(puzzle.board)) = wall;
  }
  puzzle.word.assign(rows * cols - walls - random.below(4), 'a');
  for (int left = random.between(1, 3); left > 0; --left) {
    const char letter = random.pick(rare_letters);
    random.pick(random.pick(puzzle.board)) = letter;
    random.pick(puzzle.word) = letter;
  }
  return puzzle;
}

Puzzle three_rooms(Random& random, int side, bool is_checkered) {
  Rows board(side, std::string(side, 'a'));
  const int wall = side / 2 + random.below(side / 4);
  const int left = 2 + random.below(side / 3 - 1);
  const int right = side - 3 - random.below(side / 3 - 1);
  board[wall].assign(side, kWall);
  for (int row = wall; row < side; ++row) {
    board[row][left] = kWall;
    board[row][right] = kWall;
  }
  int cells = wall * side;
  int smallest = side * side;
  for (const auto& [from, to] : {Place{0, left}, {left + 1, right}, {right + 1, side}}) {
    board[wall][random.between(from, to - 1)] = 'a';
    const int room = 1 + (to - from) * (side - 1 - wall);
    cells += room;
    smallest = std::min(smallest, room);
  }
  std::string word(cells - smallest + 1, 'a');
  if (is_checkered) {
    checker(board);
    for (std::size_t i = 1; i < word.size(); i += 2) word[i] = 'b';
  }
  return {{board, word}, "three-rooms", false};
}

Workload fresh_frontier(int seed, int rounds) {
  Random random(seed);
  Workload puzzles;
  for (int round = 0; round < rounds; ++round) {
    const auto add = [&](const Puzzle& puzzle) {
      puzzles.push_back(in_view(puzzle, round % kViews));
    };
    add(planted_densely(random, random.between(17, 20), "ab"));
    add(planted_densely(random, random.between(17, 20), "aaaaaaaaab"));
    add(periodic(random, random.between(18, 20), "aab"));
    add(periodic(random, random.between(19, 22), "abc"));
    add(long_maze(random, random.between(15, 18), false));
    add(long_maze(random, random.between(12, 14), true));
    add(three_rooms(random, random.between(15, 16), false));
    add(three_rooms(random, random.between(8, 10), true));
  }
  return puzzles;
}

}  // namespace word_search::support
