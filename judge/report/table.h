// The table of several solutions.
#pragma once

#include <string>
#include <vector>

namespace wsjudge {

struct Column {
  std::string title;
  bool is_number = false;  // Then it is aligned to the right.
};

// Each column is as wide as its widest cell.
void print_table(const std::vector<Column>& columns, std::vector<std::vector<std::string>> rows);

}  // namespace wsjudge
