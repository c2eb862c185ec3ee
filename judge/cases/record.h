// A case whose values go by their keys: an object in JSON, or a row of a table.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/cases/notation.h"

namespace wsjudge {

struct Field {
  std::string key;
  Cursor start;
  std::optional<std::string> text;  // Of a cell or a string. Otherwise the value stands at `start`.
};

struct Record {
  Cursor start;
  std::vector<Field> fields;
};

// Whether the key is a parameter's name, or a label of the inputs or the answer.
bool is_case_key(const std::string& key, const Notation& notation);

// Adds the record's case, which has a fault if the record cannot be read. The text under an `input`
// key is read as a file is, and so may hold several cases.
void add_record(const Record& record, const Notation& notation, std::vector<Example>& examples);

}  // namespace wsjudge
