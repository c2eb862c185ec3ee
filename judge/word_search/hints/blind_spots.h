// Mistakes that hide a real path even where the search meets no dead end.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "judge/word_search/case.h"

namespace wsjudge {

struct BlindSpot {
  std::string kind;
  // "A search that VERB OBJECT". Blind spots with the same verb share it in a hint.
  std::string verb, object;
  std::function<bool(const Case&, const Path&)> hides;

  // These are the grosser forms of their kinds, so any dead end may do harm as well.
  bool fears_dead_ends() const { return kind == "not-freed" || kind == "first-only"; }
};

// Of two that explain as much, the earlier is preferred.
std::vector<BlindSpot> all_blind_spots();

}  // namespace wsjudge
