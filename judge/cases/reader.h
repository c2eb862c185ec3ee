// The one reader of case files, for every problem. testcases/README.md describes the forms.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "judge/cases/example.h"

namespace wsjudge {

inline constexpr std::size_t kMaxCases = 1'100'000;  // In one file.

struct CaseText {
  std::string file;  // For messages.
  std::string bytes;
};

// A problem's further ways to write its values.
class Notation;

// What the reader is told of the function, before it reads any case. If it has no parameters, a
// case has as many inputs as stand between two labels.
struct CaseShape {
  std::vector<std::string> parameters;  // Their names; a name may be empty.
  std::size_t required = 0;             // How many of them have no default value.
  const Notation* notation = nullptr;
};

struct Reading {
  std::vector<Example> examples;  // At least one.
  std::string statement;          // The sentences around the cases, as plain text.
};

// `answers` are the input's answer files, if it has any. A case may come without an answer.
// Throws ReadError if the file as a whole is unusable, as when its only case has a fault, and
// NoCases if it holds none.
Reading read_cases(const CaseText& input, const std::vector<CaseText>& answers,
                   const CaseShape& shape);

}  // namespace wsjudge
