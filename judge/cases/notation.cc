#include "judge/cases/notation.h"

#include <fmt/ranges.h>

#include <algorithm>

namespace wsjudge {
namespace {

// Whether each case of this many values begins after such a gap, or a wider one.
bool cases_begin_after(Gap gap, const Items& items, std::size_t size) {
  for (std::size_t i = size; i < items.size(); i += size) {
    if (items[i].gap < gap) return false;
  }
  return items.size() % size == 0;
}

// The likeliest edit for values that make no whole cases.
std::string advice_on(const Items& items) {
  const Item& first = items[0];
  if (items.size() == 1 && first.value->is_array())
    return "if this list holds cases, " + kFlatAdvice;
  const bool may_be_count = !first.name && first.value->is_number() && first.start.at_line_start();
  return may_be_count ? kCountAdvice : "if a case stands among other text, " + kLabelAdvice;
}

}  // namespace

Name take_input_name(Cursor& cursor, const Notation& notation) {
  if (at_literal(cursor)) return {};
  Cursor value = cursor;
  Name name = {std::string(value.take_while(is_alnum))};
  const bool is_alone = value.at_line_end();
  value.skip_gap();
  if (!is_alone || !at_literal(value) || !notation.parameter_named(name.text)) {
    value = cursor;
    name = take_name(value);
    value.skip_gap(" \n`");
  }
  if (name) cursor = value;
  return name;
}

// Letter case counts only where two parameters differ in nothing else.
std::optional<std::size_t> Notation::parameter_named(std::string_view name) const {
  std::optional<std::size_t> found;
  for (std::size_t i = 0; i < shape.parameters.size(); ++i) {
    if (shape.parameters[i].name == name) return i;
    if (lower_case(shape.parameters[i].name) == lower_case(name)) found = i;
  }
  return found;
}

Json Notation::take_answer(Cursor& cursor) const {
  if (at_literal(cursor)) return take_literal(cursor);
  cursor.refuse(cursor.excerpt() +
                " is not a value; a string needs quotes, and an answer in words is not supported");
}

// Each case has `size` items, of which the last is its answer if that is more than `inputs`.
std::size_t Notation::count_fitting(std::span<const Item> items, std::size_t inputs,
                                    std::size_t size) const {
  std::size_t fitting = 0;
  for (std::size_t i = 0; i < items.size(); ++i) {
    const Slot& slot =
        i % size == inputs
            ? shape.answer
            : shape.parameters[parameter_named(items[i].name.text).value_or(i % size)];
    if (items[i].value && slot.fits(*items[i].value)) ++fitting;
  }
  return fitting;
}

std::size_t Notation::last_inputs(const Items& items) const {
  const std::size_t size = shape.required;
  const bool fit =
      items.size() >= size && count_fitting(std::span(items).last(size), size, size) == size;
  return fit ? size : 0;
}

// Each case begins on a line of its own. Of the layouts that allow this, the types choose; then
// one that gives each case a paragraph; and then the one with the fewest values.
void Notation::add_cases(Items items, bool answers_stand_apart, Examples& examples) const {
  struct Layout {
    std::size_t inputs, size;
  };
  std::vector<Layout> layouts;
  for (std::size_t inputs = shape.required; inputs <= shape.parameters.size(); ++inputs) {
    for (std::size_t size = inputs; size <= inputs + (answers_stand_apart ? 0 : 1); ++size) {
      if (cases_begin_after(Gap::kLineEnd, items, size)) layouts.push_back({inputs, size});
    }
  }
  if (layouts.empty()) {
    throw_any_fault(items);
    std::vector<std::string> names;
    for (const Slot& slot : std::span(shape.parameters).first(shape.required))
      names.push_back(slot.name);
    items[0].start.refuse(
        fmt::format("`{}` takes {} ({}), but this case has {}. Each case begins a line; {}",
                    shape.function, count_of(shape.required, "value"), fmt::join(names, ", "),
                    items.size(), shape.usage.empty() ? advice_on(items) : shape.usage));
  }

  const auto [inputs, size] = std::ranges::max(layouts, {}, [&](Layout one) {
    const bool has_paragraphs =
        items.size() > one.size && cases_begin_after(Gap::kBlankLine, items, one.size);
    return std::pair(count_fitting(items, one.inputs, one.size), has_paragraphs);
  });
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (i % size == 0) examples.push_back({items[i].start.place()});
    Example& example = examples.back();
    if (example.fault.empty()) example.fault = items[i].fault;
    if (i % size == inputs) {
      example.answer = items[i].written();
    } else {
      example.inputs.push_back(items[i].written());
    }
  }
}

}  // namespace wsjudge
