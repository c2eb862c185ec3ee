#include "judge/word_search/hints/diagnosis.h"

#include <algorithm>
#include <bitset>
#include <cstddef>
#include <set>
#include <utility>

namespace wsjudge {
namespace {

using Observations = std::vector<Observation>;
using ProbeSet = std::set<std::size_t>;

constexpr int kLeastEvidence = 2;       // One wrong answer fits too many mistakes by chance.
constexpr int kPassedOverPerTaken = 2;  // A second mistake may stop a liberty from showing.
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

bool has_several_starts(const Case& c) {
  std::ptrdiff_t ends = 0;
  for (const std::string& row : c.board) {
    ends += std::ranges::count(row, c.word.front()) + std::ranges::count(row, c.word.back());
  }
  return ends > 2;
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

// A letter that the attempt `skips` needs no step, so no blind spot can hide it.
std::vector<BlindSpot> fit_blind_spots(const std::vector<BlindSpot>& spots,
                                       const Observations& probed, Liberties skips) {
  std::vector<PlainProbe> plain;
  for (const Observation& o : probed) {
    if (!o.expected || !has_distinct_letters(o.c)) continue;
    Path path = find_walk(o.c, skips, quick_budget(o.c)).cells;
    if (path.empty()) path = find_walk(o.c, 0, quick_budget(o.c)).cells;
    plain.push_back({&o, std::move(path)});
  }
  std::vector<ProbeSet> evidence(spots.size());
  std::ranges::transform(spots, evidence.begin(),
                         [&](const BlindSpot& spot) { return evidence_for(spot, plain); });
  std::vector<BlindSpot> fitted;
  for (const std::size_t i : small_cover(evidence)) fitted.push_back(spots[i]);
  return fitted;
}

// The false probes that it makes true, or none if too many others should have been.
ProbeSet evidence_for(Liberties liberty, const Observations& probed,
                      const std::vector<BlindSpot>& spots) {
  ProbeSet explained;
  int taken = 0;
  int passed_over = 0;
  for (std::size_t i = 0; i < probed.size(); ++i) {
    const Observation& o = probed[i];
    if (o.expected || !has_distinct_letters(o.c)) continue;
    const Path walk = find_walk(o.c, liberty, quick_budget(o.c)).cells;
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

// Each of these is taken wherever it is offered. Reuse, which need not be, is fitted afterwards.
Liberties fit_liberties(const Observations& probed, const std::vector<BlindSpot>& spots) {
  std::vector<Liberties> candidates;
  std::vector<ProbeSet> evidence;
  for (Liberties liberty = 1; liberty < kReusesStart; liberty *= 2) {
    if ((liberty & (kAnyDiagonal | kAnyWrap | kFoldsCase | kAnySkip)) == 0) continue;
    candidates.push_back(liberty);
    evidence.push_back(evidence_for(liberty, probed, spots));
  }
  Liberties fitted = 0;
  for (const std::size_t i : small_cover(evidence)) fitted |= candidates[i];
  return fitted;
}

std::optional<bool> has_walk(const Case& c, Liberties liberties) {
  return find_walk_from_either_end(c, liberties, quick_budget(c)).exists;
}

// The narrowest reuse that gives each case a walk, so that a drawing shows one that was possible.
std::optional<Liberties> fit_reuse(std::vector<const Case*> wrongly_true, Liberties others) {
  std::erase_if(wrongly_true, [&](const Case* c) { return has_walk(*c, others) != false; });
  if (wrongly_true.empty()) return 0;
  for (const Liberties reuse : {kReusesStart, kCrosses, kTurnsBack, kAnyReuse}) {
    int evidence = 0;
    const bool explains_all = std::ranges::all_of(wrongly_true, [&](const Case* c) {
      const std::optional<bool> found = has_walk(*c, others | reuse);
      if (found == true) ++evidence;
      return found != false;
    });
    if (explains_all && evidence >= kLeastEvidence) return reuse;
  }
  return std::nullopt;
}

std::vector<const Case*> wrongly(bool answer, const Observations& observations) {
  std::vector<const Case*> cases;
  for (const Observation& o : observations) {
    if (o.answer == answer && o.expected != answer) cases.push_back(&o.c);
  }
  return cases;
}

// Both return whether every wrong answer of their sort is explained.

bool explain_wrongly_true(const Observations& probed, const Observations& seen, Diagnosis& model) {
  std::vector<const Case*> cases = wrongly(true, probed);
  if (!cases.empty()) model.liberties = fit_liberties(probed, model.blind_spots);
  for (const Case* c : wrongly(true, seen)) {
    cases.push_back(c);
    ++model.due_to_liberties;
  }
  const std::optional<Liberties> reuse = fit_reuse(std::move(cases), model.liberties);
  model.liberties |= reuse.value_or(0);
  return reuse.has_value();
}

bool explain_wrongly_false(const Observations& probed, const Observations& seen, Diagnosis& model) {
  // Only probes may show a cause: on a crowded board, any of them could explain anything.
  for (const Case* c : wrongly(false, probed)) {
    const Cause cause = mildest_cause(*c, model.blind_spots, model.liberties);
    model.dead_ends = std::max(model.dead_ends, cause);
    if (cause != Cause::kFirstOnly) continue;
    (has_several_starts(*c) ? model.drops_starts : model.drops_neighbours) = true;
  }
  if (model.dead_ends == Cause::kUnknown) return false;
  for (const Case* c : wrongly(false, seen)) {
    const Cause cause = mildest_cause(*c, model.blind_spots, model.liberties);
    if (cause > model.dead_ends) return false;
    ++(cause == Cause::kBlindSpot ? model.due_to_blind_spots : model.due_to_dead_ends);
  }
  return true;
}

}  // namespace

std::optional<Diagnosis> diagnose(const Observations& probed, const Observations& seen) {
  // An attempt that never takes a legal step fits every blind spot. Only its taking diagonal steps
  // in their place tells which it has.
  const auto found_path = [](const Observation& o) {
    return o.expected && o.answer && o.c.word.size() > 1;
  };
  std::vector<BlindSpot> spots = all_blind_spots();
  const bool takes_no_step = std::ranges::none_of(probed, found_path);
  if (takes_no_step) {
    std::erase_if(spots, [](const BlindSpot& spot) { return spot.kind != "missing-direction"; });
  }

  const Liberties skips = fit_liberties(probed, {}) & kAnySkip;
  Diagnosis model = {.blind_spots = fit_blind_spots(spots, probed, skips)};
  if (!explain_wrongly_true(probed, seen, model)) return std::nullopt;
  if (takes_no_step && (model.liberties & kAnyDiagonal) == 0) return std::nullopt;
  if (!explain_wrongly_false(probed, seen, model)) return std::nullopt;
  return model;
}

}  // namespace wsjudge
