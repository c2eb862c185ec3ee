// A constraint solver: backtracking that propagates after every decision.
//
// It applies the rules of domains.hpp, matching.hpp and planarity.hpp until nothing changes. Then
// it decides: it fixes one position to the cell that the matching gave it. If that fails, the
// position loses that cell. Both branches are tried, so no path is lost, and the time can be
// exponential.
//
// Unlike plain backtracking, it may fix the positions in any order, and it takes the hardest first
// (the fail-first principle). In a word like "aaaabbaaaa" on a board with few b's, it starts with
// the b's, and does not first try every way to lay the a's. A position is hard if its domain is
// small, if deciding it has caused many reductions (impact-based search), and if it has failed
// lately.
#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "matching.hpp"
#include "planarity.hpp"

namespace word_search::detail {

// A position, and the bit of the cell to which it was fixed.
struct Decision {
  int position;
  int bit;
};

// What the search has learnt about a position.
struct Rating {
  double impact;     // How many reductions follow a decision here.
  Budget failed_at;  // The count of failures when this position last had one.
};

template <class Set>
class ConstraintSearch {
 public:
  // Looks for the paths that start on `colour`.
  ConstraintSearch(Grid& grid, int colour)
      : grid_(grid), domains_(grid, colour), matching_(domains_), ratings_(grid.length, kUnrated) {}

  // The budget counts reductions of domains. Each call is a restart, so that the positions that
  // turned out to be hard are decided first. It keeps what was proved before the first decision.
  Answer run(Budget budget) {
    if (is_refuted_) return kNo;
    while (!decisions_.empty()) undo_decision();
    limit_ = domains_.reductions() + budget;
    bool fits = propagate();
    while (fits || !decisions_.empty()) {
      if (!fits) {
        const Decision wrong = undo_decision();
        note_failure(wrong.position);
        fits = domains_.remove(wrong.position, only<Set>(wrong.bit)) && propagate();
        continue;
      }
      if (is_out_of_budget() || domains_.saved_bytes() > kMaxTrailBytes) return kUnknown;
      const int i = most_urgent();
      if (i == kNone) {
        for (int k = 0; k < grid_.length; ++k) grid_.path[k] = domains_.fixed_cell(k);
        return kYes;
      }
      fits = decide(i);
    }
    is_refuted_ = true;
    return kNo;
  }

 private:
  static constexpr int kNone = -1;
  static constexpr int kMaxTrailBytes = 1 << 26;
  static constexpr int kMaxPlanarBits =
      1024;  // On larger domains, planarity costs more than it saves.

  // These three were tuned on the workloads. They change the order of the search, not its answer.
  static constexpr Budget kFullImpact = 120;  // A decision that fails counts as so many reductions.
  static constexpr double kMemory = 20;       // An impact is a moving average of so many decisions.
  static constexpr Budget kMinAge = 3;        // Keeps the latest failure from outweighing all else.
  static constexpr Rating kUnrated = {kFullImpact / 2.0, 0};

  bool is_out_of_budget() const { return domains_.reductions() > limit_; }

  void note_failure(int i) {
    ++failures_;
    ratings_[i].failed_at = failures_;
  }

  // Runs the rules to a fixed point, the cheap ones first, or until the budget is out. False if
  // there is no path.
  bool propagate() {
    while (domains_.propagate(limit_)) {
      if (is_out_of_budget()) return true;
      if (!matching_.match_all()) return false;
      const Budget before = domains_.reductions();
      if constexpr (Set::kCapacity <= kMaxPlanarBits) {
        if (!Planarity<Set>(domains_).propagate()) break;
      }
      if (domains_.reductions() == before) return true;
    }
    note_failure(domains_.wiped_out());
    return false;
  }

  // The open position with the highest impact^6 / (other cells^2 * age of its last failure). The
  // exponents were tuned on the workloads.
  int most_urgent() const {
    int best = kNone;
    double best_urgency = 0;
    for (int i = 0; i < grid_.length; ++i) {
      if (domains_.size(i) <= 1) continue;
      const auto [impact, failed_at] = ratings_[i];
      const double gain = impact * impact * impact / (domains_.size(i) - 1);
      const double urgency = gain * gain / static_cast<double>(failures_ - failed_at + kMinAge);
      if (urgency < best_urgency) continue;
      best = i;
      best_urgency = urgency;
    }
    return best;
  }

  bool decide(int i) {
    const Budget before = domains_.reductions();
    decisions_.push_back({i, matching_.bit_of(i)});
    domains_.push_level();
    const bool fits = domains_.keep(i, only<Set>(matching_.bit_of(i))) && propagate();
    const Budget impact =
        fits ? std::min(domains_.reductions() - before, kFullImpact) : kFullImpact;
    ratings_[i].impact += (static_cast<double>(impact) - ratings_[i].impact) / kMemory;
    return fits;
  }

  Decision undo_decision() {
    const Decision last = decisions_.back();
    decisions_.pop_back();
    domains_.pop_level();
    return last;
  }

  Grid& grid_;
  Domains<Set> domains_;
  Matching<Set> matching_;
  std::vector<Rating> ratings_;
  std::vector<Decision> decisions_;
  Budget limit_ = 0;
  Budget failures_ = 0;
  bool is_refuted_ = false;
};

// One search for each colour on which the word may start. They are built when they first run.
template <class Set>
class BothColours {
 public:
  explicit BothColours(Grid& grid) : grid_(grid) {}

  bool takes() const { return grid_.size <= 2 * Set::kCapacity; }

  Answer run(Budget budget) {
    Answer answer = kNo;
    for (int colour = 0; colour < 2 && answer != kYes; ++colour) {
      if (!searches_[colour]) searches_[colour].emplace(grid_, colour);
      answer = std::max(answer, searches_[colour]->run(budget));
    }
    return answer;
  }

 private:
  Grid& grid_;
  std::optional<ConstraintSearch<Set>> searches_[2];
};

}  // namespace word_search::detail
