// A row or column of a grid that may be no part of the board: numbers, bullets or a title.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace wsjudge {

struct Margin {
  std::string doubt;  // What it could be, and the edit that settles it.
  std::string cells;  // Those found nowhere else. A word that has one shows that they are cells.
};
std::optional<Margin> find_margin(const std::vector<std::string>& rows, bool spaced);

// Each cell of the board once.
std::string distinct_cells(const std::vector<std::string>& rows);

}  // namespace wsjudge
