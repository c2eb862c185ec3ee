#include "judge/inputs/generator.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <unordered_set>

#include "judge/base/text.h"
#include "judge/inputs/calls.h"
#include "judge/inputs/constraints.h"
#include "judge/inputs/drawer.h"
#include "judge/inputs/examples.h"
#include "judge/inputs/smaller.h"

namespace wsjudge::legal {
namespace {

constexpr int kTriesForANewInput = 30000;
constexpr int kTriesPerLength = 40;  // After so many, sequences may be one item longer.
constexpr int kLongestSequence = 50;

constexpr std::array<std::pair<Style, const char*>, 4> kLargeStyles = {
    {{Style::kRandom, "random"},
     {Style::kEqual, "all equal"},
     {Style::kRising, "rising"},
     {Style::kFalling, "falling"}}};

std::string size_of(const Json& value) {
  if (value.is_string()) return "has " + count_of(value.get<std::string>().size(), "character");
  if (!value.is_array()) return "is " + shown(value);
  return "has " + count_of(value.size() - std::count(value.begin(), value.end(), nullptr), "item");
}

class LegalInputs final : public Generator {
 public:
  LegalInputs(const Problem& problem, const std::vector<TestCase>& examples, std::uint64_t seed)
      : problem_(problem), form_(problem, examples[0]), random_(seed) {
    std::vector<Assignment> assignments;
    std::set<std::string> statements;
    for (const TestCase& example : examples) {
      const CallList calls = form_.calls_in(example.inputs);
      most_calls_ = std::max(most_calls_, calls.size() - 1);
      for (const Call& call : calls)
        (&call == calls.data() ? first_functions_ : methods_).push_back(call.function);
      std::ranges::move(assignments_of(calls, domain_), std::back_inserter(assignments));
      statements.insert(example.statement->text);
    }
    Constraints constraints;
    for (const std::string& statement : statements)
      read_constraints(statement, assignments, domain_, constraints);
    coverage = constraints.coverage;
    for (const TestCase& example : examples) is_new(example.inputs);
    leans_on_examples_ = fill_in(assignments, constraints.speaks_of_order, domain_);
    if (!methods_.empty()) most_calls_ = domain_.most_calls.value_or(most_calls_);
  }

  std::optional<Values> next() override {
    int repeats = 0;
    for (int tries = 0; tries < kTriesForANewInput; ++tries) {
      tries_ = std::min(tries_ + 1, kTriesPerLength * kLongestSequence);
      const int longest = 1 + random_.below(1 + tries_ / kTriesPerLength);
      const bool is_wide = tries_ > kTriesPerLength && random_.one_in(3);
      Values inputs =
          draw(is_wide ? Style::kWide : Style::kNarrow, longest, random_.between(1, 2 * longest));
      if (inputs.empty()) continue;
      if (is_new(inputs)) return inputs;
      ++repeats;
    }
    coverage.has_made_all = !leans_on_examples_ && repeats > kTriesForANewInput / 2;
    return std::nullopt;
  }

  std::optional<LargeInput> next_large() override {
    while (coverage.has_constraints && large_styles_used_ < kLargeStyles.size()) {
      const auto [style, name] = kLargeStyles.at(large_styles_used_++);
      const Values inputs = draw(style, kLongestSequence, most_calls_);
      if (!inputs.empty() && is_new(inputs))
        return LargeInput{inputs, fmt::format("{} ({})", sizes_of(inputs), name)};
    }
    return std::nullopt;
  }

  std::vector<Values> smaller(const Values& inputs) override {
    std::vector<Values> steps;
    const CallList calls = form_.calls_in(inputs);
    const auto add_if_legal = [&](const CallList& step) {
      const Values smaller_inputs = form_.inputs_of(step);
      if (!smaller_inputs.empty() && domain_.allows(assignments_of(step, domain_)))
        steps.push_back(smaller_inputs);
    };
    for (std::size_t i = 1; i < calls.size(); ++i) {
      CallList fewer = calls;
      fewer.erase(fewer.begin() + i);
      add_if_legal(fewer);
    }
    for (std::size_t i = 0; i < calls.size(); ++i) {
      CallList simpler = calls;
      for (const Json& arguments : smaller_arguments(calls[i].arguments)) {
        simpler[i].arguments = arguments;
        add_if_legal(simpler);
      }
    }
    return steps;
  }

 private:
  // Empty if this try has failed.
  Values draw(Style style, int longest, std::size_t method_calls) try {
    Drawer drawer(domain_, random_, style, longest);
    CallList calls;
    while (calls.size() <= std::min(method_calls, most_calls_)) {
      const Signature* const function = random_.pick(calls.empty() ? first_functions_ : methods_);
      calls.push_back({function, drawer.draw(arguments_of(*function, domain_))});
    }
    return form_.inputs_of(calls);
  } catch (const DeadEnd&) {
    return {};
  }

  bool is_new(const Values& inputs) {
    const std::string bytes = problem_.encode(inputs);
    if (bytes.size() > most_bytes_) coverage.largest = sizes_of(inputs);
    most_bytes_ = std::max(most_bytes_, bytes.size());
    return made_.insert(std::hash<std::string>()(bytes)).second;
  }

  // As in "nums has 100000 items, k is 5".
  std::string sizes_of(const Values& inputs) const {
    std::vector<std::string> parts;
    for (const Value& input : inputs)
      parts.push_back(problem_.input_name(parts.size()) + ' ' + size_of(*input));
    return fmt::to_string(fmt::join(parts, ", "));
  }

  const Problem& problem_;
  CallForm form_;
  word_search::Random random_;
  Domain domain_;
  std::vector<const Signature*> first_functions_, methods_;  // As often as the examples call them.
  std::size_t most_calls_ = 0;                               // Of methods.
  bool leans_on_examples_ = false;
  int tries_ = 0;
  std::size_t large_styles_used_ = 0;
  std::unordered_set<std::size_t> made_;
  std::size_t most_bytes_ = 0;
};

}  // namespace
}  // namespace wsjudge::legal

std::shared_ptr<wsjudge::Generator> wsjudge::make_legal_generator(
    const Problem& problem, const std::vector<TestCase>& examples, std::uint64_t seed) {
  return std::make_shared<legal::LegalInputs>(problem, examples, seed);
}
