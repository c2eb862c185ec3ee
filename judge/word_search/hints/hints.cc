#include "judge/word_search/hints/hints.h"

#include <cstddef>
#include <map>
#include <utility>

#include "judge/word_search/hints/diagnosis.h"
#include "judge/word_search/hints/probes.h"
#include "judge/word_search/hints/walks.h"
#include "judge/word_search/hints/wording.h"

namespace wsjudge {
namespace {

const Observation* smallest_wrong(const std::vector<Observation>& seen) {
  const auto size = [](const Observation& o) { return o.c.cells() * o.c.word.size(); };
  const Observation* smallest = nullptr;
  for (const Observation& o : seen) {
    if (o.answer != o.expected && (smallest == nullptr || size(o) < size(*smallest))) smallest = &o;
  }
  return smallest;
}

// The small cases that were answered, with their right answers.
std::vector<Observation> observe(const std::vector<Case>& cases,
                                 const std::vector<Reply>& replies) {
  std::vector<Observation> observations;
  for (std::size_t i = 0; i < replies.size() && replies[i].answer; ++i) {
    const bool expected = find_walk(cases[i], 0, quick_budget(cases[i])).exists == true;
    observations.push_back({cases[i], expected, *replies[i].answer});
  }
  return observations;
}

bool contradicts_itself(const std::vector<Observation>& observations) {
  std::map<std::pair<std::string, std::vector<std::string>>, bool> answers;
  for (const Observation& o : observations) {
    const auto earlier = answers.try_emplace({o.c.word, o.c.board}, o.answer).first;
    if (earlier->second != o.answer) return true;
  }
  return false;
}

}  // namespace

std::vector<Mistake> find_mistakes(const std::vector<Observation>& seen, const Ask& ask) {
  const Observation* const wrong = smallest_wrong(seen);
  if (wrong == nullptr) return {};
  const auto right_when_first = [&](const std::vector<Reply>& replies) {
    return !replies.empty() && replies.front().answer == wrong->expected;
  };

  // The wrong case is asked again as a first call. One beyond the limits might use up the time, so
  // it waits for a process of its own.
  const bool leads_probes = broken_limit(wrong->c).empty();
  const Probes probes = make_probes();
  std::vector<Case> calls = probes.cases;
  if (leads_probes) calls.insert(calls.begin(), wrong->c);
  std::vector<Reply> replies = ask(calls);
  if (leads_probes && right_when_first(replies)) return {state_mistake()};
  if (leads_probes && !replies.empty()) replies.erase(replies.begin());

  const std::vector<Observation> probed = observe(probes.cases, replies);
  if (contradicts_itself(probed)) return {state_mistake()};
  std::vector<Mistake> mistakes;
  if (probed.size() >= probes.essential) {
    if (const std::optional<Diagnosis> found = diagnose(probed, seen))
      mistakes = mistakes_in(*found);
  }
  if (mistakes.empty() && !leads_probes && right_when_first(ask({wrong->c}))) {
    return {state_mistake()};
  }
  return mistakes;
}

}  // namespace wsjudge
