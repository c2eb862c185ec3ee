#include "judge/word_search/hints/evidence.h"

#include <algorithm>
#include <bitset>
#include <cstddef>
#include <set>
#include <utility>

namespace wsjudge {
namespace {

using ProbeSet = std::set<std::size_t>;

constexpr int kPassedOverPerTaken = 2;  // A second mistake may stop a violation from showing.
constexpr std::size_t kHiddenPerShortcut = 4;

// The positions of a few sets that hold all that any of them holds: the largest first, and then
// without those that the later ones made needless.
std::vector<std::size_t> small_cover(const std::vector<ProbeSet>& sets) {
  std::vector<std::size_t> chosen;
  const auto news = [&](const ProbeSet& set) {
    return std::ranges::count_if(set, [&](std::size_t probe) {
      return std::ranges::none_of(chosen, [&](std::size_t i) { return sets[i].contains(probe); });
    });
  };
  while (true) {
    const auto best = std::ranges::max_element(sets, {}, news);
    if (best == sets.end() || news(*best) == 0) break;
    chosen.push_back(best - sets.begin());
  }
  for (const std::size_t i : std::vector(chosen)) {
    std::erase(chosen, i);
    if (news(sets[i]) > 0) chosen.push_back(i);
  }
  return chosen;
}

bool has_distinct_letters(const Case& c) {
  std::bitset<256> letters;
  for (const std::string& row : c.board) {
    for (const unsigned char letter : row) letters.set(letter);
  }
  return letters.count() == c.cells();
}

// Empty if there is none.
Path cells_of_walk(const Case& c, RuleViolations violations) {
  return find_walk(c, violations).value_or(Walk()).cells;
}

// A true probe with one path and no dead end.
struct PlainProbe {
  const Observation* observation;
  Path path;
};

// The probes that it hides, or none if the attempt found one of them. A few words of one letter are
// let off, since attempts often treat those apart.
ProbeSet evidence_for(const BlindSpot& spot, const std::vector<PlainProbe>& plain) {
  ProbeSet hidden;
  std::size_t shortcuts = 0;
  for (std::size_t i = 0; i < plain.size(); ++i) {
    const auto& [observation, path] = plain[i];
    if (!spot.hides(observation->c, path)) continue;
    if (!observation->answer) {
      hidden.insert(i);
    } else if (observation->c.word.size() == 1) {
      ++shortcuts;
    } else {
      return {};
    }
  }
  return hidden.size() >= kHiddenPerShortcut * shortcuts ? hidden : ProbeSet();
}

// The false probes that it makes true, or none if too many others should have been.
ProbeSet evidence_for(RuleViolations violation, const Observations& probed,
                      const std::vector<BlindSpot>& spots) {
  ProbeSet explained;
  int taken = 0;
  int passed_over = 0;
  for (std::size_t i = 0; i < probed.size(); ++i) {
    const Observation& o = probed[i];
    if (o.expected || !has_distinct_letters(o.c)) continue;
    const Path walk = cells_of_walk(o.c, violation);
    if (o.answer && !walk.empty()) explained.insert(i);
    if (walk.size() < 2) continue;  // A walk of one cell fits any wrong step, and proves nothing.
    const auto hides = [&](const BlindSpot& spot) { return spot.hides(o.c, walk); };
    if (o.answer) {
      ++taken;
    } else if (std::ranges::none_of(spots, hides)) {
      ++passed_over;
    }
  }
  const bool shown = taken >= kLeastEvidence && passed_over <= kPassedOverPerTaken * taken;
  return shown ? explained : ProbeSet();
}

}  // namespace

bool takes_a_legal_step(const Observations& probed) {
  return std::ranges::any_of(probed, [](const Observation& o) {
    return o.expected && o.answer && o.c.word.size() > 1 && has_distinct_letters(o.c);
  });
}

std::vector<BlindSpot> fit_blind_spots(const std::vector<BlindSpot>& spots,
                                       const Observations& probed, RuleViolations skips) {
  std::vector<PlainProbe> plain;
  for (const Observation& o : probed) {
    if (!o.expected || !has_distinct_letters(o.c)) continue;
    Path path = cells_of_walk(o.c, skips);
    if (path.empty()) path = cells_of_walk(o.c, 0);
    plain.push_back({&o, std::move(path)});
  }
  std::vector<ProbeSet> evidence(spots.size());
  std::ranges::transform(spots, evidence.begin(),
                         [&](const BlindSpot& spot) { return evidence_for(spot, plain); });
  std::vector<BlindSpot> fitted;
  for (const std::size_t i : small_cover(evidence)) fitted.push_back(spots[i]);
  return fitted;
}

RuleViolations fit_violations(const Observations& probed, const std::vector<BlindSpot>& spots) {
  const auto is_wrongly_accepted = [](const Observation& o) { return o.answer && !o.expected; };
  if (std::ranges::none_of(probed, is_wrongly_accepted)) return 0;
  const std::vector<RuleViolations> candidates =
      each_of(kAnyDiagonal | kAnyWrap | kFoldsCase | kAnySkip);
  std::vector<ProbeSet> evidence(candidates.size());
  std::ranges::transform(candidates, evidence.begin(), [&](RuleViolations violation) {
    return evidence_for(violation, probed, spots);
  });
  RuleViolations fitted = 0;
  for (const std::size_t i : small_cover(evidence)) fitted |= candidates[i];
  return fitted;
}

}  // namespace wsjudge
