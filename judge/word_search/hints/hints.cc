#include "judge/word_search/hints/hints.h"

#include <algorithm>
#include <cstddef>

#include "judge/word_search/hints/diagnosis.h"
#include "judge/word_search/hints/probes.h"
#include "judge/word_search/hints/walks.h"
#include "judge/word_search/hints/wording.h"

namespace wsjudge {
namespace {

// The probes that were answered.
Observations observe(const std::vector<Case>& probes, const Ask& ask) {
  const std::vector<Reply> replies = ask(probes);
  Observations observations;
  for (std::size_t i = 0; i < replies.size(); ++i) {
    observations.push_back({probes[i], find_walk(probes[i], 0).has_value(), replies[i].answer});
  }
  return observations;
}

// Whether any answer changes when the failure comes first, and then the probes in reverse order.
bool depends_on_order(const Case& failed, bool answer, const Observations& probed, const Ask& ask) {
  std::vector<Case> calls = {failed};
  std::vector<bool> answers = {answer};
  for (auto earlier = probed.rbegin(); earlier != probed.rend(); ++earlier) {
    calls.push_back(earlier->c);
    answers.push_back(earlier->answer);
  }
  const std::vector<Reply> replies = ask(calls);
  for (std::size_t i = 0; i < replies.size(); ++i) {
    if (replies[i].answer != answers[i]) return true;
  }
  return false;
}

}  // namespace

Hints find_mistakes(const Case& failed, bool answer, const Ask& ask) {
  const Probes probes = make_probes();
  Observations probed = observe(probes.essential, ask);
  if (depends_on_order(failed, answer, probed, ask)) return {state_mistake()};
  if (probed.size() < probes.essential.size()) return {};

  for (const std::vector<Case>* group : {&probes.single_letters, &probes.larger}) {
    const Observations more = observe(*group, ask);
    probed.insert(probed.end(), more.begin(), more.end());
  }
  const auto has_same_answer = [&](const Observation& o) { return o.answer == answer; };
  if (std::ranges::all_of(probed, has_same_answer)) return {constant_mistake(answer)};

  const std::optional<Diagnosis> diagnosis = diagnose(probed);
  return diagnosis ? mistakes_in(*diagnosis, answer) : Hints();
}

}  // namespace wsjudge
