#include "judge/judging/program_generator.h"

#include <fmt/format.h>

#include <algorithm>

#include "judge/base/text.h"
#include "judge/process/child.h"

namespace wsjudge {
namespace {

constexpr double kGeneratorSeconds = 10;
constexpr std::size_t kInputsAhead = 100;  // Among which a smaller counterexample is looked for.

}  // namespace

ProgramGenerator::ProgramGenerator(const fs::path& program, const Problem& problem,
                                   std::uint64_t seed)
    : program_(fs::exists(program) ? fs::path(".") / program : program),
      problem_(problem),
      seed_(seed) {
  if (!find_program(program_).empty()) return;
  throw std::runtime_error(program.string() +
                           ": the generator must be a program that can be run; compile it, or give "
                           "a script a #! line and chmod +x");
}

void ProgramGenerator::run_program() {
  const std::string command = fmt::format("{} {}", program_.string(), seed_);
  const Command run = {.words = {program_, std::to_string(seed_)}, .drops_errors = true};
  ++seed_;
  const Finished finished = finish(Child(run), kGeneratorSeconds);
  if (!finished.exit_status)
    throw std::runtime_error(
        fmt::format("`{}` did not end within {} s", command, kGeneratorSeconds));
  if (!finished.ok())
    throw std::runtime_error(fmt::format("`{}` failed; run it to see why", command));
  const CaseTexts texts = {{fmt::format("the output of `{}`", command), finished.output}};
  for (const ReadCase& one : problem_.read(texts, Answers::kOptional)) {
    if (!one.test) throw std::runtime_error(one.fault);
    unused_.push_back(one.test->inputs());
  }
}

std::optional<Values> ProgramGenerator::next() {
  if (unused_.empty()) run_program();
  Values inputs = std::move(unused_.front());
  unused_.pop_front();
  return inputs;
}

std::vector<Values> ProgramGenerator::smaller(const Values& inputs) {
  while (unused_.size() < kInputsAhead) run_program();
  const auto size = [&](const Values& values) { return problem_.size(values); };
  std::vector<Values> steps;
  for (const Values& other : unused_) {
    if (size(other) < size(inputs)) steps.push_back(other);
  }
  std::ranges::stable_sort(steps, {}, size);
  return steps;
}

}  // namespace wsjudge
