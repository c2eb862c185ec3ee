// Values as JSON, Python, C, Java, Go and Rust write them. What cannot be read throws ReadError.
#pragma once

#include <functional>
#include <string>

#include "judge/cases/syntax/cursor.h"

namespace wsjudge {

inline constexpr int kMaxDepth = 100;  // The JSON library copies and prints by recursion.

inline bool at_quote(const Cursor& cursor) { return cursor.at("\"'"); }

// Whether a list begins here, perhaps after a type as in `new int[]{`, `[]int{` or `vec![`.
bool at_list(Cursor cursor);

// Whether a number, true, false or null stands here, as a word of its own.
bool at_scalar(Cursor cursor);

inline bool at_literal(const Cursor& cursor) {
  return at_quote(cursor) || at_list(cursor) || at_scalar(cursor);
}

std::string take_string(Cursor& cursor);
Json take_literal(Cursor& cursor, int depth = 0);

// Passes a literal or an object without reading it. If its end is not clear, because a bracket or
// a quote is not closed, this returns false and the cursor stays.
bool skip_literal(Cursor& cursor);

// Moves to the first item of a list, or the first member of an object. Returns the closing bracket.
char enter_list(Cursor& cursor);

// Passes a list or an object. `take_item` must move the cursor past each of its items.
void take_items(Cursor& cursor, const std::function<void()>& take_item, bool needs_commas = true);

}  // namespace wsjudge
