#include "judge/function/function_problem.h"

#include <fmt/format.h>

#include <algorithm>

#include "judge/base/text.h"
#include "judge/function/encoder.h"
#include "judge/function/statement.h"
#include "judge/function/values.h"

namespace wsjudge {
namespace {

// Nodes count from 1, in the order in which the tree is written.
std::size_t node_number(const Json& tree, const Json& value) {
  const auto is_node = [](const Json& place) { return !place.is_null(); };
  return 1 + std::count_if(tree.begin(), std::find(tree.begin(), tree.end(), value), is_node);
}

bool tests_for_cycle(const Signature& function) {
  return function.inputs.size() == 1 && function.inputs[0].type.is(Element::kList) &&
         function.result.is(Element::kBool);
}

Slot slot_for(const std::string& name, Type type, bool may_name_a_node) {
  const auto fits = [=](const Json& value) {
    return misfit(value, type).empty() || (may_name_a_node && value.is_number_integer());
  };
  return {name, fits, type.is(Element::kString) || type.is(Element::kChar)};
}

CaseShape shape_of(const Signature& function) {
  CaseShape shape = {.function = function.name, .required = function.inputs.size()};
  bool names_nodes = false;
  for (const auto& [name, type] : function.inputs) {
    const bool is_later_tree = !shape.parameters.empty() && type.is(Element::kTree);
    names_nodes = names_nodes || is_later_tree;
    shape.parameters.push_back(slot_for(name, type, is_later_tree));
  }
  if (tests_for_cycle(function))
    shape.parameters.push_back(slot_for("pos", {Element::kInt}, false));
  shape.answer = slot_for("", function.answer_type(), names_nodes);
  return shape;
}

}  // namespace

FunctionProblem::FunctionProblem(const Signature& function, std::shared_ptr<const Notation> own)
    : Problem(own ? std::move(own) : std::make_shared<Notation>(shape_of(function))),
      signature(function) {}

bool FunctionProblem::takes_cases_of(const Problem& other) const {
  const auto* const function = dynamic_cast<const FunctionProblem*>(&other);
  return function != nullptr &&
         are_alike(signature.answer_type(), function->signature.answer_type()) &&
         std::ranges::equal(signature.inputs, function->signature.inputs, are_alike,
                            &Signature::Input::type, &Signature::Input::type);
}

bool FunctionProblem::names_a_node(const Values& inputs, std::size_t i) const {
  const auto is_tree = [&](std::size_t k) { return signature.inputs[k].type.is(Element::kTree); };
  return i > 0 && is_tree(0) && is_tree(i) && inputs[i]->is_number();
}

bool FunctionProblem::is_a_nodes_value(const Json& answer, const Values& inputs) const {
  if (!signature.answer_type().is(Element::kTree) || !answer.is_number()) return false;
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    if (names_a_node(inputs, i)) return true;
  }
  return false;
}

std::string FunctionProblem::input_misfit(const Values& inputs, std::size_t i) const {
  const Json& value = *inputs[i];
  const Json& first = *inputs[0];
  if (i == signature.inputs.size()) {
    const bool fits = value.is_number_integer() && value.get<double>() >= -1 &&
                      value.get<double>() < static_cast<double>(first.size());
    if (fits) return "";
    return fmt::format(" is {}, but {} has {}", shown(value), input_name(0),
                       count_of(first.size(), "node"));
  }
  if (!names_a_node(inputs, i)) return misfit(value, signature.inputs[i].type);
  const auto nodes = std::count(first.begin(), first.end(), value);
  if (nodes == 1) return "";
  return fmt::format(" is {}, but {} has {} with that value", shown(value), input_name(0),
                     count_of(nodes, "node"));
}

// LeetCode goes by position, and a solution may rename its parameters. So names count only if they
// are the function's own in another order.
std::vector<WrittenValue> FunctionProblem::in_parameter_order(const Example& example,
                                                              const std::string& file) const {
  const std::vector<WrittenValue>& values = example.inputs;
  const bool has_cycle_position = values.size() > signature.inputs.size();
  std::vector<WrittenValue> by_name;
  bool types_tell = false;
  for (const auto& [name, type] : signature.inputs) {
    const auto named = std::ranges::find(values, name, &WrittenValue::name);
    if (named == values.end() || has_cycle_position) return values;
    by_name.push_back(*named);
    types_tell = types_tell || signature.inputs[named - values.begin()].type != type;
  }
  if (types_tell ||
      std::ranges::equal(by_name, values, {}, &WrittenValue::name, &WrittenValue::name))
    return by_name;

  throw ReadError(file, example.place,
                  fmt::format("`{}` takes ({}), but this case has those names in another order, so "
                              "it could mean two things; reorder or rename them",
                              name(), signature.parameter_names()));
}

ComparisonMode FunctionProblem::mode_for(std::string_view statement) const {
  return checker ? ComparisonMode() : mode_under(statement, order, signature.result.is_sequence());
}

TestCase FunctionProblem::bind(const Example& example, const std::string& file) const {
  const auto refusal = [&](const std::string& in_file, Place place, const std::string& cause) {
    return ReadError(in_file, place, fmt::format("for `{}`, {}", name(), cause));
  };
  TestCase test;
  for (const WrittenValue& written : in_parameter_order(example, file)) {
    const std::size_t i = test.inputs.size();
    test.inputs.push_back(written.value);
    const std::string cause = input_misfit(test.inputs, i);
    if (!cause.empty()) throw refusal(file, written.place, input_name(i) + cause);
    const bool has_its_type = i < signature.inputs.size() && !names_a_node(test.inputs, i);
    if (has_its_type) test.inputs[i] = canonical(written.value, signature.inputs[i].type);
  }
  if (!example.answer) return test;

  const WrittenValue& answer = *example.answer;
  const Type type =
      is_a_nodes_value(*answer.value, test.inputs) ? Type{Element::kInt} : signature.answer_type();
  if (const std::string cause = misfit(*answer.value, type); !cause.empty()) {
    throw refusal(example.answer_file.value_or(file), answer.place, "the answer" + cause);
  }
  test.expected = canonical(answer.value, type);
  return test;
}

std::string FunctionProblem::encode(const Values& inputs) const {
  Encoder encoder;
  const bool has_cycle = inputs.size() > signature.inputs.size();
  if (has_cycle) {
    encoder.add_list(*inputs[0], inputs[1]->get<std::int64_t>());
    return encoder.take_bytes();
  }
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    if (names_a_node(inputs, i)) {
      encoder.add_link(node_number(*inputs[0], *inputs[i]));
    } else {
      encoder.add(*inputs[i], signature.inputs[i].type);
    }
  }
  return encoder.take_bytes();
}

Json FunctionProblem::actual(const TestCase& test, std::string_view answer) const {
  Json value = parse_answer(answer);
  if (!test.expected || !is_a_nodes_value(*test.expected, test.inputs)) return value;
  return value.empty() ? Json() : value[0];
}

bool FunctionProblem::accepts(const TestCase& test, std::string_view answer) const {
  const Json got = actual(test, answer);
  if (checker) return checker(test, got);
  return is_same_answer(*test.expected, got, signature.answer_type(), test.mode.order);
}

std::string FunctionProblem::explain(const CaseResult& failure, const Hints& /*hints*/,
                                     double /*seconds*/) const {
  const TestCase& test = failure.test;
  const Json& expected = *test.expected;
  std::string text = fmt::format("{}expected {}\ngot      ", picture(test.inputs), shown(expected));
  if (!failure.outcome.answered()) return text + "no answer\n" + failure.outcome.full_cause();

  const Json got = actual(test, failure.outcome.answer);
  text += shown(got);
  if (checker) return text + "\nThe checker does not accept this answer.";

  text += difference(expected, got, signature.answer_type(), test.mode.order);
  // True and false are never both right.
  if (test.mode.several_answers && !expected.is_boolean()) {
    return text +
           "\nThe statement allows several answers, so yours may be right too; "
           "--checker FILE can decide.";
  }

  // Where a void function puts each value is its whole job.
  return text + order_advice(expected, got, signature.result);
}

}  // namespace wsjudge
