// The table of several solutions.
#pragma once

#include <string>
#include <vector>

namespace wsjudge {

struct Column {
  std::string title;
  bool is_number = false;  // Then it is aligned to the right.
};

// "3/5"; or "stopped: 3/4" if the fifth did not run, so that it is not taken for a failure.
std::string passed_cell(std::size_t passed, std::size_t total, std::size_t not_run);

// Each column is as wide as its widest cell.
void print_table(const std::vector<Column>& columns, std::vector<std::vector<std::string>> rows);

}  // namespace wsjudge
