#include "judge/judging/solution.h"

#include <fmt/format.h>

#include "judge/base/text.h"
#include "judge/function/call_stub.h"

namespace wsjudge {
namespace {

constexpr const char* kRegionNote =
    "The file does not compile whole, so only the region between its @lc code= marks is judged.";

// A case that passes only in the plain build gets this many times the limits under the sanitizers.
constexpr int kSanitizerAllowance = 5;

}  // namespace

Solution::Solution(const fs::path& file, const TargetChooser& choose, CompileOptions options,
                   Limits limits)
    : options_(std::move(options)), limits_(limits) {
  const Source source = read_source(file);
  const std::optional<std::string> region = marked_region(source.text);
  try {
    compile(source, choose);
    return;
  } catch (const CompileError&) {
    if (!region) throw;
  }

  try {
    compile({file, *region}, choose);
  } catch (const CompileError& error) {
    throw CompileError(file, fmt::format("{}\n{}", error.what(), kRegionNote));
  }
  program_.warnings.insert(program_.warnings.begin(), {kRegionNote, true});
}

// An error in the file may be what hides its target, so that is looked for first.
void Solution::compile(const Source& source, const TargetChooser& choose) {
  const Builder builder(source, options_);
  const std::string place = source.file.string() + ": ";
  try {
    target_ = choose(builder.outline());
    stub_ = call_stub_for(target_, builder.outline());
    program_ = builder.build(stub_);
    problem_ = problem_for(target_, program_);
  } catch (const NoEntryPoint& error) {
    builder.check();
    throw CompileError(source.file, place + error.what());
  } catch (const UnclearTarget& error) {
    builder.check();
    throw std::runtime_error(place + error.what());
  } catch (const UnsupportedType& error) {
    throw std::runtime_error(place + error.what());
  }
}

Runner Solution::plain_runner() {
  if (program_.sanitized && !plain_) {
    CompileOptions options = options_;
    options.style.sanitized = false;
    plain_ = Builder(program_.sources[0], options).build(stub_);
  }
  return runner(plain_ ? &*plain_ : &program_);
}

void Solution::run_process(TestCases tests, const Listener& listener) {
  if (!program_.sanitized || tests.empty()) return runner().run_process(tests, listener);

  // Time-outs come in runs, and need not each be waited for twice.
  if (has_just_timed_out_) {
    Outcome plain = plain_runner().run_fresh(tests.first(1));
    if (plain.verdict == Verdict::kTLE) {
      listener(0, plain);
      return;
    }
  }

  // The plain build makes the earlier calls too, as what they leave behind may be what matters.
  std::optional<Worker> twin;
  std::size_t twins_next = 0;
  const auto plain_outcome = [&](std::size_t i) {
    if (!twin) twin.emplace(plain_runner());
    Outcome outcome = {};
    for (; twins_next <= i; ++twins_next)
      outcome = twin->ask(problem_->encode(tests[twins_next].inputs));
    runner().judge(tests[i], outcome);
    return outcome;
  };

  runner().run_process(tests, [&](std::size_t i, Outcome& outcome) {
    const bool went_deep = outcome.usage.stack_bytes > kDeepStackBytes;
    if (outcome.over_a_limit() || outcome.overflowed_stack || went_deep)
      outcome = settle(tests[i], outcome, plain_outcome(i));

    has_just_timed_out_ = outcome.verdict == Verdict::kTLE;
    const bool is_alive = outcome.answered();
    return listener(i, outcome) && is_alive;
  });
}

Outcome Solution::run_alone(const TestCase& test) {
  Outcome only = {};
  run_process({&test, 1}, [&](std::size_t, Outcome& outcome) {
    only = std::move(outcome);
    return false;
  });
  return only;
}

Outcome Solution::settle(const TestCase& test, Outcome sanitized, Outcome plain) {
  // The optimiser may turn an endless recursion into an endless loop.
  const bool recursed_for_ever = sanitized.overflowed_stack && plain.verdict == Verdict::kTLE;
  const bool stack_sufficed = sanitized.answered() && !plain.overflowed_stack;
  if (recursed_for_ever || stack_sufficed) {
    sanitized.discarded_seconds = plain.seconds;
    return sanitized;
  }

  plain.discarded_seconds = sanitized.seconds;
  if (plain.failed()) return plain;

  // The plain build decides time and memory, but it sees no undefined behaviour.
  Runner patient = runner();
  patient.limits.seconds *= kSanitizerAllowance;
  patient.limits.megabytes *= kSanitizerAllowance;
  Outcome checked = patient.run_fresh({&test, 1});
  if (checked.over_a_limit() || checked.overflowed_stack) {
    ++unsanitized_cases_;
    return plain;
  }
  return std::move(checked.verdict == Verdict::kRE ? checked : plain);
}

std::vector<std::string> Solution::warnings(bool passed) const {
  std::vector<std::string> texts;
  for (const Warning& warning : program_.warnings) {
    if (warning.on_pass || !passed) texts.push_back(warning.text);
  }
  if (unsanitized_cases_ != 0) {
    texts.push_back(count_of(unsanitized_cases_, "case") +
                    " ran without the sanitizers, which took too much time or memory.");
  }
  return texts;
}

}  // namespace wsjudge
