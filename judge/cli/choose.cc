#include "judge/cli/choose.h"

#include "judge/word_search/problem.h"

namespace wsjudge {

std::unique_ptr<Problem> choose_problem(const Source& source, const Options& /*options*/) {
  return word_search_problem(source.outline);
}

}  // namespace wsjudge
