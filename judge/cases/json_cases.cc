// The JSON library keeps no places and takes no Python or C++ literals, so this file finds the
// members of an object, and the notation reads their values.
#include "judge/cases/json_cases.h"

#include <algorithm>

#include "judge/base/signals.h"
#include "judge/cases/record.h"
#include "judge/cases/syntax/literal.h"

namespace wsjudge {
namespace {

constexpr const char* kNestedCause =
    "this case is nested too deep; write one flat object for each case";

// Passes a key and its colon.
std::optional<std::string> take_key(Cursor& cursor) {
  Cursor end = cursor;
  if (!(at_quote(cursor) && skip_literal(end)) && end.take_while(is_in_identifier).empty())
    return std::nullopt;
  std::string key(end.since(cursor));
  end.skip(" ");
  if (!end.take(':')) return std::nullopt;
  if (at_quote(cursor)) key = take_string(cursor);
  cursor = end;
  cursor.skip(" \n");
  return key;
}

bool at_object(Cursor cursor) {
  if (!cursor.take('{')) return false;
  cursor.skip_gap();
  return take_key(cursor).has_value();
}

Field take_field(Cursor& cursor, std::string key) {
  Field field = {std::move(key), cursor};
  if (at_quote(cursor)) {
    field.text = take_string(cursor);
  } else if (!skip_literal(cursor)) {
    cursor.refuse(cursor.excerpt() + " is not a value, is not closed, or is nested too deep");
  }
  return field;
}

Record take_object(Cursor& cursor) {
  Record record = {cursor};
  if (!cursor.at("{"))
    cursor.refuse(cursor.excerpt() + " is no object; write one flat object for each case");
  for (ListReader members(cursor); members.next();) {
    std::optional<std::string> key = take_key(cursor);
    if (!key) cursor.refuse(cursor.excerpt() + " is no key with a colon");
    record.fields.push_back(take_field(cursor, std::move(*key)));
  }
  return record;
}

// Whether a key of a case stands anywhere inside the value.
bool holds_case_key(const Field& field, const Notation& notation) {
  Cursor end = field.start;
  if (field.text || !skip_literal(end)) return false;
  for (Cursor rest = field.start.up_to(end); !rest.done();) {
    const std::optional<std::string> key = take_key(rest);
    if (key && is_case_key(*key, notation)) return true;
    if (!key) skip_token(rest);
  }
  return false;
}

// The inputs that a list or an object under `input` holds. They go by position, unless their keys
// are the parameters' names.
std::vector<Field> spread(const Field& input, const Notation& notation) {
  const std::vector<Slot>& parameters = notation.shape().parameters;
  Cursor cursor = input.start;
  Cursor whole = cursor;
  std::vector<Field> fields;
  if (at_object(cursor)) {
    fields = take_object(cursor).fields;
  } else if (!at_list(cursor) ||
             (notation.shape().required == 1 && parameters[0].fits(*take_literal(whole)))) {
    fields = {input};
  } else {
    for (ListReader items(cursor); items.next();) fields.push_back(take_field(cursor, ""));
  }
  const auto is_named = [&](const Field& field) {
    return notation.parameter_named(field.key).has_value();
  };
  if (std::ranges::any_of(fields, is_named)) return fields;
  if (fields.size() > parameters.size())
    fields[parameters.size()].start.refuse("this value is one too many");
  for (std::size_t i = 0; i < fields.size(); ++i) fields[i].key = parameters[i].name;
  return fields;
}

void add_object(const Record& object, const Notation& notation, std::vector<Example>& examples) {
  Record flat = {object.start};
  for (const Field& field : object.fields) {
    const bool is_input =
        role_of(field.key) == Role::kInput && !notation.parameter_named(field.key);
    if (is_input && !field.text) {
      std::ranges::move(spread(field, notation), std::back_inserter(flat.fields));
      continue;
    }
    if (!is_case_key(field.key, notation) && holds_case_key(field, notation))
      field.start.refuse(kNestedCause);
    flat.fields.push_back(field);
  }
  // CPH keeps an empty test for the next one to be typed into.
  const auto is_filled = [&](const Field& field) {
    return is_case_key(field.key, notation) && field.text != "";
  };
  const auto is_input = [](const Field& field) { return field.key == "input"; };
  const bool is_blank =
      std::ranges::any_of(flat.fields, is_input) && std::ranges::none_of(flat.fields, is_filled);
  if (!is_blank) add_record(flat, notation, examples);
}

void take_list_of_objects(Cursor& cursor, const Notation& notation,
                          std::vector<Example>& examples) {
  for (ListReader items(cursor); items.next();) {
    check_interrupt();
    add_object(take_object(cursor), notation, examples);
  }
}

}  // namespace

bool at_json_cases(Cursor cursor) {
  if (cursor.take('[')) cursor.skip_gap();
  return at_object(cursor);
}

void take_json_cases(Cursor& cursor, const Notation& notation, std::vector<Example>& examples) {
  if (cursor.at("[")) return take_list_of_objects(cursor, notation, examples);
  const Record object = take_object(cursor);
  const auto is_list_of_cases = [&](const Field& field) {
    return field.start.at("[") && at_json_cases(field.start) && holds_case_key(field, notation);
  };
  if (std::ranges::none_of(object.fields, is_list_of_cases))
    return add_object(object, notation, examples);
  for (const Field& field : object.fields) {
    Cursor list = field.start;
    if (is_list_of_cases(field)) {
      take_list_of_objects(list, notation, examples);
    } else if (holds_case_key(field, notation) ||
               (is_case_key(field.key, notation) && !at_object(list))) {
      list.refuse(
          "this value stands outside the list of cases; write one flat object for each case");
    }
  }
}

}  // namespace wsjudge
