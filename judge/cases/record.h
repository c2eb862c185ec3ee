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

// Whether the key is a parameter's name, or a label of the inputs.
bool is_input_key(const std::string& key, const Notation& notation);
// Whether it is one of those, or a label of the right answer.
bool is_case_key(const std::string& key, const Notation& notation);

// Adds the record's case, which has a fault if the record cannot be read. The text under an `input`
// key is read as a file is, and so may hold several cases.
void add_record(const Cursor& start, const Fields& fields, const Notation& notation,
                std::vector<Example>& examples);

}  // namespace wsjudge
