#include "judge/function/design_problem.h"

#include <fmt/format.h>

#include <algorithm>

#include "judge/base/text.h"
#include "judge/function/encoder.h"
#include "judge/function/values.h"

namespace wsjudge {
namespace {

constexpr std::size_t kEarlierCallsShown = 6;

const Json& names_of(const Values& inputs) { return *inputs[0]; }
const Json& arguments_of(const Values& inputs) { return *inputs[1]; }

// As in: insert("apple")
std::string call_text(const Values& inputs, std::size_t step) {
  std::string text;
  for (const Json& argument : arguments_of(inputs)[step])
    text += (text.empty() ? "" : ", ") + shown(argument);
  return fmt::format("{}({})", printable(names_of(inputs)[step].get<std::string>()), text);
}

bool is_list_of_names(const Json& value) {
  return misfit(value, {Element::kString, 1}).empty() && !value.empty();
}

bool is_list_of_lists(const Json& value) {
  return value.is_array() && !value.empty() && std::ranges::all_of(value, &Json::is_array);
}

CaseShape design_shape(const std::string& name) {
  return {name,
          {{"calls", is_list_of_names}, {"arguments", is_list_of_lists}},
          2,
          {"", &Json::is_array},
          "`" + name +
              "` is a design class, so a case is a list of calls and a list of their arguments. A "
              "round trip, as through a Codec, is not supported; to judge one function, put it in "
              "a class Solution"};
}

// The calls before this step, each with its result. Of many, only the last few.
std::string earlier_calls(const TestCase& test, std::size_t step) {
  const std::size_t first = step - std::min(step, kEarlierCallsShown);
  std::string text = first == 0 ? "" : fmt::format("({} before)\n", count_of(first, "call"));
  for (std::size_t i = first; i < step; ++i) {
    const Json& result = (*test.expected)[i];
    text += call_text(test.inputs, i) + (result.is_null() ? "" : " -> " + shown(result)) + '\n';
  }
  return text;
}

}  // namespace

DesignProblem::DesignProblem(std::vector<Signature> methods)
    : Problem(std::make_shared<Notation>(design_shape(methods[0].name))),
      methods_(std::move(methods)) {}

// Either may have helpers that the other lacks. encode() refuses a call that does not fit.
bool DesignProblem::takes_cases_of(const Problem& other) const {
  return dynamic_cast<const DesignProblem*>(&other) != nullptr;
}

// The first name stands for the class, whatever the solution calls that.
const Signature* DesignProblem::find_method(const Values& inputs, std::size_t step) const {
  const auto& called = step == 0 ? name() : names_of(inputs)[step].get_ref<const std::string&>();
  if (step > 0 && called == name()) return nullptr;
  const Signature* found = nullptr;
  for (const Signature& method : methods_) {
    if (method.name != called || method.result.element == Element::kUnsupported) continue;
    if (method.inputs.size() == arguments_of(inputs)[step].size()) return &method;
    found = &method;
  }
  return found;
}

std::string DesignProblem::call_misfit(const Values& inputs, std::size_t step) const {
  const Signature* const method = find_method(inputs, step);
  if (method == nullptr)
    return fmt::format("{} has no such public method with supported types", name());
  const Json& arguments = arguments_of(inputs)[step];
  if (arguments.size() != method->inputs.size()) {
    return fmt::format("`{}` takes {} ({})", method->name, count_of(method->inputs.size(), "value"),
                       method->parameter_names());
  }
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    const std::string cause = misfit(arguments[i], method->inputs[i].type);
    if (!cause.empty()) return method->inputs[i].name + cause;
  }
  return "";
}

TestCase DesignProblem::bind(const Example& example, const std::string& file) const {
  TestCase test;
  for (const WrittenValue& written : example.inputs) test.inputs.push_back(written.value);
  if (!is_list_of_names(names_of(test.inputs)) || !is_list_of_lists(arguments_of(test.inputs)))
    throw ReadError(file, example.place, notation().shape.usage);
  const std::size_t calls = names_of(test.inputs).size();
  const auto refusal_at = [&](std::size_t step, const std::string& in_file, Place place,
                              const std::string& cause) {
    return ReadError(in_file, place,
                     fmt::format("call {} of `{}` is {}, but {}", step + 1, name(),
                                 call_text(test.inputs, step), cause));
  };
  const auto require_one_each = [&](const WrittenValue& list, const std::string& in_file,
                                    const char* noun) {
    if (list.value->is_array() && list.value->size() == calls) return;
    throw ReadError(in_file, list.place,
                    fmt::format("`{}` gets {}, so this must be a list of {}", name(),
                                count_of(calls, "call"), count_of(calls, noun)));
  };
  require_one_each(example.inputs[1], file, "argument list");
  for (std::size_t step = 0; step < calls; ++step) {
    const std::string cause = call_misfit(test.inputs, step);
    if (!cause.empty()) throw refusal_at(step, file, example.inputs[1].place, cause);
  }
  if (!example.answer) return test;

  require_one_each(*example.answer, example.answer_file.value_or(file), "result");
  Json expected = Json::array();
  for (std::size_t step = 0; step < calls; ++step) {
    const Value result = make_value((*example.answer->value)[step]);
    const Type type = method_at(test.inputs, step).result;
    const std::string cause = misfit(*result, type);
    if (!cause.empty())
      throw refusal_at(step, example.answer_file.value_or(file), example.answer->place,
                       "its result" + cause);
    expected.push_back(*canonical(result, type));
  }
  test.expected = make_value(std::move(expected));
  return test;
}

std::string DesignProblem::encode(const Values& inputs) const {
  Encoder encoder;
  encoder.add_word(names_of(inputs).size());
  for (std::size_t step = 0; step < names_of(inputs).size(); ++step) {
    if (const std::string cause = call_misfit(inputs, step); !cause.empty())
      throw std::runtime_error(fmt::format("in {}, {}", call_text(inputs, step), cause));
    const Signature& method = method_at(inputs, step);
    encoder.add_word(&method - methods_.data());
    for (std::size_t i = 0; i < method.inputs.size(); ++i)
      encoder.add(arguments_of(inputs)[step][i], method.inputs[i].type);
  }
  return encoder.take_bytes();
}

std::size_t DesignProblem::first_wrong_step(const TestCase& test, const Json& actual) const {
  std::size_t step = 0;
  for (; actual.is_array() && step < actual.size(); ++step) {
    const Type type = method_at(test.inputs, step).result;
    if (!is_same_answer((*test.expected)[step], actual[step], type, test.mode.order)) break;
  }
  return step;
}

bool DesignProblem::accepts(const TestCase& test, std::string_view answer) const {
  return first_wrong_step(test, parse_answer(answer)) == test.expected->size();
}

std::string DesignProblem::explain(const CaseResult& failure, const Hints& /*hints*/,
                                   double /*seconds*/) const {
  const TestCase& test = failure.test;
  const Outcome& outcome = failure.outcome;
  const Json got = outcome.answered() ? parse_answer(outcome.answer) : Json();
  if (got.is_object()) return picture(test.inputs) + "got " + shown(got);

  // A process that ends without a report does not say how far it came.
  if (!outcome.answered() && outcome.usage.steps_begun == 0)
    return picture(test.inputs) + "got no answer\n" + outcome.full_cause();

  const std::size_t calls = test.expected->size();
  const std::size_t step =
      outcome.answered() ? first_wrong_step(test, got) : outcome.usage.steps_begun - 1;
  std::string text = earlier_calls(test, std::min(step, calls));
  if (step >= calls) return text + "The destructor failed.\n" + outcome.full_cause();

  const Json& expected = (*test.expected)[step];
  text += fmt::format("Call {} of {} went wrong: {}\nexpected {}\ngot      ", step + 1, calls,
                      call_text(test.inputs, step), shown(expected));
  if (!outcome.answered()) return text + "no answer\n" + outcome.full_cause();

  const Type type = method_at(test.inputs, step).result;
  return text + shown(got[step]) + difference(expected, got[step], type, test.mode.order) +
         (test.mode.several_answers
              ? "\nThe statement allows several answers, so yours may be right too."
              : order_advice(expected, got[step], type));
}

}  // namespace wsjudge
