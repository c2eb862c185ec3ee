// A case with its name and answer, as the tests, the benchmark and the workload files hold it.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "solution/cases/case.h"

namespace word_search::support {

using Rows = std::vector<std::string>;

struct Puzzle : Case {
  std::string name;
  std::optional<bool> answer;  // Set where it is known without asking the solver under test.
};
using Workload = std::vector<Puzzle>;

// "AB/CD" is the board with the rows AB and CD.
Rows parse_rows(std::string_view text);

// A line of a workload file: name, rows, word and answer, separated by tabs.
std::string to_line(const Puzzle& puzzle);

// Reads solution/workloads/NAME.tsv. Throws if it is missing, empty or malformed.
Workload read_workload(const std::string& name);

// The puzzle with its case viewed(). The name and the answer stay.
Puzzle in_view(const Puzzle& puzzle, int view);

}  // namespace word_search::support
