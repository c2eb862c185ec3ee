#include "judge/judging/shrink.h"

#include <algorithm>
#include <set>
#include <string>

namespace wsjudge {
namespace {

// Tries to drop all the earlier calls, then halves of them, then quarters, down to single ones.
bool drop_earlier_calls(Calls& calls, const Fails& fails) {
  const std::size_t before = calls.size();
  for (std::size_t count = calls.size() - 1; count > 0; count = count == 1 ? 0 : (count + 1) / 2) {
    for (std::size_t first = 0; first + 1 < calls.size();) {
      Calls fewer = calls;
      fewer.erase(fewer.begin() + first, fewer.begin() + std::min(first + count, calls.size() - 1));
      if (fails(fewer)) {
        calls = std::move(fewer);
      } else {
        first += count;
      }
    }
  }
  return calls.size() < before;
}

bool take_step(Calls& calls, std::size_t i, const CaseMaker& maker, const Fails& fails) {
  const TestCase before = calls[i];
  std::set<std::string> tried;
  for (const Values& step : maker.generator->smaller(before.inputs)) {
    std::string text;
    for (const Value& input : step) text += one_line(*input) + ' ';
    const bool is_new = tried.insert(text).second;
    if (!is_new) continue;

    calls[i] = maker.make(step);
    if (calls[i].expected && fails(calls)) return true;
  }
  calls[i] = before;
  return false;
}

}  // namespace

Calls shrink(Calls calls, const CaseMaker& maker, const Fails& fails) {
  for (bool shrunk = true; shrunk;) {
    shrunk = drop_earlier_calls(calls, fails);
    for (std::size_t end = calls.size(); end > 0; --end) {
      while (take_step(calls, end - 1, maker, fails)) shrunk = true;
    }
  }
  return calls;
}

}  // namespace wsjudge
