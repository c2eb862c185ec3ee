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

class ConstraintSearch {
 public:
  // Looks for the paths that start on `colour`.
  ConstraintSearch(Grid& grid, int colour)
      : grid_(grid), domains_(grid, colour), matching_(domains_), ratings_(grid.length, kUnrated) {}

  // The budget counts the steps of the domains. Each call is a restart, so that the positions that
  // turned out to be hard are decided first. It keeps what was proved before the first decision.
  // It may not be called again after a no.
  Answer run(Budget budget) {
    while (!decisions_.empty()) undo_decision();
    limit_ = domains_.steps() + budget;
    bool fits = propagate();
    while (fits || !decisions_.empty()) {
      if (!fits) {
        fits = rule_out_last_decision();
        continue;
      }
      if (is_out_of_budget() || domains_.trail_bytes() > kMaxTrailBytes) return kUnknown;
      const int i = most_urgent();
      if (i == kNone) {
        for (int k = 0; k < grid_.length; ++k) grid_.path[k] = domains_.fixed_cell(k);
        return kYes;
      }
      fits = decide(i);
    }
    return kNo;
  }

 private:
  static constexpr int kNone = -1;
  static constexpr int kMaxTrailBytes = 1 << 26;

  // These three were tuned on the workloads. They change the order of the search, not its answer.
  static constexpr Budget kFullImpact = 200;  // A decision that fails counts as so many reductions.
  static constexpr double kMemory = 10;       // An impact is a moving average of so many decisions.
  static constexpr Budget kMinAge = 3;        // Keeps the latest failure from outweighing all else.
  static constexpr Rating kUnrated = {kFullImpact / 2.0, 0};

  // Planarity is costly, and helps on few inputs. Once it has refuted nothing for a number of turns
  // (its patience), it takes only one turn in each interval, until it refutes something again.
  static constexpr Budget kPlanarityPatience = 24;
  static constexpr Budget kPlanarityInterval = 8;

  bool is_out_of_budget() const { return domains_.steps() > limit_; }

  void note_failure(int i) {
    ++failures_;
    ratings_[i].failed_at = failures_;
  }

  // Runs the rules to a fixed point, the cheap ones first, or until the budget is out. False if
  // there is no path.
  bool propagate() {
    while (domains_.propagate(limit_)) {
      if (is_out_of_budget()) return true;
      limit_ -= grid_.length;  // The rules below look at every position.
      if (!matching_.match_all()) {
        note_failure(matching_.unmatched());
        return false;
      }
      const Budget before = domains_.reductions();
      if (Planarity::takes(grid_) && !apply_planarity()) break;
      if (domains_.reductions() == before) return true;
    }
    note_failure(domains_.wiped_out());
    return false;
  }

  // False if a domain runs out.
  bool apply_planarity() {
    ++idle_turns_;
    const bool is_due = idle_turns_ <= kPlanarityPatience || idle_turns_ % kPlanarityInterval == 0;
    if (!is_due) return true;
    limit_ -= grid_.size;  // It walks along the walls.
    const bool fits = Planarity(domains_).propagate();
    if (!fits) idle_turns_ = 0;
    return fits;
  }

  // The open position with the highest impact^8 / (cells^2 * age of its last failure). The
  // exponents were tuned on the workloads.
  int most_urgent() const {
    int best = kNone;
    double best_urgency = 0;
    for (int i = 0; i < grid_.length; ++i) {
      if (domains_.size(i) <= 1) continue;
      const auto [impact, failed_at] = ratings_[i];
      const double gain = impact * impact * impact * impact;
      const double cells = domains_.size(i);
      const double age = static_cast<double>(failures_ - failed_at + kMinAge);
      const double urgency = gain * gain / (cells * cells * age);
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
    const bool fits = domains_.fix(i, matching_.bit_of(i)) && propagate();
    const Budget impact =
        fits ? std::min(domains_.reductions() - before, kFullImpact) : kFullImpact;
    ratings_[i].impact += (static_cast<double>(impact) - ratings_[i].impact) / kMemory;
    return fits;
  }

  // The second branch of a decision: its position loses the cell.
  bool rule_out_last_decision() {
    const Decision wrong = undo_decision();
    note_failure(wrong.position);
    return domains_.remove(wrong.position, wrong.bit) && propagate();
  }

  Decision undo_decision() {
    const Decision last = decisions_.back();
    decisions_.pop_back();
    domains_.pop_level();
    return last;
  }

  Grid& grid_;
  Domains domains_;
  Matching matching_;
  std::vector<Rating> ratings_;
  std::vector<Decision> decisions_;
  Budget limit_ = 0;
  Budget failures_ = 0;
  Budget idle_turns_ = 0;  // Since planarity last emptied a domain.
};

// One search for each colour on which the word may start. They are built when they first run.
class BothColours {
 public:
  explicit BothColours(Grid& grid) : grid_(grid), words_(BitMatrix::words_needed(grid)) {}

  // Each colour gets the budget, or twice that once the other is refuted. They wait for a budget
  // that pays for a sweep down the word and back.
  Answer run(Budget budget) {
    if (budget < 2 * words_ || words_ > kMaxWords) return kUnknown;
    for (int colour = 0; colour < 2; ++colour) {
      if (answers_[colour] == kNo) continue;
      if (!searches_[colour]) searches_[colour].emplace(grid_, colour);
      const bool is_alone = answers_[1 - colour] == kNo;
      answers_[colour] = searches_[colour]->run(is_alone ? 2 * budget : budget);
      if (answers_[colour] == kYes) return kYes;
    }
    return std::max(answers_[0], answers_[1]);
  }

 private:
  static constexpr Budget kMaxWords = 1 << 23;  // The domains of a colour then take 64 MB.

  Grid& grid_;
  Budget words_;
  std::optional<ConstraintSearch> searches_[2];
  Answer answers_[2] = {kUnknown, kUnknown};
};

}  // namespace word_search::detail
