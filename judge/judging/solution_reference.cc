#include "judge/judging/solution_reference.h"

#include <fmt/format.h>

namespace wsjudge {
namespace {

constexpr double kLargeInputPatience = 10;  // Times its limit for a small one.

class SolutionReference final : public Reference {
 public:
  explicit SolutionReference(Solution good) : good_(std::move(good)) { name = good_.file(); }

  Value answer(const Values& inputs) override {
    return value_of(worker_.ask(good_.problem().encode(inputs)));
  }

  std::optional<Value> answer_large(const Values& inputs) override {
    Runner patient = runner();
    patient.limits.seconds *= kLargeInputPatience;
    const Outcome outcome = Worker(patient).ask(good_.problem().encode(inputs));
    const bool has_refused = outcome.verdict == Verdict::kRE && !outcome.overflowed_stack;
    if (has_refused) return std::nullopt;
    return value_of(outcome);
  }

  // The answer came from a process that had answered many inputs before. A new one may be slower,
  // which shows no kept state.
  void confirm(const TestCase& test) override {
    const Outcome fresh = runner().run_fresh({&test, 1});
    if (!fresh.failed() || fresh.over_a_limit()) return;
    throw std::runtime_error(fmt::format(
        "{} cannot be the good solution, as it does not answer this input the same way twice; does "
        "it keep state between calls?\n{}",
        name, good_.problem().picture(test.inputs)));
  }

 private:
  Runner runner() const {
    Runner quiet = good_.runner();
    quiet.locates_crashes = false;
    return quiet;
  }

  Value value_of(const Outcome& outcome) {
    why_unable = outcome.answered() ? "its answer is not UTF-8" : outcome.cause;
    Json value = parse_answer(outcome.answer);
    return !outcome.answered() || value.is_object() ? nullptr : make_value(std::move(value));
  }

  Solution good_;
  Worker worker_{runner()};
};

}  // namespace

std::shared_ptr<Reference> make_reference(Solution good) {
  return std::make_shared<SolutionReference>(std::move(good));
}

}  // namespace wsjudge
