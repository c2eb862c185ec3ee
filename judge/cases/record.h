// A case whose values go by their keys: an object in JSON, or a row of a table.
#pragma once

#include <string>
#include <vector>

#include "judge/cases/notation.h"

namespace wsjudge {

struct Field {
  std::string key;
  Cursor source;
  std::string text;     // What a cell or a string holds. Any other value is as it is written.
  std::string literal;  // How it reads where a string is wanted.
};
using Fields = std::vector<Field>;

// A parameter's name is no label.
inline Role role_of(std::string_view key, const Notation& notation) {
  return notation.parameter_named(key) ? Role::kParameter : role_of(key);
}

// Whether a field in this role has inputs or the right answer.
inline bool gives_case(Role role) { return role <= Role::kExpected; }

// Adds the record's case, which has a fault if the record cannot be read. The text under an `input`
// key is read as a file is, and so may hold several cases.
void add_record(const Cursor& start, const Fields& fields, const Notation& notation,
                Examples& examples);

}  // namespace wsjudge
