#include "judge/cases/notation.h"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <span>
#include <utility>

#include "judge/base/text.h"
#include "judge/cases/syntax/prose.h"

namespace wsjudge {
namespace {

using Items = std::span<Item>;

// LeetCode gives this with a linked list that has a cycle, though no function takes it.
constexpr std::string_view kCycleStart = "pos";

// How far back a name is looked for, where the function is not known.
constexpr std::size_t kMostUnknownInputs = 16;

bool has_name(const Item& item) { return !item.written.name.empty(); }

// Whether two values could be given for one parameter.
bool are_of_one_kind(const Item& a, const Item& b) {
  const Json* const x = a.written.value.get();
  const Json* const y = b.written.value.get();
  if (x == nullptr || y == nullptr || x->is_null() || y->is_null()) return true;
  return x->type() == y->type() || (x->is_number() && y->is_number());
}

// Whether the values are whole cases of `size` values, all alike.
bool repeats_every(Items values, std::size_t size) {
  if (size == 0 || values.size() % size != 0) return false;
  for (std::size_t i = size; i < values.size(); ++i) {
    if (!are_of_one_kind(values[i], values[i - size])) return false;
  }
  return true;
}

// Whether the layout shows that values[next] begins a new case.
bool begins_case(Items values, std::size_t next, const CaseShape& shape) {
  const Item& item = values[next];
  const bool is_function_known = !shape.parameters.empty();
  const std::size_t most = is_function_known ? shape.parameters.size() + 1 : kMostUnknownInputs;
  if (has_name(item)) {
    const auto has_same_name = [&](const Item& other) {
      return other.written.name == item.written.name;
    };
    if (std::ranges::any_of(values.first(next).last(std::min(next, most)), has_same_name)) {
      return true;
    }
    return is_function_known && item.gap != Gap::kSameLine && next >= shape.required &&
           !has_name(values[next - 1]);
  }
  if (!is_function_known || next < shape.required || item.gap == Gap::kSameLine) return false;
  const bool shares_line = next + 1 < values.size() && values[next + 1].gap == Gap::kSameLine;
  const bool follows_whole_case = next == most && values[next - 1].gap == Gap::kSameLine;
  return item.gap == Gap::kBlankLine || shares_line || follows_whole_case;
}

// How many values make a case, where the layout does not say. 0 if no number fits.
std::size_t values_per_case(Items values, const AnswerSupply& answers, const CaseShape& shape) {
  const std::size_t count = values.size();
  const std::size_t parameters = shape.parameters.size();
  const bool is_one_line = std::ranges::all_of(
      values.subspan(1), [](const Item& item) { return item.gap == Gap::kSameLine; });
  if (parameters == 0 || std::ranges::any_of(values, has_name)) return count;
  if (is_one_line && count <= parameters + 1) return count;
  if (answers.count > 0 && count % answers.count == 0) {
    const std::size_t each = count / answers.count;
    if (each >= shape.required && each <= parameters) return each;
  }
  if (count <= parameters) return count;
  if (repeats_every(values, parameters)) return parameters;
  if (repeats_every(values, parameters + 1)) return parameters + 1;
  for (std::size_t size = shape.required; size < parameters; ++size) {
    if (repeats_every(values, size)) return size;
  }
  return count % parameters == 0 ? parameters : 0;
}

Example case_of(Items values, bool ends_with_answer) {
  Example example;
  example.place = values[0].written.place;
  for (Item& item : values) {
    if (example.fault.empty()) example.fault = std::move(item.fault);
    if (ends_with_answer && &item == &values.back()) {
      example.answer = std::move(item.written);
    } else {
      example.inputs.push_back(std::move(item.written));
    }
  }
  return example;
}

// Values that no number cuts evenly are passed on as one case, which then fits no function.
void add_evenly(Items values, const AnswerSupply& answers, const CaseShape& shape,
                std::vector<Example>& examples) {
  std::size_t size = values_per_case(values, answers, shape);
  if (size == 0) size = values.size();
  const bool ends_with_answer = answers.source == AnswerSupply::Source::kNone && size > 1 &&
                                size == shape.parameters.size() + 1 && !has_name(values[size - 1]);
  for (; !values.empty(); values = values.subspan(size)) {
    examples.push_back(case_of(values.first(size), ends_with_answer));
  }
}

// A sentence may begin with a number, as "3 / 63 testcases passed" does, and on a web page with any
// value.
bool begins_sentence(Cursor value) {
  if (!at_scalar(value) && !value.document().is_web_page()) return false;
  if (!skip_literal(value)) return false;
  value.skip(" ,;");
  if (value.at_line_end() || at_literal(value) || label_at(value) || value.at("(")) return false;
  return is_sentence(value) || value.at("<");
}

// Words in brackets, as in `[notes]`.
bool at_tag(Cursor cursor) {
  if (!cursor.take('[')) return false;
  const bool has_word = is_letter(cursor.peek()) || cursor.peek() == Cursor::kForeign;
  return has_word && !mentions_value(cursor);
}

}  // namespace

bool Notation::is_parameter(std::string_view name, const CaseShape& shape) const {
  const auto is_same = [&](const std::string& parameter) {
    return lower_case(parameter) == lower_case(name);
  };
  return name == kCycleStart || (!name.empty() && std::ranges::any_of(shape.parameters, is_same));
}

Notation::Sight Notation::look(const Cursor& cursor, const Surroundings& surroundings) const {
  const bool may_be_prose = surroundings.gap != Gap::kSameLine;
  if (!at_literal(cursor)) {
    // Among bare values, a word alone is more likely a string that lacks its quotes than a title.
    const bool is_word = is_alnum(cursor.peek()) && !is_sentence(cursor) &&
                         !trimmed(cursor.glimpse().rest()).ends_with(':');
    return is_word && !surroundings.is_among_prose ? Sight::kInput : Sight::kProse;
  }
  if (may_be_prose && begins_sentence(cursor)) return Sight::kProse;
  const bool may_be_tag = surroundings.is_among_prose && !surroundings.is_under_input_label;
  return may_be_tag && at_tag(cursor) ? Sight::kProse : Sight::kInput;
}

void Notation::take_input(Cursor& cursor, const Name& name, Gap gap,
                          std::vector<Item>& inputs) const {
  const Place place = cursor.place();
  inputs.push_back({{name.text, take_literal(cursor), place}, "", gap});
}

bool Notation::skip_faulty_input(Cursor& cursor) const {
  if (skip_faulty_literal(cursor)) return true;
  if (at_list(cursor)) return false;
  cursor.skip_to_line_end();
  return true;
}

bool Notation::at_further_answer(const Cursor& cursor, Gap gap) const {
  return gap == Gap::kLineEnd && at_literal(cursor);
}

SharedJson Notation::take_answer(Cursor& cursor) const { return take_literal(cursor); }

void Notation::add_cases(std::vector<Item> inputs, const AnswerSupply& answers,
                         const CaseShape& shape, std::vector<Example>& examples) const {
  for (Items rest = inputs; !rest.empty();) {
    std::size_t size = 1;
    while (size < rest.size() && !begins_case(rest, size, shape)) ++size;
    AnswerSupply supply = answers;
    if (size < inputs.size()) supply.count = 0;
    if (size < rest.size() && supply.source == AnswerSupply::Source::kLabel) supply = {};
    add_evenly(rest.first(size), supply, shape, examples);
    rest = rest.subspan(size);
  }
}

const Notation& notation_of(const CaseShape& shape) {
  static const Notation plain;
  return shape.notation != nullptr ? *shape.notation : plain;
}

}  // namespace wsjudge
