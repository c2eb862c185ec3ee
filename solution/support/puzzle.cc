#include "solution/support/puzzle.h"

#include <fstream>
#include <sstream>
#include <stdexcept>

namespace word_search::support {

Rows parse_rows(std::string_view text) {
  Rows rows(1);
  for (const char letter : text) {
    if (letter == '/') {
      rows.emplace_back();
    } else {
      rows.back() += letter;
    }
  }
  return rows;
}

std::string to_line(const Puzzle& puzzle) {
  std::string line = puzzle.name;
  char separator = '\t';
  for (const std::string& row : puzzle.board) {
    line += separator + row;
    separator = '/';
  }
  line += '\t' + puzzle.word + '\t';
  if (!puzzle.answer) return line + "unknown";
  return line + (*puzzle.answer ? "true" : "false");
}

Workload read_workload(const std::string& name) {
  const std::string path = WS_WORKLOAD_DIR "/" + name + ".tsv";
  std::ifstream file(path);
  Workload puzzles;
  for (std::string line; std::getline(file, line);) {
    std::string title, rows, word, answer;
    std::istringstream(line) >> title >> rows >> word >> answer;
    if (answer != "true" && answer != "false") {
      throw std::runtime_error(path + ":" + std::to_string(puzzles.size() + 1) + ": no answer");
    }
    puzzles.push_back({{parse_rows(rows), word}, title, answer == "true"});
  }
  if (puzzles.empty()) throw std::runtime_error(path + ": missing or empty");
  return puzzles;
}

Puzzle in_view(const Puzzle& puzzle, int view) {
  return {viewed(puzzle, view), puzzle.name, puzzle.answer};
}

}  // namespace word_search::support
