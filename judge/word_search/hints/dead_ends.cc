#include "judge/word_search/hints/dead_ends.h"

#include <algorithm>
#include <cstddef>
#include <utility>

namespace wsjudge {
namespace {

// Where each walk ends, and how long it is.
using WalkEnds = std::vector<std::pair<Cell, std::size_t>>;

// `ends` is sorted, and holds the path's own prefixes too.
Cause closest_dead_end(const Path& path, const WalkEnds& ends) {
  const auto walks_to = [&](Cell cell, std::size_t shortest, std::size_t longest) {
    return std::upper_bound(ends.begin(), ends.end(), std::pair(cell, longest)) -
           std::lower_bound(ends.begin(), ends.end(), std::pair(cell, shortest));
  };
  Cause cause = ends.size() > path.size() ? Cause::kFirstOnly : Cause::kUnknown;
  for (std::size_t i = 0; i < path.size(); ++i) {
    if (walks_to(path[i], i + 1, i + 1) > 1) return Cause::kMemo;
    if (walks_to(path[i], 1, path.size()) > 1) cause = Cause::kNotFreed;
  }
  return cause;
}

Cause cause_from_first_letter(const Case& c, const std::vector<BlindSpot>& spots,
                              RuleViolations violations) {
  WalkEnds ends;
  std::vector<Path> paths;
  for_each_walk(c, violations, [&](const Path& walk) {
    ends.emplace_back(walk.back(), walk.size());
    if (is_real_path(c, walk)) paths.push_back(walk);
    return true;
  });
  std::sort(ends.begin(), ends.end());

  Cause cause = Cause::kBlindSpot;
  for (const Path& path : paths) {
    const Cause dead_end = closest_dead_end(path, ends);
    const auto explains = [&](const BlindSpot& spot) {
      return spot.hides(c, path) || (spot.worsens_with_dead_ends() && dead_end != Cause::kUnknown);
    };
    if (std::ranges::none_of(spots, explains)) cause = std::max(cause, dead_end);
  }
  return cause;
}

}  // namespace

Cause mildest_cause(const Case& c, const std::vector<BlindSpot>& spots, RuleViolations violations) {
  violations &= ~(kAnySkip | kAnyReuse);  // They add no dead end that matters.
  const Cause forwards = cause_from_first_letter(c, spots, violations);
  if (forwards == Cause::kBlindSpot) return forwards;
  const Case reversed = viewed(c, word_search::kReversedWord);
  return std::min(forwards, cause_from_first_letter(reversed, spots, violations));
}

}  // namespace wsjudge
