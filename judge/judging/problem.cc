#include "judge/judging/problem.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "judge/function/statement.h"

namespace wsjudge {
namespace {

// A number, a letter and a list each count as one.
std::size_t parts_of(const Json& value) {
  if (value.is_string()) return 1 + value.get_ref<const std::string&>().size();
  if (!value.is_array()) return 1;
  std::size_t parts = 1;
  for (const Json& item : value) parts += parts_of(item);
  return parts;
}

}  // namespace

Leeway Problem::leeway_under(const std::string& statement) const {
  if (checker_) return {};
  const Order given = std::max(order_, saved_order(statement));
  const bool frees_order =
      given == Order::kExact && contract_->returns_a_sequence() && allows_any_order(statement);
  return {.order = frees_order ? Order::kAny : given,
          .order_is_the_statements = frees_order,
          .several_answers = allows_several_answers(statement)};
}

std::vector<ReadCase> Problem::read(const CaseTexts& texts, Answers answers) const {
  const std::string& file = texts.input.file;
  const Reading reading = read_cases(texts.input, texts.answers, notation());
  const Leeway leeway = leeway_under(reading.statement);
  const auto bind = [&](const Example& example) {
    BoundCase bound = contract_->bind(example, file);
    if (!bound.expected && answers == Answers::kRequired) {
      throw ReadError(file, example.place,
                      "this case has no answer; put `Output:` and the answer after it");
    }
    return std::make_shared<const TestCase>(*this, std::move(bound), leeway);
  };

  const auto statement = std::make_shared<Statement>(Statement{reading.statement});
  for (const WrittenValue& input : reading.examples[0].inputs)
    statement->input_names.push_back(input.name);

  std::vector<ReadCase> cases;
  cases.reserve(reading.examples.size());
  for (const Example& example : reading.examples) {
    ReadCase one = {.place = example.place, .fault = example.fault, .statement = statement};
    try {
      if (one.fault.empty()) one.test = bind(example);
    } catch (const ReadError& error) {
      one.fault = error.what();
    }
    cases.push_back(std::move(one));
  }
  return cases;
}

bool Problem::is_right(const TestCase& test, const Json& actual) const {
  if (checker_) return checker_->accepts(test.bound(), actual);
  return contract_->is_right(test.bound(), actual, test.leeway().order);
}

CaseSize Problem::size(const Values& inputs) const {
  std::size_t parts = 0;
  for (const Value& input : inputs) parts += parts_of(*input);
  return {parts, 0};
}

std::string Problem::console_form(const Values& inputs) const {
  std::string text;
  for (const Value& input : inputs) text += one_line(*input) + '\n';
  return text;
}

std::string Problem::explain(const TestCase& test, const Outcome& failure,
                             double /*seconds*/) const {
  // Where several answers are right, another order may just as well be a wrong one.
  const bool advises_on_order = !test.leeway().several_answers;
  std::string text =
      contract_->explain(test.bound(), failure, test.leeway().order, advises_on_order);
  if (failure.verdict != Verdict::kWA) return text;
  if (checker_) text += "\nThe checker does not accept this answer.";
  if (test.leeway().several_answers) {
    text +=
        "\nThe statement allows several answers, so yours may be right too; --checker FILE can "
        "decide.";
  }
  return text;
}

}  // namespace wsjudge
