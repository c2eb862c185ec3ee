// Mistakes that hide a real path even where the search meets no dead end.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "judge/word_search/case.h"

namespace wsjudge {

struct BlindSpot {
  std::string kind;
  // "Your search misses words that VERB OBJECT". Those with the same verb share it.
  std::string verb, object;
  std::function<bool(const Case&, const Path&)> hides;
  bool backwards = false;  // The verb holds for the word read from its last letter.

  // These are the grosser forms of their kinds, so any dead end may do harm as well.
  bool worsens_with_dead_ends() const { return kind == "not-freed" || kind == "first-only"; }
};

// A diagnosis draws on one family only, as a patchwork of them all would cover any wild search. Of
// two blind spots that explain as much, the earlier is preferred.
std::vector<std::vector<BlindSpot>> blind_spot_families();

}  // namespace wsjudge
