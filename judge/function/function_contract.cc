#include "judge/function/function_contract.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "judge/base/text.h"
#include "judge/function/encoder.h"

namespace wsjudge {
namespace {

constexpr const char* kCyclePosition = "pos";

// Nodes count from 1, in the order in which the tree is written.
std::size_t node_number(const Json& tree, const Json& value) {
  const auto is_node = [](const Json& place) { return !place.is_null(); };
  return 1 + std::count_if(tree.begin(), std::find(tree.begin(), tree.end(), value), is_node);
}

}  // namespace

Type FunctionContract::answer_type() const {
  return signature_.returns_void() ? signature_.inputs[0].type : signature_.result;
}

CaseShape FunctionContract::shape() const {
  const std::vector<Signature::Input>& inputs = signature_.inputs;
  const auto slot_for = [&](const std::string& name, Type type, bool may_name_a_node) {
    const auto fits = [=](const Json& value) {
      return misfit(value, type).empty() || (may_name_a_node && value.is_number_integer());
    };
    return Slot{name, fits, type.is(Element::kString) || type.is(Element::kChar)};
  };
  CaseShape shape = {.function = name(), .required = inputs.size()};
  bool names_nodes = false;
  for (const auto& [name, type] : inputs) {
    const bool is_later_tree = !shape.parameters.empty() && type.is(Element::kTree);
    names_nodes = names_nodes || is_later_tree;
    shape.parameters.push_back(slot_for(name, type, is_later_tree));
  }
  if (tests_for_cycle())
    shape.parameters.push_back(slot_for(kCyclePosition, {Element::kInt}, false));
  shape.answer = slot_for("", answer_type(), names_nodes);
  return shape;
}

bool FunctionContract::takes_cases_of(const Contract& other) const {
  const auto* const function = dynamic_cast<const FunctionContract*>(&other);
  return function != nullptr && are_alike(answer_type(), function->answer_type()) &&
         std::ranges::equal(signature_.inputs, function->signature_.inputs, are_alike,
                            &Signature::Input::type, &Signature::Input::type);
}

std::string FunctionContract::input_name(std::size_t i) const {
  return i < signature_.inputs.size() ? signature_.inputs[i].name : kCyclePosition;
}

bool FunctionContract::names_a_node(const Values& inputs, std::size_t i) const {
  const auto is_tree = [&](std::size_t k) { return signature_.inputs[k].type.is(Element::kTree); };
  return i > 0 && is_tree(0) && is_tree(i) && inputs[i]->is_number();
}

bool FunctionContract::is_a_nodes_value(const Json& answer, const Values& inputs) const {
  if (!answer_type().is(Element::kTree) || !answer.is_number()) return false;
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    if (names_a_node(inputs, i)) return true;
  }
  return false;
}

bool FunctionContract::tests_for_cycle() const {
  return signature_.inputs.size() == 1 && signature_.inputs[0].type.is(Element::kList) &&
         signature_.result.is(Element::kBool);
}

std::string FunctionContract::input_misfit(const Values& inputs, std::size_t i) const {
  const Json& value = *inputs[i];
  const Json& first = *inputs[0];
  if (i == signature_.inputs.size()) {
    const bool fits = value.is_number_integer() && value.get<double>() >= -1 &&
                      value.get<double>() < static_cast<double>(first.size());
    if (fits) return "";
    return fmt::format(" is {}, but {} has {}", shown(value), input_name(0),
                       count_of(first.size(), "node"));
  }
  if (!names_a_node(inputs, i)) return misfit(value, signature_.inputs[i].type);
  const auto nodes = std::count(first.begin(), first.end(), value);
  if (nodes == 1) return "";
  return fmt::format(" is {}, but {} has {} with that value", shown(value), input_name(0),
                     count_of(nodes, "node"));
}

// LeetCode goes by position, and a solution may rename its parameters. So names count only if they
// are the function's own in another order.
std::vector<const WrittenValue*> FunctionContract::in_parameter_order(
    const Example& example, const std::string& file) const {
  const std::vector<WrittenValue>& values = example.inputs;
  const std::vector<Signature::Input>& inputs = signature_.inputs;
  std::vector<const WrittenValue*> by_position;
  by_position.reserve(values.size());
  for (const WrittenValue& value : values) by_position.push_back(&value);
  if (values.size() > inputs.size()) return by_position;  // The last is a cycle's position.

  std::vector<const WrittenValue*> by_name;
  bool types_tell = false;
  for (const Signature::Input& input : inputs) {
    const auto named = std::ranges::find(values, input.name, &WrittenValue::name);
    if (named == values.end()) return by_position;
    by_name.push_back(&*named);
    types_tell = types_tell || inputs[named - values.begin()].type != input.type;
  }
  if (by_name == by_position || types_tell) return by_name;
  throw ReadError(file, example.place,
                  fmt::format("`{}` takes ({}), but this case has those names in another order, so "
                              "it could mean two things; reorder or rename them",
                              name(), signature_.parameter_names()));
}

BoundCase FunctionContract::bind(const Example& example, const std::string& file) const {
  const auto refusal = [&](const std::string& in_file, Place place, const std::string& cause) {
    return ReadError(in_file, place, fmt::format("for `{}`, {}", name(), cause));
  };
  BoundCase bound;
  for (const WrittenValue* written : in_parameter_order(example, file)) {
    const std::size_t i = bound.inputs.size();
    bound.inputs.push_back(written->value);
    const std::string cause = input_misfit(bound.inputs, i);
    if (!cause.empty()) throw refusal(file, written->place, input_name(i) + cause);
    const bool has_its_type = i < signature_.inputs.size() && !names_a_node(bound.inputs, i);
    if (has_its_type) bound.inputs[i] = canonical(written->value, signature_.inputs[i].type);
  }
  if (!example.answer) return bound;

  const WrittenValue& answer = *example.answer;
  const Type type =
      is_a_nodes_value(*answer.value, bound.inputs) ? Type{Element::kInt} : answer_type();
  if (const std::string cause = misfit(*answer.value, type); !cause.empty()) {
    throw refusal(example.answer_file.empty() ? file : example.answer_file, answer.place,
                  "the answer" + cause);
  }
  bound.expected = canonical(answer.value, type);
  return bound;
}

std::string FunctionContract::encode(const Values& inputs) const {
  Encoder encoder;
  const bool has_cycle = inputs.size() > signature_.inputs.size();
  if (has_cycle) {
    encoder.add_list(*inputs[0], inputs[1]->get<std::int64_t>());
    return encoder.take_bytes();
  }
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    if (names_a_node(inputs, i)) {
      encoder.add_link(node_number(*inputs[0], *inputs[i]));
    } else {
      encoder.add(*inputs[i], signature_.inputs[i].type);
    }
  }
  return encoder.take_bytes();
}

Json FunctionContract::actual(const BoundCase& bound, std::string_view answer) const {
  Json value = parse_answer(answer);
  if (!bound.expected || !is_a_nodes_value(*bound.expected, bound.inputs)) return value;
  return value.empty() ? Json() : value[0];
}

bool FunctionContract::is_right(const BoundCase& bound, const Json& actual, Order order) const {
  return is_same_answer(*bound.expected, actual, answer_type(), order);
}

std::string FunctionContract::picture(const Values& inputs) const {
  std::string text;
  for (std::size_t i = 0; i < inputs.size(); ++i)
    text += fmt::format("{} = {}\n", input_name(i), shown(*inputs[i]));
  return text;
}

std::string FunctionContract::explain(const BoundCase& bound, const Outcome& failure, Order order,
                                      bool advises_on_order) const {
  const Json& expected = *bound.expected;
  std::string text =
      fmt::format("{}expected {}\ngot      ", picture(bound.inputs), shown(expected));
  if (!failure.answered()) return text + "no answer\n" + failure.cause;
  const Json got = actual(bound, failure.answer);
  text += shown(got);
  if (is_right(bound, got, order)) return text;  // A checker has refused it.
  text += difference(expected, got, answer_type(), order);
  // Where a void function puts each value is its whole job.
  if (advises_on_order && !signature_.returns_void())
    text += order_advice(expected, got, answer_type());
  return text;
}

}  // namespace wsjudge
