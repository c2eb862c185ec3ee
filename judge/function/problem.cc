#include "judge/function/problem.h"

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

ComparisonMode Problem::mode_for(std::string_view statement) const {
  return mode_under(statement, order, false);
}

Json Problem::actual(const TestCase& /*test*/, std::string_view answer) const {
  return parse_answer(answer);
}

CaseSize Problem::size(const Values& inputs) const {
  CaseSize size;
  for (const Value& input : inputs) size.parts += parts_of(*input);
  return size;
}

std::string Problem::console_form(const Values& inputs) const {
  std::string text;
  for (const Value& input : inputs) text += one_line(*input) + '\n';
  return text;
}

std::string Problem::picture(const Values& inputs) const {
  std::string text;
  for (std::size_t i = 0; i < inputs.size(); ++i)
    text += input_name(i) + " = " + shown(*inputs[i]) + '\n';
  return text;
}

Json parse_answer(std::string_view answer) {
  Json value = Json::parse(answer, nullptr, /*allow_exceptions=*/false);
  if (!value.is_discarded()) return value;
  return {{"bytes that are not UTF-8", answer}};
}

}  // namespace wsjudge
