// Taking turns. No one search suits every input, so they take turns on a growing budget. Each says
// yes only with a path, and no only when it has left nothing out, so the first answer is right.
#pragma once

#include <algorithm>
#include <optional>

#include "counting.hpp"
#include "maze_scan.hpp"
#include "narrowing.hpp"
#include "walk.hpp"

namespace word_search::detail {

// Narrowing on both colours, if the grid fits its sets.
template <int kWords>
class BothColours {
 public:
  static bool takes(const Grid& grid) { return grid.size <= 2 * CellSet<kWords>::kCapacity; }

  Answer run(Grid& grid, Budget budget) {
    Answer answer = Answer::kNo;
    for (int colour = 0; colour < 2 && answer != Answer::kYes; ++colour) {
      if (!searches_[colour]) searches_[colour].emplace(grid, colour);
      answer = std::max(answer, searches_[colour]->run(budget));
    }
    return answer;
  }

 private:
  std::optional<Narrowing<CellSet<kWords>>> searches_[2];
};

inline bool take_turns(Grid& grid) {
  drop_poor_regions(grid);
  const bool is_slim = grid.width < 15 && grid.size <= std::min(4096, 1 << (23 - grid.width));
  const bool scans = is_slim && grid.word == std::vector(grid.length, grid.word[0]);
  BothColours<2> small;
  BothColours<16> large;
  Answer answer = Answer::kUnknown;
  Budget budget = grid.size;
  int stuck = 0;
  for (int step = 0; answer == Answer::kUnknown; ++step) {
    const int anchors[] = {0, stuck, grid.length - 1, stuck};
    budget += 1 + budget / 8;
    Walk walk(grid, anchors[step % 4], step / 4 % Walk::kStyles);
    answer = walk.run(budget);
    stuck = walk.stuck_at();
    if (answer != Answer::kUnknown || step % 4 < 3) continue;
    if (scans) {
      answer = MazeScan(grid, 256 * budget).run(step % 8 == 7);
    } else if (small.takes(grid)) {
      answer = small.run(grid, 16 * budget);
    } else if (large.takes(grid)) {
      answer = large.run(grid, 4 * budget);
    }
  }
  return answer == Answer::kYes;
}

}  // namespace word_search::detail
