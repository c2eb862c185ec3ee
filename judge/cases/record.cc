#include "judge/cases/record.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "judge/cases/case_builder.h"
#include "judge/cases/kinds.h"

namespace wsjudge {
namespace {

struct Record {
  const Cursor& start;
  const Fields& fields;
  const Notation& notation;

  // Null if there is none.
  const Field* only_field(const std::function<bool(const std::string& key)>& is_meant) const {
    const Field* found = nullptr;
    for (const Field& field : fields) {
      if (!is_meant(field.key)) continue;
      if (found != nullptr)
        field.source.refuse('`' + printable(field.key) +
                            "` gives a value that this case already has");
      found = &field;
    }
    return found;
  }

  const Field* labelled(Role role) const {
    return only_field([&](const std::string& key) { return role_of(key, notation) == role; });
  }

  // Null if there is none, or it is blank.
  const Field* answer_field() const {
    const auto says_wrong_answer = [](const Field& field) {
      return role_of(field.key) == Role::kNone && role_of(field.text) == Role::kWrongAnswer;
    };
    const Field* answer = labelled(Role::kExpected);
    if (answer == nullptr && std::ranges::none_of(fields, says_wrong_answer))
      answer = labelled(Role::kOutput);
    const Slot& slot = notation.shape.answer;
    const bool is_blank = answer == nullptr || (trimmed(answer->text).empty() && !slot.is_text) ||
                          (answer->literal == "null" && !slot.fits(Json()));
    return is_blank ? nullptr : answer;
  }

  // The field as a text of its own.
  Document document_of(const Field& field, bool is_string) const {
    return {start.document().file, is_string ? field.literal : field.text, field.source.place()};
  }

  Value value_of(const Field& field, const Slot& slot) const {
    const Document text = document_of(field, slot.is_text);
    Cursor cursor = Cursor(text).after(" \n");
    Items items;
    notation.take_input(cursor, {cursor, {slot.name}}, items);
    cursor.skip(" \n");
    if (items.size() != 1 || !cursor.done())
      cursor.refuse('`' + slot.name + "` takes exactly one value");
    return items[0].value;
  }

  Example case_by_keys() const {
    Example example;
    for (const Slot& slot : notation.shape.parameters) {
      const std::size_t i = example.inputs.size();
      const Field* const field =
          only_field([&](const std::string& key) { return notation.parameter_named(key) == i; });
      if (field == nullptr && i >= notation.shape.required) break;
      if (field == nullptr)
        start.refuse(fmt::format(
            "this case has no `{}`; give each case all its inputs by name (in JSON, {})", slot.name,
            kFlatAdvice));
      example.inputs.push_back({"", value_of(*field, slot), field->source.place()});
    }
    return example;
  }

  Examples cases() const {
    const CaseShape& shape = notation.shape;
    const Field* const inputs = labelled(Role::kInput);
    const Field* const answer = answer_field();
    // CPH keeps an empty test for the next one to be typed into.
    if (inputs != nullptr && inputs->text.empty() && (answer == nullptr || answer->text.empty()))
      return {};

    Examples examples;
    if (inputs == nullptr) {
      examples = {case_by_keys()};
    } else {
      const bool is_bare_string =
          shape.required == 1 && shape.parameters[0].is_text && !contains(inputs->text, "\"");
      examples = read_plain_cases(document_of(*inputs, is_bare_string), notation, true).examples;
      if (examples.empty()) inputs->source.refuse("the inputs are missing here");
    }
    if (answer != nullptr) {
      const bool has_own_quotes = inputs != nullptr && trimmed(answer->text).starts_with('"');
      give_answers(document_of(*answer, shape.answer.is_text && !has_own_quotes), notation,
                   examples);
    }
    return examples;
  }
};

}  // namespace

void add_record(const Cursor& start, const Fields& fields, const Notation& notation,
                Examples& examples) {
  try {
    for (Example& example : Record{start, fields, notation}.cases()) {
      example.place = start.place();
      examples.push_back(std::move(example));
    }
  } catch (const ReadError& error) {
    examples.push_back({.place = start.place(), .fault = error.what()});
  }
  require_few_enough(examples.size(), start);
}

}  // namespace wsjudge
