#include "judge/word_search/hints/diagnosis.h"

#include <algorithm>
#include <cstddef>

#include "judge/word_search/hints/evidence.h"

namespace wsjudge {
namespace {

bool has_several_starts(const Case& c) {
  std::ptrdiff_t ends = 0;
  for (const std::string& row : c.board) {
    ends += std::ranges::count(row, c.word.front()) + std::ranges::count(row, c.word.back());
  }
  return ends > 2;
}

std::vector<const Case*> wrongly(bool answer, const Observations& probed) {
  std::vector<const Case*> cases;
  for (const Observation& o : probed) {
    if (o.answer == answer && o.expected != answer) cases.push_back(&o.c);
  }
  return cases;
}

// Returns whether every false word that the attempt accepted has a walk. It adds the narrowest
// reuse that this needs, so that a drawing shows a walk that the attempt could take.
bool explain_accepted_words(const Observations& probed, Diagnosis& model) {
  const auto has_walk_with = [&](RuleViolations reuse) {
    return [violations = model.violations | reuse](const Case* c) {
      return find_walk_from_either_end(*c, violations).has_value();
    };
  };
  std::vector<const Case*> unexplained = wrongly(true, probed);
  std::erase_if(unexplained, has_walk_with(0));
  if (std::ssize(unexplained) < kLeastEvidence) return unexplained.empty();
  for (const RuleViolations reuse : {kReusesStart, kCrosses, kTurnsBack, kAnyReuse}) {
    if (!std::ranges::all_of(unexplained, has_walk_with(reuse))) continue;
    model.violations |= reuse;
    return true;
  }
  return false;
}

// Returns whether every true word that the attempt missed has a cause. It adds what dead ends do.
bool explain_missed_words(const Observations& probed, Diagnosis& model) {
  for (const Case* c : wrongly(false, probed)) {
    const Cause cause = mildest_cause(*c, model.blind_spots, model.violations);
    model.dead_ends = std::max(model.dead_ends, cause);
    if (cause != Cause::kFirstOnly) continue;
    (has_several_starts(*c) ? model.drops_starts : model.drops_neighbours) = true;
  }
  return model.dead_ends != Cause::kUnknown;
}

std::optional<Diagnosis> diagnose_with(std::vector<BlindSpot> spots, const Observations& probed) {
  // An attempt that never takes a legal step fits every blind spot. Only its taking diagonal steps
  // in their place tells which it has.
  const bool takes_no_step = !takes_a_legal_step(probed);
  if (takes_no_step) {
    std::erase_if(spots, [](const BlindSpot& spot) { return spot.kind != "missing-direction"; });
  }

  const RuleViolations skips = fit_violations(probed, {}) & kAnySkip;
  Diagnosis model = {.blind_spots = fit_blind_spots(spots, probed, skips)};
  model.violations = fit_violations(probed, model.blind_spots);
  if (takes_no_step && (model.violations & kAnyDiagonal) == 0) return std::nullopt;

  // To miss all capitals, say, is a mistake of case only if something else is taken for them.
  const bool misses_a_case = std::ranges::count(model.blind_spots, "case", &BlindSpot::kind) > 0;
  if (misses_a_case && (model.violations & kFoldsCase) == 0) return std::nullopt;

  const bool explains_all =
      explain_accepted_words(probed, model) && explain_missed_words(probed, model);
  return explains_all ? std::optional(model) : std::nullopt;
}

}  // namespace

std::optional<Diagnosis> diagnose(const Observations& probed) {
  std::optional<Diagnosis> simplest;
  for (const std::vector<BlindSpot>& family : blind_spot_families()) {
    if (simplest && simplest->blind_spots.size() <= 1) break;
    const std::optional<Diagnosis> model = diagnose_with(family, probed);
    if (!model) continue;
    if (!simplest || model->blind_spots.size() < simplest->blind_spots.size()) simplest = model;
  }
  return simplest;
}

}  // namespace wsjudge
