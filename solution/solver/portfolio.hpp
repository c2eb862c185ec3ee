// An algorithm portfolio. The problem is NP-complete and no one search suits every input, so the
// searches take turns, on a budget that grows by half after each round. A search says yes only with
// a path, and no only when it has left nothing out. So the first answer is right.
//
// The guarantee: plain backtracking has a fixed share of every round, and carries on where it
// stopped. If pruned.hpp needs n steps, the rounds end once that share adds up to n. The budgets
// grow geometrically, so all the searches together have then taken O(n + cells) steps.
//
// For example, the first budget of a 50x50 board is 2,652, its cells with their border. With two
// letters, plain backtracking gets 32 times that in the first round, which is 84,864 steps, and
// 127,296 in the second. So a word that takes pruned.hpp 200,000 steps is found within two rounds.
#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "beam_search.hpp"
#include "case_split.hpp"
#include "cell_list.hpp"
#include "components.hpp"
#include "constraint_search.hpp"
#include "frontier_dp.hpp"
#include "plain_search.hpp"
#include "reachability.hpp"
#include "warnsdorff.hpp"

namespace word_search::detail {

class Portfolio {
 public:
  // `cells` counts the letters of the board.
  Portfolio(Grid& grid, const Tally& cells)
      : grid_(grid),
        is_mixed_(cells.is_mixed()),
        is_last_rarer_(cells.total(grid.word.back()) < cells.total(grid.word.front())) {}

  bool run() {
    Answer answer = open();
    if (answer != kUnknown) return answer == kYes;
    empty_poor_components(grid_);
    is_maze_ = FrontierDp::takes(grid_) && is_maze(grid_);
    while (answer == kUnknown) {
      answer = run_warnsdorff();
      if (answer == kUnknown) answer = run_plain_search();
      if (answer == kUnknown) answer = run_constraint_search();
      if (answer == kUnknown) answer = run_frontier_dp();
      if (answer == kUnknown) answer = run_beam_search();
      if (answer == kUnknown) answer = run_case_split();
      ++round_;
      budget_ += budget_ / 2;
    }
    return answer == kYes;
  }

 private:
  // A share is how many of its own steps a search gets for each unit of the budget. A step takes a
  // few nanoseconds in plain backtracking, and a few hundred in the case split. The shares were
  // tuned on the workloads, so that the search that suits a board best gets most of the time.
  static constexpr Budget kPlainShare = 32;
  static constexpr Budget kLeastPlainShare = 4;  // Where the constraint search is strong.
  static constexpr Budget kWarnsdorffShare = 16;
  static constexpr Budget kSmallConstraintShare = 16;  // Up to 14x14. On larger boards it is 1.
  static constexpr Budget kFrontierShare = 64;
  static constexpr Budget kBeamShare = 16;
  static constexpr Budget kSmallBeamShare = 2;  // Up to 14x14.
  static constexpr Budget kCaseSplitShare = 12;
  static constexpr Budget kReachabilityShare = 16;
  // A share is divided by this for the constraint search in a maze, and the frontier DP elsewhere.
  static constexpr Budget kUnsuitedDivisor = 8;
  // In the opening, plain backtracking has the budget divided by this to spare. Among mixed letters
  // it has less, because reachability is quicker there.
  static constexpr Budget kOpeningDivisor = 4;

  // How long Warnsdorff's rule stays with a start that makes no progress. It wins soon or never.
  static constexpr Budget kFirstPatience = 32;    // Enough to find where the word gets stuck.
  static constexpr Budget kPatienceALetter = 32;  // Enough for most words among mixed letters.
  static constexpr Budget kPatienceDivisor = 32;  // In a round, it is the budget divided by this.

  static constexpr int kFirstCaseSplitRound = 4;  // Most inputs fall sooner than they can be split.
  static constexpr int kMaxLayers = 1 << 13;      // Reachability keeps a list for each letter.
  static constexpr Budget kMaxKept = 1 << 24;     // Steps that it or the beam may keep: 64 MB.

  // Most large inputs are easy. The opening answers those before anything costly is built.
  Answer open() {
    const Budget spare_steps = is_mixed_ ? grid_.length : budget_ / kOpeningDivisor;
    const Answer answer = PlainSearch(grid_, is_last_rarer_, PlainSearch::kDownUpRightLeft)
                              .run(grid_.length + spare_steps);
    return answer != kUnknown ? answer : open_with_warnsdorff();
  }

  Answer open_with_warnsdorff() {
    if (!is_mixed_ || grid_.length > kMaxLayers) return warnsdorff_from(0, 0, kFirstPatience);
    const Budget patience = kPatienceALetter * grid_.length;
    Reachability reachability(grid_, std::min(kReachabilityShare * budget_, kMaxKept));
    const Cells ends = reachability.go_forwards();
    const Answer answer =
        warnsdorff(WarnsdorffSearch::kUnordered, patience).run(grid_.length - 1, ends);
    if (answer != kUnknown) return answer;
    reachability.go_back();
    return warnsdorff_from(0, 0, patience);
  }

  WarnsdorffSearch warnsdorff(int style, Budget patience) {
    return {grid_, style, patience, kWarnsdorffShare * budget_};
  }

  // From an end of the word, and then from the position where that got stuck.
  Answer warnsdorff_from(int end, int style, Budget patience) {
    WarnsdorffSearch search = warnsdorff(style, patience);
    const Answer answer = search.run(end, grid_.cells_for(end));
    if (answer != kUnknown) return answer;
    return search.run(search.stuck_at(), grid_.cells_for(search.stuck_at()));
  }

  // Every style, from the two ends by turns. Up to 30x30, the beam does this job better.
  Answer run_warnsdorff() {
    if (medium_.takes()) return kUnknown;
    Answer answer = kUnknown;
    for (int style = 0; style < WarnsdorffSearch::kStyles && answer == kUnknown; ++style) {
      const int end = (round_ + style) % 2 == 0 ? grid_.length - 1 : 0;
      answer = warnsdorff_from(end, style, budget_ / kPatienceDivisor);
    }
    return answer;
  }

  Answer run_plain_search() {
    const bool has_small_domains = medium_.takes() || !grid_.reached.empty();
    const Budget steps = budget_ * (has_small_domains ? kLeastPlainShare : kPlainShare);
    for (const auto order : {PlainSearch::kDownUpRightLeft, PlainSearch::kRightLeftDownUp}) {
      if (!plain_[order]) plain_[order].emplace(grid_, is_last_rarer_, order);
      const Answer answer = plain_[order]->run(steps);
      if (answer != kUnknown) return answer;
    }
    return kUnknown;
  }

  Answer run_constraint_search() {
    const Budget steps = is_maze_ ? budget_ / kUnsuitedDivisor : budget_;
    if (small_.takes()) return small_.run(kSmallConstraintShare * steps);
    if (medium_.takes()) return medium_.run(steps);
    if (!grid_.reached.empty()) return sparse_.run(steps);
    return large_.takes() ? large_.run(steps) : kUnknown;
  }

  Answer run_frontier_dp() {
    if (!FrontierDp::takes(grid_)) return kUnknown;
    const auto sweep = round_ % 2 == 0 ? FrontierDp::kDownwards : FrontierDp::kUpwards;
    if (!frontier_[sweep]) frontier_[sweep].emplace(grid_, links(), sweep);
    return frontier_[sweep]->run(kFrontierShare * budget_ / (is_maze_ ? 1 : kUnsuitedDivisor));
  }

  Answer run_beam_search() {
    if (!BeamSearch::takes(grid_)) return kUnknown;
    if (!beam_) beam_.emplace(grid_, links(), is_maze_);
    const Budget steps = budget_ * (small_.takes() ? kSmallBeamShare : kBeamShare);
    const bool is_backwards = round_ % 2 == 1;
    return beam_->run(std::min(steps, kMaxKept), is_backwards);
  }

  Answer run_case_split() {
    if (round_ < kFirstCaseSplitRound || !CaseSplit::takes(grid_)) return kUnknown;
    if (!cases_) cases_.emplace(grid_);
    return cases_->run(kCaseSplitShare * budget_);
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

  // Each of these is built when it is first needed.
  std::vector<LinkPatterns> links_;
  std::optional<PlainSearch> plain_[2];
  std::optional<FrontierDp> frontier_[2];
  std::optional<BeamSearch> beam_;
  std::optional<CaseSplit> cases_;
  BothColours<CellSet<2>> small_{grid_};    // Up to 14x14.
  BothColours<CellSet<8>> medium_{grid_};   // Up to 30x30.
  BothColours<CellSet<128>> large_{grid_};  // Up to 126x126.
  BothColours<CellList> sparse_{grid_};     // Any size, after reachability.
};

}  // namespace word_search::detail
