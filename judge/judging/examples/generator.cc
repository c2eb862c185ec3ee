#include "judge/judging/examples/generator.h"

#include <algorithm>
#include <map>
#include <unordered_set>

#include "judge/function/design_contract.h"
#include "judge/function/function_contract.h"
#include "judge/judging/examples/calls.h"

namespace wsjudge {
namespace {

constexpr int kTriesForANewInput = 3000;
constexpr std::size_t kTriesPerLength = 40;  // After so many, sequences may be one item longer.
constexpr std::size_t kLongestSequence = 50;

Json as_list(const Values& inputs) {
  Json list = Json::array();
  for (const Value& input : inputs) list.push_back(*input);
  return list;
}

Values as_values(const Json& list) {
  Values inputs;
  for (const Json& input : list) inputs.push_back(make_value(input));
  return inputs;
}

std::vector<Type> input_types(const Signature& signature) {
  std::vector<Type> types;
  types.reserve(signature.inputs.size());
  for (const Signature::Input& input : signature.inputs) types.push_back(input.type);
  return types;
}

// Gives what draw() makes, if that is new.
class DistinctInputs : public Generator {
 public:
  DistinctInputs(const std::vector<CasePtr>& examples, std::uint64_t seed) : random_(seed) {
    for (const CasePtr& example : examples) is_new(as_list(example->inputs()));
  }

  std::optional<Values> next() final {
    for (int tries = 0; tries < kTriesForANewInput; ++tries) {
      ++tries_;
      const std::size_t longest = std::min(1 + tries_ / kTriesPerLength, kLongestSequence);
      const std::optional<Json> inputs = draw(longest, random_);
      if (inputs && is_new(*inputs)) return as_values(*inputs);
    }
    return std::nullopt;
  }

 private:
  virtual std::optional<Json> draw(std::size_t longest, word_search::Random& random) const = 0;

  bool is_new(const Json& inputs) {
    return made_.insert(std::hash<std::string>()(one_line(inputs))).second;
  }

  word_search::Random random_;
  std::size_t tries_ = 0;
  std::unordered_set<std::size_t> made_;
};

// A node's value and the position of a cycle are numbers, whatever the parameter's type.
Traits traits_of(const FunctionContract& contract, const std::vector<CasePtr>& examples) {
  const auto types_of = [&](const Values& inputs) {
    std::vector<Type> types = input_types(contract.signature());
    for (std::size_t i = 0; i < types.size(); ++i) {
      if (contract.names_a_node(inputs, i)) types[i] = {Element::kInt};
    }
    types.resize(inputs.size(), {Element::kInt});
    return types;
  };
  const std::vector<Type> types = types_of(examples[0]->inputs());
  std::vector<Json> calls;
  for (const CasePtr& example : examples) {
    if (types_of(example->inputs()) == types) calls.push_back(as_list(example->inputs()));
  }
  return {types, calls};
}

class FunctionInputs final : public DistinctInputs {
 public:
  FunctionInputs(const FunctionContract& contract, const std::vector<CasePtr>& examples,
                 std::uint64_t seed)
      : DistinctInputs(examples, seed),
        contract_(contract),
        traits_(traits_of(contract, examples)) {}

  std::vector<Values> smaller(const Values& inputs) override {
    std::vector<Values> steps;
    if (inputs.size() != traits_.arguments().size()) return steps;
    for (const Json& call : smaller_calls(traits_, as_list(inputs))) {
      if (fits(call)) steps.push_back(as_values(call));
    }
    return steps;
  }

 private:
  std::optional<Json> draw(std::size_t longest, word_search::Random& random) const override {
    std::optional<Json> call = random_call(traits_, longest, random);
    return call && fits(*call) ? std::move(call) : std::nullopt;
  }

  // Each node that it names must exist, and be named once.
  bool fits(const Json& call) const {
    const Values inputs = as_values(call);
    for (std::size_t i = 0; i < inputs.size(); ++i) {
      if (!contract_.input_misfit(inputs, i).empty()) return false;
      const bool is_node =
          i < contract_.signature().inputs.size() && contract_.names_a_node(inputs, i);
      if (is_node && std::count(call.begin(), call.end(), call[i]) > 1) return false;
    }
    return true;
  }

  const FunctionContract& contract_;
  Traits traits_;
};

// Each method has the traits of its own calls in the examples.
class DesignInputs final : public DistinctInputs {
 public:
  DesignInputs(const DesignContract& contract, const std::vector<CasePtr>& examples,
               std::uint64_t seed)
      : DistinctInputs(examples, seed), contract_(contract) {
    std::map<const Signature*, std::vector<Json>> calls;
    for (const CasePtr& example : examples) {
      const Json& arguments = *example->inputs()[1];
      most_calls_ = std::max(most_calls_, arguments.size());
      for (std::size_t step = 0; step < arguments.size(); ++step) {
        const Signature* const method = &contract.method_at(example->inputs(), step);
        calls[method].push_back(arguments[step]);
        (step == 0 ? constructors_ : methods_).push_back(method);
      }
    }
    for (const auto& [method, its_calls] : calls)
      traits_.try_emplace(method, input_types(*method), its_calls);
  }

  std::vector<Values> smaller(const Values& inputs) override {
    std::vector<Values> steps;
    const Json lists = as_list(inputs);
    for (std::size_t step = 1; step < lists[0].size(); ++step) {
      Json fewer = lists;
      for (Json& list : fewer) list.erase(step);
      steps.push_back(as_values(fewer));
    }
    for (std::size_t step = 0; step < lists[0].size(); ++step) {
      const Traits& traits = traits_.at(&contract_.method_at(inputs, step));
      for (const Json& call : smaller_calls(traits, lists[1][step])) {
        Json simpler = lists;
        simpler[1][step] = call;
        steps.push_back(as_values(simpler));
      }
    }
    return steps;
  }

 private:
  std::optional<Json> draw(std::size_t longest, word_search::Random& random) const override {
    constexpr int kTriesForACall = 10;
    const int most = static_cast<int>(std::min(most_calls_, 2 * longest));
    const int count = random.between(std::min(2, most), most);
    Json names = Json::array();
    Json arguments = Json::array();
    for (int step = 0; step < count; ++step) {
      const Signature* const method = random.pick(step == 0 ? constructors_ : methods_);
      std::optional<Json> call;
      for (int tries = 0; tries < kTriesForACall && !call; ++tries)
        call = random_call(traits_.at(method), longest, random);
      if (!call) return std::nullopt;
      names.push_back(method->name);
      arguments.push_back(std::move(*call));
    }
    return Json::array({names, arguments});
  }

  const DesignContract& contract_;
  std::size_t most_calls_ = 0;
  std::vector<const Signature*> constructors_, methods_;  // As often as the examples call them.
  std::map<const Signature*, Traits> traits_;
};

}  // namespace

std::unique_ptr<Generator> make_example_generator(const Contract& contract,
                                                  const std::vector<CasePtr>& examples,
                                                  std::uint64_t seed) {
  if (const auto* const design = dynamic_cast<const DesignContract*>(&contract))
    return std::make_unique<DesignInputs>(*design, examples, seed);
  return std::make_unique<FunctionInputs>(dynamic_cast<const FunctionContract&>(contract), examples,
                                          seed);
}

}  // namespace wsjudge
