#include "judge/word_search/suite/interview.h"

#include <algorithm>
#include <memory>

#include "judge/word_search/generate.h"
#include "judge/word_search/suite/families.h"
#include "judge/word_search/suite/mutant.h"

namespace wsjudge {
namespace {

const std::vector<Observation>& unrelated_cases() {
  static const std::vector<Observation> kSample = [] {
    constexpr int kStreamCases = 500;
    std::vector<Case> cases = {{{"a"}, "a"}};
    StressCases stream(1);
    for (int i = 0; i < kStreamCases; ++i) cases.push_back(stream.next());
    Random random(1);
    for (const auto family :
         {freed_cells, similar_attempts, wrong_turns, confused_letters, reused_cells}) {
      for (const Case& c : family(random)) cases.push_back(c);
    }
    std::vector<Observation> sample(cases.size());
    std::ranges::transform(cases, sample.begin(), [](const Case& c) {
      return Observation{c, Mutant().exist(c)};
    });
    return sample;
  }();
  return kSample;
}

}  // namespace

Ask asking(const Pupil& attempt, std::size_t most_calls) {
  return [=](const std::vector<Case>& cases) {
    const auto process = std::make_unique<Pupil>(attempt);
    std::vector<Reply> replies(cases.size());
    for (std::size_t i = 0; i < std::min(cases.size(), most_calls); ++i) {
      replies[i].answer = (*process)(cases[i]);
    }
    return replies;
  };
}

std::vector<Observation> answers_of(const Pupil& attempt) {
  const auto process = std::make_unique<Pupil>(attempt);
  std::vector<Observation> seen = unrelated_cases();
  for (Observation& o : seen) o.answer = (*process)(o.c);
  return seen;
}

}  // namespace wsjudge
