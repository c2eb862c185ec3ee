// Narrowing applies the rules of the position sets, matching and fences until nothing changes, and
// then guesses: it pins a position to its home. If that fails, the position loses that cell. Both
// cases are tried, so no path is lost. The number of guesses can grow exponentially.
#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "fences.hpp"
#include "matching.hpp"

namespace word_search::detail {

template <class Set>
class Narrowing {
 public:
  // Looks for the paths that start on `colour`.
  Narrowing(Grid& grid, int colour)
      : grid_(grid), sets_(grid, colour), matching_(sets_), ratings_(grid.length) {}

  // The budget is in cuts. Each call starts afresh, so that the positions that turned out to be
  // hard are guessed first. It keeps what was proved before the first guess.
  Answer run(Budget budget) {
    if (is_refuted_) return kNo;
    while (!guesses_.empty()) take_back_guess();
    const Budget limit = sets_.cuts() + budget;
    bool fits = narrow();
    while (fits || !guesses_.empty()) {
      if (!fits) {
        const Guess wrong = take_back_guess();
        note_failure(wrong.position);
        fits = sets_.drop(wrong.position, only<Set>(wrong.bit)) && narrow();
        continue;
      }
      const int i = most_urgent();
      if (i == kNone) {
        for (int k = 0; k < grid_.length; ++k) grid_.path[k] = sets_.pinned_cell(k);
        return kYes;
      }
      if (sets_.cuts() >= limit || sets_.saved_bytes() > kMaxSavedBytes) return kUnknown;
      fits = guess(i);
    }
    is_refuted_ = true;
    return kNo;
  }

 private:
  static constexpr int kNone = -1;
  static constexpr int kMaxSavedBytes = 1 << 26;
  static constexpr int kMaxFencedBits = 1024;  // Beyond this, fences do not pay.
  static constexpr Budget kFullImpact = 120;   // Cuts. A guess that fails counts as this many.
  static constexpr double kMemory = 20;        // An impact is the mean over about so many guesses.
  static constexpr Budget kMinAge = 3;  // Keeps the latest failure from outweighing all else.

  struct Guess {
    int position;
    int bit;
  };
  struct Rating {
    double impact = kFullImpact / 2.0;  // How many cuts follow a guess here.
    Budget failed_at = 0;
  };

  void note_failure(int i) {
    ++failures_;
    ratings_[i].failed_at = failures_;
  }

  // Cheap rules go first. False if there is no path.
  bool narrow() {
    while (sets_.spread()) {
      if (!matching_.house_all()) return false;
      const Budget before = sets_.cuts();
      if constexpr (Set::kCapacity <= kMaxFencedBits) {
        if (!Fences<Set>(sets_).cut()) break;
      }
      if (sets_.cuts() == before) return true;
    }
    note_failure(sets_.emptied());
    return false;
  }

  // A loose position with few cells, a high impact and a recent failure.
  int most_urgent() const {
    int best = kNone;
    double best_urgency = 0;
    for (int i = 0; i < grid_.length; ++i) {
      if (sets_.size(i) <= 1) continue;
      const auto [impact, failed_at] = ratings_[i];
      const double gain = impact * impact * impact / (sets_.size(i) - 1);
      const double urgency = gain * gain / static_cast<double>(failures_ - failed_at + kMinAge);
      if (urgency < best_urgency) continue;
      best = i;
      best_urgency = urgency;
    }
    return best;
  }

  bool guess(int i) {
    const Budget before = sets_.cuts();
    guesses_.push_back({i, matching_.home(i)});
    sets_.mark();
    const bool fits = sets_.keep(i, only<Set>(matching_.home(i))) && narrow();
    const Budget impact = fits ? std::min(sets_.cuts() - before, kFullImpact) : kFullImpact;
    ratings_[i].impact += (static_cast<double>(impact) - ratings_[i].impact) / kMemory;
    return fits;
  }

  Guess take_back_guess() {
    const Guess last = guesses_.back();
    guesses_.pop_back();
    sets_.take_back();
    return last;
  }

  Grid& grid_;
  PositionSets<Set> sets_;
  Matching<Set> matching_;
  std::vector<Rating> ratings_;
  std::vector<Guess> guesses_;
  Budget failures_ = 0;
  bool is_refuted_ = false;
};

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
  std::optional<Narrowing<Set>> searches_[2];
};

}  // namespace word_search::detail
