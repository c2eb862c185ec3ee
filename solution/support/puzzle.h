// One input of the solver, as the tests, the benchmark and the workload files hold it.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace word_search::support {

using Board = std::vector<std::vector<char>>;
using Path = std::vector<std::pair<int, int>>;

struct Puzzle {
  std::string name;
  Board board;
  std::string word;
  std::optional<bool> answer;  // Set where it is known without asking the solver under test.
};

// "AB/CD" is the board with the rows AB and CD.
Board parse_board(std::string_view rows);

// A line of a workload file: name, rows, word and answer, separated by tabs.
std::string to_line(const Puzzle& puzzle);

// Reads solution/workloads/NAME.tsv. Throws if it is missing, empty or malformed.
std::vector<Puzzle> read_workload(const std::string& name);

// Whether `path` stays on the board, moves between neighbours, repeats no cell and spells the word.
bool is_real_path(const Puzzle& puzzle, const Path& path);

// The same puzzle in another guise, with the same answer. The bits of `guise` mirror the columns
// (1), mirror the rows (2), transpose (4) and reverse the word (8). The board must be rectangular.
inline constexpr int kGuises = 16;
Puzzle disguised(Puzzle puzzle, int guise);

}  // namespace word_search::support
