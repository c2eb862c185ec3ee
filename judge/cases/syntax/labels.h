// The words that say what a value is: labels such as `Output:`, and names such as `nums =`.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "judge/cases/syntax/cursor.h"

namespace wsjudge {

enum class Role {
  kExample,      // A title between cases.
  kInput,        // The inputs of a case follow.
  kOutput,       // The answer, unless it is corrected.
  kExpected,     // The answer, whatever else is said.
  kActual,       // What a solution gave, which is never the answer.
  kAccepted,     // The title of a panel whose outputs are right.
  kExplanation,  // The sections from here on are passed over.
  kPrints,
  kSolution,
  kMetadata,  // One line about the file or the run.
};

inline bool is_answer(Role role) {
  return role == Role::kOutput || role == Role::kExpected || role == Role::kActual;
}

struct Label {
  // What parts the label from its value.
  enum class Mark { kColon, kEquals, kLineEnd, kNone };

  Role role;
  Mark mark;
  std::string_view words;   // As they are written.
  std::string_view number;  // As in `Example 2`.
  bool is_common_word;      // Such as `result`, which prose and code use as well.
};

// Passes bullets, list numbers and Markdown's emphasis.
void skip_decoration(Cursor& cursor);

// Takes a label with the decoration around it, and its colon.
std::optional<Label> take_label(Cursor& cursor);
inline std::optional<Label> label_at(Cursor cursor) { return take_label(cursor); }

// Whether `Input`, `Output`, `Expected` or the like stands here, with a colon or alone.
bool at_case_label(const Cursor& cursor);

// The role of a JSON key, or of any other word alone.
std::optional<Role> role_of(std::string_view word);

// The form in which labels and names are compared: "Expected_Output 2" is "expectedoutput".
std::string canonical(std::string_view word);

struct Name {
  std::string text;             // Empty if the value has no name.
  std::string_view dimensions;  // The "[2][3]" of a declaration.
  bool has_colon = false;       // As in `nums: [1]`.
  bool is_bare = true;          // No type or other word stands before it.
};

// Takes what comes before a named value: `nums =`, `nums:`, `Given word =`, `int a[3] =`,
// `a: List[int] =`, `a :=`, or the `vector<int> a` before a brace.
std::optional<Name> take_name(Cursor& cursor);

}  // namespace wsjudge
