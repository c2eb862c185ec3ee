#include "judge/word_search/shrink.h"

#include <algorithm>
#include <set>
#include <string>

#include "judge/word_search/generate.h"

namespace wsjudge {
namespace {

std::vector<Case> with_smaller_board(const Case& c) {
  std::vector<Case> steps;
  for (int row = 0; row < c.rows() && c.rows() > 1; ++row) {
    std::vector<std::string>& board = steps.emplace_back(c).board;
    board.erase(board.begin() + row);
  }
  for (int column = 0; column < c.columns() && c.columns() > 1; ++column) {
    for (std::string& row : steps.emplace_back(c).board) row.erase(column, 1);
  }
  return steps;
}

// Two letters at once keep the checkerboard colour of those after them.
void add_shorter_words(const Case& c, std::vector<Case>& steps) {
  for (const std::size_t count : {2, 1}) {
    for (std::size_t i = 0; i + count <= c.word.size() && count < c.word.size(); ++i) {
      steps.emplace_back(c).word.erase(i, count);
    }
  }
}

void add_earlier_letters(const Case& c, std::vector<Case>& steps) {
  std::set<char> used(c.word.begin(), c.word.end());
  for (const std::string& row : c.board) used.insert(row.begin(), row.end());
  std::set<char> targets = used;
  const auto unused = std::ranges::find_if(kLetters, [&](char x) { return !used.contains(x); });
  if (unused != kLetters.end()) targets.insert(*unused);

  for (const char letter : used) {
    for (auto target = targets.begin(); *target < letter; ++target) {
      Case& step = steps.emplace_back(c);
      std::ranges::replace(step.word, letter, *target);
      for (std::string& row : step.board) std::ranges::replace(row, letter, *target);
    }
  }
  const char first = *used.begin();
  for (int row = 0; row < c.rows(); ++row) {
    for (int column = 0; column < c.columns(); ++column) {
      if (c.board[row][column] != first) steps.emplace_back(c).board[row][column] = first;
    }
  }
}

}  // namespace

std::vector<Case> smaller_cases(const Case& c) {
  const std::vector<Case> boards = with_smaller_board(c);
  std::vector<Case> steps = boards;
  add_shorter_words(c, steps);
  // The path may need the row or column that goes, unless its first or last letter goes too.
  for (std::size_t i = 0; i < boards.size() && c.word.size() > 1; ++i) {
    steps.emplace_back(boards[i]).word.pop_back();
    steps.emplace_back(boards[i]).word.erase(0, 1);
  }
  add_earlier_letters(c, steps);
  return steps;
}

}  // namespace wsjudge
