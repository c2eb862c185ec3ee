// Reads what g++, clang++ and the sanitizers print about the user's files.
#pragma once

#include <vector>

#include "judge/compile/source.h"

namespace wsjudge {

// The solution, and then its own headers.
using Sources = std::vector<Source>;

struct CodePlace {
  const Source* source = nullptr;  // Null if the place is in none of the user's files.
  std::size_t line = 0;
  std::size_t column = 0;  // In bytes, from 1. It is 0 if it is not known.

  // As in "mine.cpp:12:5".
  std::string name() const;
  // A line break and the line of code, or its part round the column, with a caret under that.
  std::string excerpt() const;
};

// The place that a line of output names as FILE:LINE, with or without the file's folder.
CodePlace place_in(std::string_view line, const Sources& sources);

// In the order of their marks in diagnostics.cc.
enum class Severity { kError, kWarning, kNote };

// A compiler writes it as FILE:LINE:COLUMN: SEVERITY: MESSAGE [-WFLAG].
struct Diagnostic {
  Severity severity;
  std::string message;
  CodePlace place;
  bool is_in_library = false;  // Then `place` is the user's line that led to it, if there is one.
  std::string_view flag;

  // For a diagnostic with a place: that, the message and the line of code.
  std::string text() const;
};

// The errors and warnings, those of the linker too. They point into both arguments.
std::vector<Diagnostic> diagnostics_in(std::string_view output, const Sources& sources);

}  // namespace wsjudge
