// An algorithm portfolio. The problem is NP-complete and no one search suits every input, so
// several take turns, on a budget that grows by half after each round. The table in schedule.hpp
// says which of them run on a board, and what share each gets. A search says yes only with a path,
// and no only when it has left nothing out. So the first answer is right.
//
// The guarantee: plain backtracking has a share of every round, and carries on where it stopped. If
// pruned.hpp needs n steps, the rounds end once that share adds up to n. The budgets grow
// geometrically, so all the searches together have then taken O(n + cells) steps.
//
// For example, the first budget of a 50x50 board is 2,652, its cells with their border. Plain
// backtracking gets 32 times that in the first round, which is 84,864 steps, and 127,296 in the
// second. So a word that takes pruned.hpp 200,000 steps is found within two rounds.
#pragma once

#include <optional>
#include <vector>

#include "beam_search.hpp"
#include "case_split.hpp"
#include "components.hpp"
#include "constraint_search.hpp"
#include "frontier_dp.hpp"
#include "opening.hpp"
#include "schedule.hpp"

namespace word_search::detail {

class Portfolio {
 public:
  // `cells` counts the letters of the board.
  Portfolio(Grid& grid, const Tally& cells)
      : grid_(grid),
        is_mixed_(cells.is_mixed()),
        is_last_rarer_(cells.total(grid.word.back()) < cells.total(grid.word.front())),
        plain_(grid, is_last_rarer_, PlainSearch::kDownUpRightLeft) {}

  bool run() {
    Answer answer = Opening(grid_, plain_).run(is_mixed_);
    if (answer != kUnknown) return answer == kYes;
    const bool has_room = empty_poor_components(grid_);
    if (!has_room) return false;
    is_maze_ = FrontierDp::takes(grid_) && is_maze(grid_);
    while (answer == kUnknown) {
      answer = run_round();
      ++round_;
      budget_ += budget_ / 2;
    }
    return answer == kYes;
  }

 private:
  // Warnsdorff's rule wins soon or never, so it leaves a start after this part of the budget.
  static constexpr Budget kPatienceDivisor = 32;

  Answer run_round() {
    const Shares& shares = shares_for(grid_.size, is_maze_, round_);
    Answer answer = plain_.run(shares.plain * budget_);
    if (answer == kUnknown) answer = run_warnsdorff(shares.warnsdorff * budget_);
    if (answer == kUnknown) answer = run_sideways(shares.sideways * budget_);
    if (answer == kUnknown) answer = run_constraint_search(shares.constraint * budget_);
    if (answer == kUnknown) answer = run_frontier_dp(shares.frontier * budget_);
    if (answer == kUnknown) answer = run_beam_search(shares.beam * budget_);
    if (answer == kUnknown) answer = run_case_split(shares.cases * budget_);
    return answer;
  }

  // Every style, from the two ends by turns.
  Answer run_warnsdorff(Budget steps) {
    if (steps == 0) return kUnknown;
    const Budget patience = budget_ / kPatienceDivisor;
    Answer answer = kUnknown;
    for (int style = 0; style < WarnsdorffSearch::kStyles && answer == kUnknown; ++style) {
      const int end = (round_ + style) % 2 == 0 ? grid_.length - 1 : 0;
      answer = WarnsdorffSearch(grid_, style, patience, steps).run_from_end(end);
    }
    return answer;
  }

  Answer run_sideways(Budget steps) {
    if (steps == 0) return kUnknown;
    if (!sideways_) sideways_.emplace(grid_, is_last_rarer_, PlainSearch::kRightLeftDownUp);
    return sideways_->run(steps);
  }

  Answer run_constraint_search(Budget steps) {
    if (!constraint_) constraint_.emplace(grid_);
    return constraint_->run(steps);
  }

  Answer run_frontier_dp(Budget steps) {
    if (steps == 0 || !FrontierDp::takes(grid_)) return kUnknown;
    const auto sweep = round_ % 2 == 0 ? FrontierDp::kDownwards : FrontierDp::kUpwards;
    if (!frontier_[sweep]) frontier_[sweep].emplace(grid_, links(), sweep);
    return frontier_[sweep]->run(steps);
  }

  Answer run_beam_search(Budget steps) {
    if (steps == 0 || !BeamSearch::takes(grid_)) return kUnknown;
    if (!beam_) beam_.emplace(grid_, links(), is_maze_);
    const bool is_backwards = round_ % 2 == 1;
    return beam_->run(steps, is_backwards);
  }

  Answer run_case_split(Budget steps) {
    if (steps == 0 || !CaseSplit::takes(grid_)) return kUnknown;
    if (!cases_) cases_.emplace(grid_);
    return cases_->run(steps);
  }

  const std::vector<LinkPatterns>& links() {
    if (links_.empty()) links_ = links_of(grid_);
    return links_;
  }

  Grid& grid_;
  bool is_mixed_;
  bool is_last_rarer_;
  bool is_maze_ = false;
  Budget budget_ = grid_.size;
  int round_ = 0;
  PlainSearch plain_;

  // Each of these is built when it is first needed.
  std::vector<LinkPatterns> links_;
  std::optional<PlainSearch> sideways_;
  std::optional<BothColours> constraint_;
  std::optional<FrontierDp> frontier_[2];
  std::optional<BeamSearch> beam_;
  std::optional<CaseSplit> cases_;
};

}  // namespace word_search::detail
