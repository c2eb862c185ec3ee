#include "judge/engine/runner.h"

#include <algorithm>
#include <array>
#include <optional>

#include "judge/engine/solution_process.h"

namespace wsjudge {
namespace {

constexpr std::size_t kBytesAhead = 16 << 10;
constexpr std::size_t kTestsAhead = 1024;

}  // namespace

void Test::judge(Outcome& outcome) const {
  if (!outcome.answered()) return;
  if (accepts(outcome.answer)) {
    outcome.prints.clear();
  } else {
    outcome.verdict = Verdict::kWA;
  }
}

void Runner::run_process(Tests tests, const Listener& listener) const {
  if (tests.empty()) return;
  SolutionProcess process(*this);
  std::size_t sent = 0;
  for (std::size_t i = 0; i < tests.size(); ++i) {
    // Inputs are encoded a little ahead of the solution, so that neither waits for the other.
    Outcome outcome = process.receive([&] {
      const std::size_t end = std::min(tests.size(), i + kTestsAhead);
      for (; sent < end && process.unsent_bytes() < kBytesAhead; ++sent)
        process.send(tests[sent]->input());
    });
    const bool is_alive = outcome.answered();
    tests[i]->judge(outcome);
    if (!listener(i, outcome) || !is_alive) return;
  }
}

Outcome Runner::run_fresh(Tests tests) const {
  std::optional<Outcome> last;
  run_process(tests, [&](std::size_t, Outcome& outcome) {
    last = std::move(outcome);
    return true;
  });
  return std::move(last).value();
}

bool Runner::passes_alone(const Test& test, const Outcome& failure) const {
  // A time just under the limit would be chance, not proof of kept state.
  constexpr double kClearlyInTime = 0.25;
  if (failure.earlier_calls == 0) return false;
  Runner alone = {failure.program, limits, false};
  if (failure.verdict == Verdict::kTLE) alone.limits.seconds *= kClearlyInTime;
  return !alone.run_fresh(std::array{&test}).failed();
}

}  // namespace wsjudge
