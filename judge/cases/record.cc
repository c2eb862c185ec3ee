#include "judge/cases/record.h"

#include <algorithm>

#include "judge/cases/case_builder.h"
#include "judge/cases/plain_cases.h"
#include "judge/cases/syntax/literal.h"

namespace wsjudge {
namespace {

class RecordReader {
 public:
  RecordReader(const Record& record, const Notation& notation)
      : record_(record), notation_(notation) {}

  std::vector<Example> read() const {
    const Field* const all_inputs = labelled(Role::kInput);
    const bool is_one_string = shape().required == 1 && shape().parameters[0].is_text;
    std::vector<Example> examples = all_inputs != nullptr && all_inputs->text
                                        ? cases_in_text(*all_inputs, is_one_string)
                                        : std::vector{case_by_keys()};
    if (const Field* const answer = answer_field()) {
      give_answers(
          document_of(*answer, shape().answer.is_text && !(all_inputs && is_quoted(*answer))),
          notation_, examples);
    }
    for (Example& example : examples) example.place = record_.start.place();
    return examples;
  }

 private:
  const CaseShape& shape() const { return notation_.shape(); }

  template <typename Predicate>
  const Field* only_field(const Predicate& is_meant) const {
    const auto first = std::ranges::find_if(record_.fields, is_meant, &Field::key);
    if (first == record_.fields.end()) return nullptr;
    const auto second =
        std::ranges::find_if(first + 1, record_.fields.end(), is_meant, &Field::key);
    if (second == record_.fields.end()) return &*first;
    second->start.refuse("`" + printable(second->key) +
                         "` gives a value that this case already has");
  }

  const Field* labelled(Role role) const {
    return only_field([&](const std::string& key) {
      return !notation_.parameter_named(key) && role_of(key) == role;
    });
  }

  // Null if there is none, or it is blank.
  const Field* answer_field() const {
    const auto says_wrong_answer = [](const Field& field) {
      return field.text && !role_of(field.key) && role_of(*field.text) == Role::kWrongAnswer;
    };
    const Field* answer = labelled(Role::kExpected);
    if (answer == nullptr && std::ranges::none_of(record_.fields, says_wrong_answer))
      answer = labelled(Role::kOutput);
    if (answer == nullptr) return nullptr;
    const bool is_blank = answer->text
                              ? trimmed(*answer->text).empty() && !shape().answer.is_text
                              : answer->start.at_text("null") && !shape().answer.fits(Json());
    return is_blank ? nullptr : answer;
  }

  static bool is_quoted(const Field& field) {
    return field.text && trimmed(*field.text).starts_with('"');
  }

  // The field as a text of its own, in which a string has its quotes.
  static Document document_of(const Field& field, bool needs_quotes) {
    const Document& file = field.start.document();
    Cursor end = field.start;
    if (!field.text && !skip_literal(end)) end.take_while(is_alnum);
    const std::string text = field.text.value_or(std::string(end.since(field.start)));
    if (!needs_quotes || !field.text) return {file.file(), text, field.start.place()};
    const Document bare(file.file(), text, field.start.place());
    bare.require_utf8(bare.text());
    return {file.file(), Json(text).dump(), field.start.place()};
  }

  std::vector<Example> cases_in_text(const Field& field, bool is_one_string) const {
    const bool needs_quotes = is_one_string && !contains(*field.text, "\"");
    const Document text = document_of(field, needs_quotes);
    std::vector<Example> examples = read_plain_cases(text, notation_, true).examples;
    if (examples.empty()) field.start.refuse("the inputs are missing here");
    return examples;
  }

  Value take_value(Cursor& cursor, const Slot& slot) const {
    Items items;
    notation_.take_input(cursor, {cursor, {slot.name}}, items);
    if (items.size() != 1) cursor.refuse("the value of `" + slot.name + "` is missing here");
    return items[0].value;
  }

  Value value_of(const Field& field, const Slot& slot) const {
    Cursor in_place = field.start;
    if (!field.text) return take_value(in_place, slot);
    const Document text = document_of(field, slot.is_text);
    Cursor cursor(text);
    cursor.skip_gap();
    Value value = take_value(cursor, slot);
    cursor.skip(" \n");
    if (!cursor.done())
      cursor.refuse(cursor.excerpt() + " follows the value of `" + slot.name + '`');
    return value;
  }

  Example case_by_keys() const {
    Example example;
    for (std::size_t i = 0; i < shape().parameters.size(); ++i) {
      const Slot& slot = shape().parameters[i];
      const Field* const field =
          only_field([&](const std::string& key) { return notation_.parameter_named(key) == i; });
      if (field == nullptr && i >= shape().required) break;
      if (field == nullptr) {
        record_.start.refuse("this case has no `" + slot.name +
                             "`; give each case all its inputs by name (in JSON, write one flat "
                             "object for each case)");
      }
      example.inputs.push_back({"", value_of(*field, slot), field->start.place()});
    }
    return example;
  }

  const Record& record_;
  const Notation& notation_;
};

}  // namespace

bool is_case_key(const std::string& key, const Notation& notation) {
  const std::optional<Role> role = role_of(key);
  return notation.parameter_named(key) || role == Role::kInput || role == Role::kOutput ||
         role == Role::kExpected;
}

void add_record(const Record& record, const Notation& notation, std::vector<Example>& examples) {
  try {
    for (Example& example : RecordReader(record, notation).read())
      examples.push_back(std::move(example));
  } catch (const ReadError& error) {
    examples.push_back({.place = record.start.place(), .fault = error.what()});
  }
  require_few_enough(examples.size(), record.start);
}

}  // namespace wsjudge
