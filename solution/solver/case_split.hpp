// Case analysis on the word's rare letters (cube and conquer), for boards of up to 10x10.
//
//   a a a b     A word of nine a's and one b puts its b on one of two cells. In each of the two
//   a a a a     cases, that cell must be on the path, and the other b is only a wall.
//   b a a a
//
// Bounds that count cells or links are much tighter within one case than for all cases together.
// Every path belongs to one of the cases, so the answer is no once all are refuted. On each case,
// memoised backtracking takes turns with the frontier DP.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

#include "frontier_dp.hpp"
#include "matching.hpp"
#include "memo_search.hpp"

namespace word_search::detail {

class CaseSplit {
 public:
  static bool takes(const Grid& grid) { return MemoSearch::takes(grid) && FrontierDp::takes(grid); }

  explicit CaseSplit(Grid& grid) : grid_(grid), common_letter_(commonest(grid.word)) {
    for (const int colour : {0, 1}) {
      Domains domains(grid, colour);
      split(domains, kMaxCases);
    }
  }

  // The budget counts steps of the memoised search. A call carries on where the last stopped, and
  // may use what that left of its budget.
  Answer run(Budget budget) {
    credit_ += budget;
    while (!cases_.empty()) {
      if (credit_ < slice_) return kUnknown;
      credit_ -= slice_;
      const Answer answer = work_on(cases_.back());
      if (answer == kYes) return kYes;
      slice_ *= 2;
      if (answer == kNo) close_case();
    }
    return kNo;
  }

 private:
  static constexpr int kNone = -1;
  static constexpr int kMaxCases = 128;         // For each colour.
  static constexpr Budget kFirstSlice = 128;    // Most cases fall within so many steps.
  static constexpr Budget kFrontiersAStep = 8;  // These take about a third as long as one step.

  static Byte commonest(const Word& word) {
    std::array<int, kByteValues> uses = {};
    for (const Byte letter : word) ++uses[letter];
    return static_cast<Byte>(std::max_element(uses.begin(), uses.end()) - uses.begin());
  }

  // The open position of a rare letter that has the fewest cells.
  int position_to_split(const Domains& domains) const {
    int best = kNone;
    for (int i = 0; i < grid_.length; ++i) {
      if (grid_.word[i] == common_letter_ || !domains.is_open(i)) continue;
      if (best == kNone || domains.size(i) < domains.size(best)) best = i;
    }
    return best;
  }

  // Adds at most `max_cases` cases, which have all paths of the domains between them.
  void split(Domains& domains, int max_cases) {
    if (!domains.propagate() || !Matching(domains).match_all()) return;
    const int i = position_to_split(domains);
    if (i == kNone || domains.size(i) > max_cases) {
      add_case(domains);
      return;
    }
    const int max_for_each = max_cases / domains.size(i);
    for (Bits cells = *domains.cells().words(i, 0); cells != 0; cells ^= lowest(cells)) {
      domains.push_level();
      domains.fix(i, lowest_index(cells));
      split(domains, max_for_each);
      domains.pop_level();
    }
  }

  void add_case(const Domains& domains) {
    SmallDomains added = {domains.colour_of(0), std::vector<Bits>(grid_.length)};
    for (int i = 0; i < grid_.length; ++i) added.cells[i] = *domains.cells().words(i, 0);
    cases_.push_back(std::move(added));
  }

  Answer work_on(const SmallDomains& domains) {
    if (!search_) search_.emplace(grid_, domains);
    const Answer answer = search_->run(slice_);
    if (answer != kUnknown) return answer;
    if (!dp_) dp_.emplace(grid_, links_in(domains), FrontierDp::kDownwards);
    return dp_->run(kFrontiersAStep * slice_);
  }

  void close_case() {
    cases_.pop_back();
    search_.reset();
    dp_.reset();
    slice_ = kFirstSlice;
  }

  // The sides of `cell` that have a neighbour in the domain of position i.
  int sides_towards(const SmallDomains& domains, int cell, int i) const {
    int sides = 0;
    for (int direction = 0; direction < kDirections; ++direction) {
      const int bit = grid_.around(cell)[direction] / 2;
      if (bit < kWordBits && has_bit(&domains.cells[i], bit)) sides |= side_of(direction);
    }
    return sides;
  }

  // A cell at position i links to one neighbour at i - 1 and another at i + 1, where those exist.
  // The only cell of a position cannot stay off the path.
  std::vector<LinkPatterns> links_in(const SmallDomains& domains) const {
    std::vector<LinkPatterns> links(grid_.size, kUnlinked);
    for (int i = 0; i < grid_.length; ++i) {
      for (Bits cells = domains.cells[i]; cells != 0; cells ^= lowest(cells)) {
        const int cell = 2 * lowest_index(cells) + domains.colour_of(i);
        if (!has_several(domains.cells[i])) links[cell] &= ~kUnlinked;
        if (i == 0) {
          links[cell] |= end_patterns(sides_towards(domains, cell, i + 1));
        } else if (i == grid_.length - 1) {
          links[cell] |= end_patterns(sides_towards(domains, cell, i - 1));
        } else {
          links[cell] |= through_patterns(sides_towards(domains, cell, i - 1),
                                          sides_towards(domains, cell, i + 1));
        }
      }
    }
    return links;
  }

  Grid& grid_;
  Byte common_letter_;
  std::vector<SmallDomains> cases_;  // Those not yet refuted. The last is being worked on.
  std::optional<MemoSearch> search_;
  std::optional<FrontierDp> dp_;
  Budget slice_ = kFirstSlice;  // It doubles for as long as the case stands.
  Budget credit_ = 0;           // What is left of the budgets so far.
};

}  // namespace word_search::detail
