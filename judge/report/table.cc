#include "judge/report/table.h"

#include <fmt/format.h>

#include <algorithm>

#include "judge/base/text.h"
#include "judge/report/terminal.h"

namespace wsjudge {

std::string passed_cell(std::size_t passed, std::size_t total, std::size_t not_run) {
  return fmt::format("{}{}/{}", not_run == 0 ? "" : "stopped: ", passed, total - not_run);
}

void print_table(const std::vector<Column>& columns, std::vector<std::vector<std::string>> rows) {
  rows.emplace(rows.begin());
  for (const Column& column : columns) rows[0].push_back(column.title);
  std::vector<std::size_t> widths(columns.size());
  for (std::vector<std::string>& row : rows) {
    for (std::size_t i = 0; i < columns.size(); ++i) {
      row[i] = printable(row[i]);
      widths[i] = std::max(widths[i], row[i].size());
    }
  }
  for (const std::vector<std::string>& row : rows) {
    std::string line;
    for (std::size_t i = 0; i < columns.size(); ++i) {
      line += columns[i].is_number ? fmt::format("{:>{}}  ", row[i], widths[i])
                                   : fmt::format("{:<{}}  ", row[i], widths[i]);
    }
    print_lines(trimmed(line));
  }
}

}  // namespace wsjudge
