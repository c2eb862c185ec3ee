#include "judge/function/design_contract.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "judge/base/text.h"
#include "judge/function/encoder.h"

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

bool has_two_lists(const Values& inputs) {
  if (inputs.size() != 2 || !misfit(names_of(inputs), {Element::kString, 1}).empty()) return false;
  const Json& arguments = arguments_of(inputs);
  const auto is_list = [](const Json& item) { return item.is_array(); };
  return !names_of(inputs).empty() && arguments.is_array() &&
         std::all_of(arguments.begin(), arguments.end(), is_list);
}

// The calls before this step, each with its result. Of many, only the last few.
std::string earlier_calls(const BoundCase& bound, std::size_t step) {
  const std::size_t first = step - std::min(step, kEarlierCallsShown);
  std::string text = first == 0 ? "" : fmt::format("({} before)\n", count_of(first, "call"));
  for (std::size_t i = first; i < step; ++i) {
    const Json& result = (*bound.expected)[i];
    text += call_text(bound.inputs, i) + (result.is_null() ? "" : " -> " + shown(result)) + '\n';
  }
  return text;
}

}  // namespace

std::string DesignContract::usage() const {
  return fmt::format(
      "`{}` is a design class, so a case is a list of calls and a list of their arguments. A round "
      "trip, as through a Codec, is not supported; to judge one function, put it in a class "
      "Solution",
      class_name_);
}

CaseShape DesignContract::shape() const {
  const auto is_names = [](const Json& value) {
    return misfit(value, {Element::kString, 1}).empty() && !value.empty();
  };
  const auto is_lists = [](const Json& value) {
    return value.is_array() && !value.empty() && value[0].is_array();
  };
  return {class_name_,
          {{"calls", is_names}, {"arguments", is_lists}},
          2,
          {"", &Json::is_array},
          usage()};
}

// Either may have helpers that the other lacks. encode() refuses a call that does not fit.
bool DesignContract::takes_cases_of(const Contract& other) const {
  return dynamic_cast<const DesignContract*>(&other) != nullptr;
}

// The first name stands for the class, whatever the solution calls that.
const Signature* DesignContract::find_method(const Values& inputs, std::size_t step) const {
  const auto& name = step == 0 ? class_name_ : names_of(inputs)[step].get_ref<const std::string&>();
  if (step > 0 && name == class_name_) return nullptr;
  const Signature* found = nullptr;
  for (const Signature& method : methods_) {
    if (method.name != name || method.result.element == Element::kUnsupported) continue;
    if (method.inputs.size() == arguments_of(inputs)[step].size()) return &method;
    found = &method;
  }
  return found;
}

const Signature& DesignContract::method_at(const Values& inputs, std::size_t step) const {
  return *find_method(inputs, step);
}

std::string DesignContract::call_misfit(const Values& inputs, std::size_t step) const {
  const Signature* const method = find_method(inputs, step);
  if (method == nullptr)
    return fmt::format("{} has no such public method with supported types", class_name_);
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

BoundCase DesignContract::bind(const Example& example, const std::string& file) const {
  BoundCase bound;
  for (const WrittenValue& written : example.inputs) bound.inputs.push_back(written.value);
  if (!has_two_lists(bound.inputs)) {
    throw ReadError(file, example.place, usage());
  }
  const std::size_t calls = names_of(bound.inputs).size();
  const auto refusal_at = [&](std::size_t step, const std::string& in_file, Place place,
                              const std::string& cause) {
    return ReadError(in_file, place,
                     fmt::format("call {} of `{}` is {}, but {}", step + 1, class_name_,
                                 call_text(bound.inputs, step), cause));
  };
  const auto require_one_each = [&](const WrittenValue& list, const std::string& in_file,
                                    const char* noun) {
    if (list.value->is_array() && list.value->size() == calls) return;
    throw ReadError(in_file, list.place,
                    fmt::format("`{}` gets {}, so this must be a list of {}", class_name_,
                                count_of(calls, "call"), count_of(calls, noun)));
  };
  require_one_each(example.inputs[1], file, "argument list");
  for (std::size_t step = 0; step < calls; ++step) {
    const std::string cause = call_misfit(bound.inputs, step);
    if (!cause.empty()) throw refusal_at(step, file, example.inputs[1].place, cause);
  }
  if (!example.answer) return bound;

  const std::string& answer_file = example.answer_file.empty() ? file : example.answer_file;
  require_one_each(*example.answer, answer_file, "result");
  Json expected = Json::array();
  for (std::size_t step = 0; step < calls; ++step) {
    const Value result = make_value((*example.answer->value)[step]);
    const Type type = method_at(bound.inputs, step).result;
    const std::string cause = misfit(*result, type);
    if (!cause.empty())
      throw refusal_at(step, answer_file, example.answer->place, "its result" + cause);
    expected.push_back(*canonical(result, type));
  }
  bound.expected = make_value(std::move(expected));
  return bound;
}

std::string DesignContract::encode(const Values& inputs) const {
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

std::size_t DesignContract::first_wrong_step(const BoundCase& bound, const Json& actual,
                                             Order order) const {
  std::size_t step = 0;
  for (; actual.is_array() && step < actual.size(); ++step) {
    const Type type = method_at(bound.inputs, step).result;
    if (!is_same_answer((*bound.expected)[step], actual[step], type, order)) break;
  }
  return step;
}

bool DesignContract::is_right(const BoundCase& bound, const Json& actual, Order order) const {
  return first_wrong_step(bound, actual, order) == bound.expected->size();
}

std::string DesignContract::picture(const Values& inputs) const {
  return fmt::format("calls = {}\narguments = {}\n", shown(names_of(inputs)),
                     shown(arguments_of(inputs)));
}

std::string DesignContract::explain(const BoundCase& bound, const Outcome& failure, Order order,
                                    bool advises_on_order) const {
  const Json got = failure.answered() ? parse_answer(failure.answer) : Json();
  if (failure.at_start_up || got.is_object())
    return picture(bound.inputs) + (got.is_object() ? "got " + shown(got) : failure.cause);
  // A process that ends without a report does not say how far it came.
  if (!failure.answered() && failure.usage.steps_begun == 0)
    return picture(bound.inputs) + "got no answer\n" + failure.cause;

  const std::size_t calls = bound.expected->size();
  const std::size_t step =
      failure.answered() ? first_wrong_step(bound, got, order) : failure.usage.steps_begun - 1;
  std::string text = earlier_calls(bound, std::min(step, calls));
  if (step >= calls) return text + "The destructor failed.\n" + failure.cause;
  const Json& expected = (*bound.expected)[step];
  text += fmt::format("Call {} of {} went wrong: {}\nexpected {}\ngot      ", step + 1, calls,
                      call_text(bound.inputs, step), shown(expected));
  if (!failure.answered()) return text + "no answer\n" + failure.cause;
  const Type type = method_at(bound.inputs, step).result;
  return text + shown(got[step]) + difference(expected, got[step], type, order) +
         (advises_on_order ? order_advice(expected, got[step], type) : "");
}

}  // namespace wsjudge
