#include "judge/word_search/hints/hints.h"

#include <algorithm>

namespace wsjudge {

std::vector<Mistake> find_mistakes(const std::vector<Observation>& seen, const Ask& ask) {
  const auto wrong =
      std::ranges::find_if(seen, [](const Observation& o) { return o.answer != o.expected; });
  if (wrong == seen.end()) return {};
  const std::vector<Reply> alone = ask({wrong->c});
  if (alone.empty() || alone[0].answer != wrong->expected) return {};
  return {{"state",
           "The same case gets different answers, depending on the calls before it. Check that "
           "every static or global variable is reset at the start of each call."}};
}

}  // namespace wsjudge
