#include "judge/function/runner.h"

namespace wsjudge {
namespace {

constexpr std::size_t kBytesAhead = 16 << 10;
constexpr std::size_t kTestsAhead = 1024;

}  // namespace

void Runner::judge(const TestCase& test, Outcome& outcome) const {
  if (!outcome.answered()) return;
  if (!test.expected || problem->accepts(test, outcome.answer)) {
    outcome.prints.clear();
  } else {
    outcome.verdict = Verdict::kWA;
  }
}

void Runner::run_process(TestCases tests, const Listener& listener) const {
  if (tests.empty()) return;

  SolutionProcess process(*this);
  std::size_t sent = 0;
  for (std::size_t i = 0; i < tests.size(); ++i) {
    // Inputs are encoded a little ahead of the solution, so that neither waits for the other.
    Outcome outcome = process.receive([&] {
      const std::size_t end = std::min(tests.size(), i + kTestsAhead);
      for (; sent < end && process.unsent_bytes() < kBytesAhead; ++sent)
        process.send(problem->encode(tests[sent].inputs));
    });

    const bool is_alive = outcome.answered();
    judge(tests[i], outcome);
    if (!listener(i, outcome) || !is_alive) return;
  }
}

Outcome Runner::run_fresh(TestCases tests) const {
  Outcome last = {};
  run_process(tests, [&](std::size_t, Outcome& outcome) {
    last = std::move(outcome);
    return true;
  });
  return last;
}

bool Runner::passes_alone(const TestCase& test, const Outcome& failure) const {
  // A time just under the limit would be chance, not proof of kept state.
  constexpr double kClearlyInTime = 0.25;
  if (failure.earlier_calls == 0) return false;

  Runner alone = {{failure.program, limits, false}, problem};
  if (failure.verdict == Verdict::kTLE) alone.limits.seconds *= kClearlyInTime;
  return !alone.run_fresh({&test, 1}).failed();
}

}  // namespace wsjudge
