// The part of kinds.h that reads JSON. The JSON library keeps no places and takes no Python or C++
// literals, so this file finds the members of an object, and the notation reads their values.
#include <algorithm>
#include <iterator>

#include "judge/cases/kinds.h"
#include "judge/cases/record.h"

namespace wsjudge {
namespace {

// Passes a key and its colon. Empty if there is none.
std::string take_key(Cursor& cursor) {
  Cursor end = cursor;
  skip_token(end);
  if (!end.after(" ").at(":")) return "";
  std::string key = at_quote(cursor) ? take_string(cursor) : std::string(end.since(cursor));
  cursor = end.after(" ").next().after(" \n");
  return key;
}

bool at_object(Cursor cursor) {
  if (!cursor.take('{')) return false;
  cursor.skip_gap();
  return !take_key(cursor).empty();
}

// The members of an object, or the items of a list, which have no keys.
Fields take_fields(Cursor& cursor) {
  Fields fields;
  take_items(cursor, [&] {
    const std::string key = take_key(cursor);
    Cursor start = cursor;
    if (!skip_literal(cursor))
      cursor.refuse(cursor.excerpt() + " is not a value, is not closed, or is nested too deep");
    const std::string literal(cursor.since(start));
    Field& field = fields.emplace_back(Field{key, start.up_to(cursor), literal, literal});
    if (at_quote(start)) field.text = take_string(start);
  });
  return fields;
}

// Whether a key of a case stands anywhere inside the value.
bool holds_case_key(const Field& field, const Notation& notation) {
  for (Cursor rest = field.source; !rest.done(); skip_token(rest)) {
    Cursor key = rest;
    if (gives_case(role_of(take_key(key), notation))) return true;
  }
  return false;
}

// The inputs that a list or an object under `input` holds. They go by position, unless their keys
// are the parameters' names.
Fields spread(const Field& input, const Notation& notation) {
  const std::vector<Slot>& parameters = notation.shape.parameters;
  Cursor whole = input.source;
  const bool is_one_input =
      !at_object(whole) && (!at_list(whole) || (notation.shape.required == 1 &&
                                                parameters[0].fits(take_literal(whole))));
  Cursor cursor = input.source;
  Fields fields = is_one_input ? Fields{input} : take_fields(cursor);
  const auto is_named = [&](const Field& field) {
    return notation.parameter_named(field.key).has_value();
  };
  if (std::ranges::any_of(fields, is_named)) return fields;
  for (std::size_t i = 0; i < fields.size(); ++i) {
    if (i == parameters.size()) fields[i].source.refuse("this value is one too many");
    fields[i].key = parameters[i].name;
  }
  return fields;
}

void add_case(const Cursor& start, const Fields& fields, const Notation& notation,
              Examples& examples) {
  Fields flat;
  for (const Field& field : fields) {
    const Role role = role_of(field.key, notation);
    if (!gives_case(role) && holds_case_key(field, notation))
      field.source.refuse("this case is nested too deep; " + kFlatAdvice);
    if (role == Role::kInput && !at_quote(field.source)) {
      std::ranges::move(spread(field, notation), std::back_inserter(flat));
    } else {
      flat.push_back(field);
    }
  }
  add_record(start, flat, notation, examples);
}

}  // namespace

bool at_json_cases(Cursor cursor) {
  if (cursor.take('[')) cursor.skip_gap();
  return at_object(cursor);
}

void take_json_cases(Cursor& cursor, const Notation& notation, Examples& examples) {
  if (cursor.at("[")) {
    return take_items(cursor, [&] {
      const Cursor start = cursor;
      if (!start.at("{")) start.refuse(start.excerpt() + " is no object; " + kFlatAdvice);
      add_case(start, take_fields(cursor), notation, examples);
    });
  }
  const auto is_list_of_cases = [&](const Field& field) {
    return field.source.at("[") && at_json_cases(field.source) && holds_case_key(field, notation);
  };
  const Cursor start = cursor;
  Fields fields = take_fields(cursor);
  if (std::ranges::none_of(fields, is_list_of_cases))
    return add_case(start, fields, notation, examples);
  for (Field& field : fields) {
    if (is_list_of_cases(field)) {
      take_json_cases(field.source, notation, examples);
    } else if (holds_case_key(field, notation) ||
               (gives_case(role_of(field.key, notation)) && !at_object(field.source))) {
      field.source.refuse("this value stands outside the list of cases; " + kFlatAdvice);
    }
  }
}

}  // namespace wsjudge
