#include "judge/cases/notation.h"

#include <fmt/format.h>

#include <algorithm>

#include "judge/cases/syntax/literal.h"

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
const char* advice_on(const Items& items, bool begin_the_text) {
  const Item& first = items[0];
  const bool is_alone =
      first.name.text.empty() && (items.size() == 1 || items[1].gap != Gap::kSameLine);
  if (begin_the_text && is_alone && first.value->is_number()) return kCountAdvice;
  const bool may_hold_cases = items.size() == 1 && first.value->is_array();
  return may_hold_cases
             ? "if this list holds cases, write one flat object for each case"
             : "if they stand among other text, put Input: and Output: before the values of a case";
}

Example example_of(std::span<const Item> items, bool has_answer) {
  Example example = {.place = items[0].start.place()};
  for (const Item& item : items) {
    if (example.fault.empty()) example.fault = item.fault;
    example.inputs.push_back(item.written());
  }
  if (has_answer) {
    example.answer = std::move(example.inputs.back());
    example.inputs.pop_back();
  }
  return example;
}

}  // namespace

Name take_input_name(Cursor& cursor, const Notation& notation) {
  if (at_literal(cursor)) return {};
  Cursor below = cursor;
  const std::string word(below.take_while(is_alnum));
  const bool is_alone = below.at_line_end();
  below.skip_gap();
  if (is_alone && at_literal(below) && notation.parameter_named(word)) {
    cursor = below;
    return {word};
  }
  const std::optional<Name> name = take_name(cursor);
  if (name) cursor.skip_gap();
  if (name) cursor.skip("`");
  return name.value_or(Name());
}

std::optional<std::size_t> Notation::parameter_named(std::string_view name) const {
  const std::vector<Slot>& parameters = shape_.parameters;
  auto found = std::ranges::find(parameters, name, &Slot::name);
  if (found == parameters.end()) {
    found = std::ranges::find(parameters, lower_case(name),
                              [](const Slot& slot) { return lower_case(slot.name); });
  }
  if (found == parameters.end()) return std::nullopt;
  return found - parameters.begin();
}

bool Notation::at_input(const Cursor& cursor, const Items& /*before*/, bool /*among_prose*/) const {
  return at_literal(cursor);
}

void Notation::take_input(Cursor& cursor, Item item, Items& items) const {
  item.value = take_literal(cursor);
  items.push_back(std::move(item));
}

Value Notation::take_answer(Cursor& cursor) const {
  if (!at_literal(cursor)) {
    cursor.refuse(
        cursor.excerpt() +
        " is not a value; a string needs quotes, and an answer in words is not supported");
  }
  return take_literal(cursor);
}

std::size_t Notation::count_fitting(std::span<const Item> items, Layout layout) const {
  std::size_t fitting = 0;
  for (std::size_t i = 0; i < items.size(); ++i) {
    const Item& item = items[i];
    const std::size_t index = i % layout.size();
    const Slot& slot = index == layout.inputs
                           ? shape_.answer
                           : shape_.parameters[parameter_named(item.name.text).value_or(index)];
    if (item.value && slot.fits(*item.value)) ++fitting;
  }
  return fitting;
}

std::size_t Notation::whole_items(const Items& items) const {
  const std::size_t size = shape_.required;
  if (items.size() < size) return 0;
  std::size_t whole = size;
  while (whole + size <= items.size() &&
         count_fitting(std::span(items).subspan(whole, size), {size, false}) == size) {
    whole += size;
  }
  return whole;
}

std::size_t Notation::last_inputs(const Items& items) const {
  const std::size_t size = shape_.required;
  const bool fit =
      items.size() >= size && count_fitting(std::span(items).last(size), {size, false}) == size;
  return fit ? size : 0;
}

// Each case begins on a line of its own. Of the layouts that allow this, the types choose; then
// one that gives each case a paragraph; and then the one with the fewest values.
std::optional<Notation::Layout> Notation::best_layout(const Items& items,
                                                      bool answers_stand_apart) const {
  std::vector<Layout> layouts;
  for (std::size_t inputs = shape_.required; inputs <= shape_.parameters.size(); ++inputs) {
    for (const Layout layout : {Layout{inputs, false}, Layout{inputs, true}}) {
      const bool is_allowed = !layout.has_answer || !answers_stand_apart;
      if (is_allowed && cases_begin_after(Gap::kLineEnd, items, layout.size()))
        layouts.push_back(layout);
    }
  }
  if (layouts.empty()) return std::nullopt;
  return std::ranges::max(layouts, {}, [&](Layout layout) {
    const bool has_paragraphs =
        items.size() > layout.size() && cases_begin_after(Gap::kBlankLine, items, layout.size());
    return std::pair(count_fitting(items, layout), has_paragraphs);
  });
}

void Notation::add_cases(const Items& items, bool answers_stand_apart,
                         std::vector<Example>& examples) const {
  if (const std::optional<Layout> layout = best_layout(items, answers_stand_apart)) {
    for (std::size_t i = 0; i < items.size(); i += layout->size())
      examples.push_back(
          example_of(std::span(items).subspan(i, layout->size()), layout->has_answer));
    return;
  }
  const auto faulty = std::ranges::find(items, nullptr, &Item::value);
  if (faulty != items.end()) throw ReadError(faulty->fault);
  std::string names;
  for (std::size_t i = 0; i < shape_.required; ++i)
    names += (i == 0 ? "" : ", ") + shape_.parameters[i].name;
  const std::string cause =
      items.size() < shape_.required
          ? fmt::format("but this case has {}", items.size())
          : fmt::format("so the {} from here on cannot be cut into cases that each begin a line",
                        count_of(items.size(), "value"));
  const std::string advice =
      shape_.usage.empty() ? advice_on(items, examples.empty()) : shape_.usage;
  items[0].start.refuse(fmt::format("`{}` takes {} ({}), {}; {}", shape_.function,
                                    count_of(shape_.required, "value"), names, cause, advice));
}

}  // namespace wsjudge
