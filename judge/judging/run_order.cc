#include "judge/judging/run_order.h"

#include <algorithm>
#include <map>
#include <utility>

namespace wsjudge {

RunOrder in_given_order(RunOrder cases) {
  std::ranges::stable_partition(cases,
                                [](const FoundCase* one) { return one->test->within_limits(); });
  return cases;
}

RunOrder smallest_first(const RunOrder& cases, const std::set<std::string>& sequences) {
  using Rank = std::pair<bool, CaseSize>;
  const auto rank_of = [](const FoundCase* one) {
    return Rank(!one->test->within_limits(), one->test->size());
  };
  std::map<std::string, Rank> sequence_ranks;
  for (const FoundCase* one : cases) {
    if (!sequences.contains(one->file)) continue;
    Rank& largest = sequence_ranks[one->file];
    largest = std::max(largest, rank_of(one));
  }

  std::multimap<Rank, const FoundCase*> ranked;  // Equal keys keep the order of their insertion.
  for (const FoundCase* one : cases)
    ranked.emplace(sequences.contains(one->file) ? sequence_ranks[one->file] : rank_of(one), one);
  RunOrder order;
  order.reserve(cases.size());
  for (const auto& [rank, one] : ranked) order.push_back(one);
  return order;
}

}  // namespace wsjudge
