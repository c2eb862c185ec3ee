#include "judge/word_search/rare_cases.h"

#include <algorithm>
#include <string>

namespace wsjudge {
namespace {

constexpr const char* kPlainRow = "AAAAAA";

// False, with enough of each letter. A search that fails tries the same paths however the board is
// turned, so only the word's direction varies.
std::vector<Case> long_failures() {
  const std::string plain = kPlainRow;
  const Case slow_one_way = {{plain, plain, plain, plain, plain, "CBAAAA"}, "AAAAAAAAAAAAACA"};
  const Case slow_both_ways = {{"AAAAAB", "BAAAAA", plain, plain, "AAAAAB", "BAAABA"},
                               "ABAAAAAAAAAAAAB"};
  return {slow_one_way, slow_both_ways, viewed(slow_one_way, word_search::kReversedWord),
          viewed(slow_both_ways, word_search::kReversedWord)};
}

// True, but found late in some view. Most come from hill climbing. Up to symmetry the four
// directions have three orders, so where the order matters there are three cases.
std::vector<Case> late_paths() {
  const std::string plain = kPlainRow;
  return {// Many start cells fail first: in the third case, from either end of the word.
          {{"CCAABA", plain, plain, plain, plain, plain}, "AAAAAAAAAAAAACA"},
          {{"CAAACB", plain, plain, "AAAAAC", "CAAAAA", "CAAAAA"}, "CAAAAAAAAAAAAAB"},
          {{"AABAAB", plain, plain, plain, plain, "BAAAAA"}, "BAAAAAAAAAAAAAB"},
          // From the 34th start cell only.
          {{plain, plain, plain, plain, "AAAAAC", "AAAAAB"}, "ABCA"},
          // Late in the search from the only start cell.
          {{"AAAABB", "AAAACA", plain, "AAAAAB", plain, plain}, "CAAAAAAAAAAAAAB"},
          {{"AAABCA", "AAAAAD", plain, plain, plain, plain}, "DAAAAAAAAAAAAAC"},
          {{"AAAACA", "AAAAAD", "AAAAAB", plain, plain, plain}, "CAAAAAAAAAAAAAD"},
          // By a step that has failed at the same letter at least 78 times before.
          {{"CAAADB", "AAAACA", "AAAAAD", "AAAABA", "CAAAAB", "BAAAAA"}, "CAAAAAAAAABADAA"},
          {{"ADAAAA", "CAAAAA", plain, "ADAAAA", plain, plain}, "CAAAAAAAAAADAAD"},
          {{"AAAACA", "AAAAAD", "AAAAAB", plain, plain, plain}, "CAAAAAAAAAABDAA"}};
}

}  // namespace

std::vector<Case> in_every_view(const std::vector<Case>& originals) {
  std::vector<Case> cases;
  for (int view = 0; view < kViews; ++view) {
    for (const Case& original : originals) {
      const Case c = viewed(original, view);
      if (std::ranges::count(cases, c) == 0) cases.push_back(c);
    }
  }
  return cases;
}

const std::vector<Case>& long_searches() {
  static const std::vector<Case> kCases = [] {
    std::vector<Case> cases = long_failures();
    for (const Case& c : in_every_view(late_paths())) cases.push_back(c);
    return cases;
  }();
  return kCases;
}

const std::vector<Case>& corner_meetings() {
  static const std::string kNone = "xxxxxx";
  static const std::vector<Case> kCases =
      in_every_view({{{kNone, kNone, kNone, kNone, "xxxDCx", "xxxABA"}, "ABCDA"},
                     {{kNone, kNone, kNone, kNone, "xxxxCD", "xxxABA"}, "ABCDA"}});
  return kCases;
}

}  // namespace wsjudge
