// What the reader yields: named values with an answer, not yet held against any type.
#pragma once

#include <fmt/format.h>

#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "judge/base/json.h"

namespace wsjudge {

// Both count from 1; a column is a character, not a byte.
struct Place {
  std::size_t line = 1;
  std::size_t column = 1;
};

// "FILE:LINE:COLUMN: cause"
struct ReadError : std::runtime_error {
  ReadError(const std::string& file, Place place, const std::string& cause)
      : std::runtime_error(fmt::format("{}:{}:{}: {}", file, place.line, place.column, cause)) {}

  // From an example's `fault`, which has its file and place.
  explicit ReadError(const std::string& fault) : std::runtime_error(fault) {}
};

// The text holds nothing that looks like a case.
struct NoCases : ReadError {
  using ReadError::ReadError;
};

struct WrittenValue {
  std::string name;  // Empty if it has none.
  Value value;
  Place place;
};

struct Example {
  Place place;                       // Where it begins.
  std::vector<WrittenValue> inputs;  // In the order in which they are written.
  std::optional<WrittenValue> answer;
  std::optional<std::string> answer_file;  // None if the answer stands with the inputs.

  // Why this case alone is unusable, as a ReadError words it. If set, only `place` counts.
  std::string fault;
};

using Examples = std::vector<Example>;

struct Reading {
  Examples examples;
  std::string statement;  // All the text around the cases.
};

}  // namespace wsjudge
