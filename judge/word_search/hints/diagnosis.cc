#include "judge/word_search/hints/diagnosis.h"

#include <algorithm>
#include <cstddef>
#include <utility>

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

std::optional<bool> has_walk(const Case& c, RuleViolations violations) {
  return find_walk_from_either_end(c, violations, quick_budget(c)).exists;
}

// The narrowest reuse that gives each case a walk, so that a drawing shows one that was possible.
std::optional<RuleViolations> fit_reuse(std::vector<const Case*> wrongly_true,
                                        RuleViolations others) {
  std::erase_if(wrongly_true, [&](const Case* c) { return has_walk(*c, others) != false; });
  if (wrongly_true.empty()) return 0;
  for (const RuleViolations reuse : {kReusesStart, kCrosses, kTurnsBack, kAnyReuse}) {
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

// A wild search can be covered by a patchwork of mistakes that it does not make.
bool is_plausible(const Diagnosis& model) {
  return std::ranges::all_of(model.blind_spots, [&](const BlindSpot& spot) {
    if (spot.kind == "case") return (model.violations & kFoldsCase) != 0;
    const auto same_kind = [&](const BlindSpot& other) { return other.kind == spot.kind; };
    return !spot.fears_dead_ends() || std::ranges::all_of(model.blind_spots, same_kind);
  });
}

// Both return whether every wrong answer of their sort is explained.

bool explain_wrongly_true(const Observations& probed, const Observations& seen, Diagnosis& model) {
  std::vector<const Case*> cases = wrongly(true, probed);
  if (!cases.empty()) model.violations = fit_violations(probed, model.blind_spots);
  for (const Case* c : wrongly(true, seen)) {
    cases.push_back(c);
    ++model.due_to_violations;
  }
  const std::optional<RuleViolations> reuse = fit_reuse(std::move(cases), model.violations);
  model.violations |= reuse.value_or(0);
  return reuse.has_value();
}

bool explain_wrongly_false(const Observations& probed, const Observations& seen, Diagnosis& model) {
  // Only probes may show a cause: on a crowded board, any of them could explain anything.
  for (const Case* c : wrongly(false, probed)) {
    const Cause cause = mildest_cause(*c, model.blind_spots, model.violations);
    model.dead_ends = std::max(model.dead_ends, cause);
    if (cause != Cause::kFirstOnly) continue;
    (has_several_starts(*c) ? model.drops_starts : model.drops_neighbours) = true;
  }
  if (model.dead_ends == Cause::kUnknown) return false;
  for (const Case* c : wrongly(false, seen)) {
    const Cause cause = mildest_cause(*c, model.blind_spots, model.violations);
    if (cause > model.dead_ends) return false;
    ++(cause == Cause::kBlindSpot ? model.due_to_blind_spots : model.due_to_dead_ends);
  }
  return true;
}

}  // namespace

std::optional<Diagnosis> diagnose(const Observations& probed, const Observations& seen) {
  // An attempt that never takes a legal step fits every blind spot. Only its taking diagonal steps
  // in their place tells which it has.
  std::vector<BlindSpot> spots = all_blind_spots();
  const bool takes_no_step = !takes_a_legal_step(probed);
  if (takes_no_step) {
    std::erase_if(spots, [](const BlindSpot& spot) { return spot.kind != "missing-direction"; });
  }

  const RuleViolations skips = fit_violations(probed, {}) & kAnySkip;
  Diagnosis model = {.blind_spots = fit_blind_spots(spots, probed, skips)};
  if (!explain_wrongly_true(probed, seen, model)) return std::nullopt;
  if (takes_no_step && (model.violations & kAnyDiagonal) == 0) return std::nullopt;
  if (!is_plausible(model) || !explain_wrongly_false(probed, seen, model)) return std::nullopt;
  return model;
}

}  // namespace wsjudge
