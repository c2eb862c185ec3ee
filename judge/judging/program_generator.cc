#include "judge/judging/program_generator.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <deque>
#include <iterator>

#include "judge/judging/load_cases.h"

namespace wsjudge {
namespace {

constexpr double kGeneratorSeconds = 10;
constexpr std::size_t kInputsAhead = 100;  // Among which a smaller counterexample is looked for.

class ProgramGenerator final : public Generator {
 public:
  ProgramGenerator(std::string program, const Problem& problem, std::uint64_t seed)
      : program_(std::move(program)), problem_(problem), seed_(seed) {}

  std::optional<Values> next() override {
    if (unused_.empty()) run_program();
    Values inputs = unused_.front().inputs;
    unused_.pop_front();
    return inputs;
  }

  // Only the program knows the constraints, so these are smaller inputs of its own.
  std::vector<Values> smaller(const Values& inputs) override {
    while (unused_.size() < kInputsAhead) run_program();
    std::ranges::stable_sort(unused_, {}, &TestCase::size);

    const CaseSize size = problem_.size(inputs);
    std::vector<Values> steps;
    for (const TestCase& other : unused_) {
      if (other.size < size) steps.push_back(other.inputs);
    }
    return steps;
  }

 private:
  void run_program() {
    const Command run = {.words = {program_, std::to_string(seed_)}, .drops_errors = true};
    ++seed_;
    const std::string command = fmt::format("`{}`", fmt::join(run.words, " "));
    const Finished finished = finish(Child(run), kGeneratorSeconds);
    if (!finished.exit_status)
      throw std::runtime_error(
          fmt::format("{} did not end within {} s", command, kGeneratorSeconds));
    if (!finished.ok()) throw std::runtime_error(command + " failed; run it to see why");

    const CaseSource output = {.input = "the output of " + command, .text = finished.output};
    std::ranges::move(load_inputs({output}, problem_), std::back_inserter(unused_));
  }

  std::string program_;
  const Problem& problem_;
  std::uint64_t seed_;
  std::deque<TestCase> unused_;
};

}  // namespace

std::shared_ptr<Generator> make_program_generator(const fs::path& program, const Problem& problem,
                                                  std::uint64_t seed) {
  const fs::path command = fs::exists(program) ? "." / program : program;
  if (!find_program(command).empty())
    return std::make_shared<ProgramGenerator>(command, problem, seed);
  throw std::runtime_error(program.string() +
                           ": the generator must be a program that can be run; compile it, or give "
                           "a script a #! line and chmod +x");
}

}  // namespace wsjudge
