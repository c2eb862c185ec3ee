#include "judge/word_search/reference.h"

#include <unistd.h>

#include <sstream>
#include <stdexcept>

#include "judge/process/child.h"
#include "judge/word_search/draw.h"
#include "solution/solver/find_path.hpp"

namespace wsjudge {
namespace {

Search search_here(const Case& c) {
  std::optional<Path> path = word_search::find_path(to_grid(c), c.word);
  return {path.has_value(), std::move(path).value_or(Path())};
}

// Shares no code with the solver, nor with any file that users edit.
bool spells_from(Case& c, int row, int column, std::size_t index) {
  if (row < 0 || row >= c.rows() || column < 0 || column >= c.columns()) return false;
  char& cell = c.board[row][column];
  if (cell != c.word[index]) return false;
  const std::size_t next = index + 1;
  if (next == c.word.size()) return true;
  cell = '#';  // Within the limits, no word has it.
  const bool found = spells_from(c, row - 1, column, next) ||
                     spells_from(c, row + 1, column, next) ||
                     spells_from(c, row, column - 1, next) || spells_from(c, row, column + 1, next);
  cell = c.word[index];
  return found;
}

bool backtracking_finds(Case c) {
  for (int row = 0; row < c.rows(); ++row) {
    for (int column = 0; column < c.columns(); ++column) {
      if (spells_from(c, row, column, 0)) return true;
    }
  }
  return false;
}

}  // namespace

void confirm_search(const Case& c, const Search& found) {
  if (!found.answer) return;
  if (*found.answer && is_real_path(c, found.path)) return;
  if (!*found.answer && !(broken_limit(c).empty() && backtracking_finds(c))) return;
  throw std::runtime_error("the kit's solver is wrong on " + describe(c) +
                           "; undo any change to solution/solver/\n" + draw(c));
}

Search search(const Case& c, double seconds) {
  if (broken_limit(c).empty()) return search_here(c);
  if (seconds <= 0) return {};
  const auto body = [&] {
    const Search found = search_here(c);
    std::ostringstream out;
    out << *found.answer;
    for (const auto& [row, column] : found.path) out << ' ' << row << ' ' << column;
    write_all(STDOUT_FILENO, out.str(), "the judge");
  };
  const Finished finished = finish(Child(body), seconds);
  if (!finished.exit_status) return {};
  if (!finished.ok()) throw std::runtime_error("the kit's solver failed\n" + finished.output);

  std::istringstream in(finished.output);
  Search found = {.answer = false};
  in >> *found.answer;
  for (int row = 0, column = 0; in >> row >> column;) found.path.emplace_back(row, column);
  return found;
}

}  // namespace wsjudge
