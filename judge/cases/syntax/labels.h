// The words that say what a value is: labels such as `Output:`, and names such as `nums =`.
#pragma once

#include <string>
#include <string_view>

#include "judge/cases/syntax/literal.h"

namespace wsjudge {

enum class Role {
  kParameter,    // Only a key has this role. It names one input.
  kInput,        // The inputs of a case follow.
  kOutput,       // The answer, unless it is corrected.
  kExpected,     // The answer, whatever else is said.
  kActual,       // What a solution gave, which is never the answer.
  kExample,      // A title between cases.
  kPrints,       // What a solution printed.
  kWrongAnswer,  // Below this title, an output is what a solution gave.
  kNone,
};

inline bool is_answer(Role role) { return role >= Role::kOutput && role <= Role::kActual; }

// It converts to false where there is none.
struct Label {
  Role role = Role::kNone;
  bool is_common_word = false;  // Such as `return`, which prose and code use as well.
  bool has_colon = false;       // Or an arrow.
  bool is_assigned = false;     // As in `expected = 5`.
  bool ends_line = false;

  explicit operator bool() const { return role != Role::kNone; }
  bool is_marked() const { return has_colon || ends_line; }
};

// Takes a label with the bullets and emphasis around it, its number and its colon. Without a
// colon, it must end its line or have a value after it.
Label take_label(Cursor& cursor);
inline Label label_at(Cursor cursor) { return take_label(cursor); }

// Passes a word, a string or one mark, which is how the reader goes through prose.
void skip_token(Cursor& cursor);

// The label that begins here, if it would count in the midst of prose: it is no common word, and
// it has a colon or begins its line.
Label label_in_prose(const Cursor& cursor);

// The next such label, or the end.
Cursor next_label(Cursor cursor);

// The role of a JSON key or a column's title.
Role role_of(std::string_view word);

// Whether the line is the heading above a statement's constraints.
bool is_constraints_heading(std::string_view line);

// The form in which labels and keys are compared: "Expected_Output 2" is "expectedoutput".
std::string canonical(std::string_view word);

struct Name {
  std::string text;             // Empty if the value has no name.
  std::string_view dimensions;  // The "[2][3]" of a declaration.
  bool has_colon = false;       // As in `nums: [1]`.
  bool has_type = false;        // As in `vector<int> nums = {1}`.

  explicit operator bool() const { return !text.empty(); }
};

// Takes what comes before a named value: `nums =`, `nums:`, `Given word =`, `int a[3] =`,
// `a: List[int] =`, `a :=`, or the `vector<int> a` before a brace.
Name take_name(Cursor& cursor);
inline Name name_at(Cursor cursor) { return take_name(cursor); }

}  // namespace wsjudge
