#include "solution/support/puzzle.h"

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace word_search::support {

Board parse_board(std::string_view rows) {
  Board board(1);
  for (const char letter : rows) {
    if (letter == '/') {
      board.emplace_back();
    } else {
      board.back().push_back(letter);
    }
  }
  return board;
}

std::string to_line(const Puzzle& puzzle) {
  std::string line = puzzle.name;
  char separator = '\t';
  for (const auto& row : puzzle.board) {
    line += std::exchange(separator, '/');
    line.append(row.begin(), row.end());
  }
  line += '\t' + puzzle.word + '\t';
  if (!puzzle.answer) return line + "unknown";
  return line + (*puzzle.answer ? "true" : "false");
}

std::vector<Puzzle> read_workload(const std::string& name) {
  const std::string path = WS_WORKLOAD_DIR "/" + name + ".tsv";
  std::ifstream file(path);
  std::vector<Puzzle> puzzles;
  for (std::string line; std::getline(file, line);) {
    std::string title, rows, word, answer;
    std::istringstream(line) >> title >> rows >> word >> answer;
    if (answer != "true" && answer != "false") {
      throw std::runtime_error(path + ":" + std::to_string(puzzles.size() + 1) + ": no answer");
    }
    puzzles.push_back({title, parse_board(rows), word, answer == "true"});
  }
  if (puzzles.empty()) throw std::runtime_error(path + ": missing or empty");
  return puzzles;
}

bool is_real_path(const Puzzle& puzzle, const Path& path) {
  if (path.size() != puzzle.word.size()) return false;
  for (std::size_t i = 0; i < path.size(); ++i) {
    const auto [row, col] = path[i];
    if (row < 0 || row >= std::ssize(puzzle.board)) return false;
    if (col < 0 || col >= std::ssize(puzzle.board[row])) return false;
    if (puzzle.board[row][col] != puzzle.word[i]) return false;
    if (i > 0 && std::abs(row - path[i - 1].first) + std::abs(col - path[i - 1].second) != 1) {
      return false;
    }
  }
  Path sorted = path;
  std::sort(sorted.begin(), sorted.end());
  return std::adjacent_find(sorted.begin(), sorted.end()) == sorted.end();
}

Puzzle disguised(Puzzle puzzle, int guise) {
  Board& board = puzzle.board;
  if (guise & 1) {
    for (auto& row : board) std::reverse(row.begin(), row.end());
  }
  if (guise & 2) std::reverse(board.begin(), board.end());
  if ((guise & 4) && !board.empty()) {
    Board transposed(board[0].size(), std::vector<char>(board.size()));
    for (std::size_t row = 0; row < board.size(); ++row) {
      for (std::size_t col = 0; col < board[0].size(); ++col)
        transposed[col][row] = board[row][col];
    }
    board = std::move(transposed);
  }
  if (guise & 8) std::reverse(puzzle.word.begin(), puzzle.word.end());
  return puzzle;
}

}  // namespace word_search::support
