// Values as JSON, Python, C, Java, Go and Rust write them. What cannot be read throws ReadError.
#pragma once

#include <optional>
#include <string>

#include "judge/base/json.h"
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
Value take_literal(Cursor& cursor);

// Passes a literal or an object without reading it. If its end is not clear, because a bracket or
// a quote is not closed, this returns false and the cursor stays.
bool skip_literal(Cursor& cursor);

// Walks over the items of a list, or the members of an object:
//   for (ListReader list(cursor); list.next();) take_literal(cursor);
class ListReader {
 public:
  enum class Commas { kRequired, kOptional };

  explicit ListReader(Cursor& cursor, Commas commas = Commas::kRequired);

  // Moves to the next item. After the last, it passes the closing bracket and returns false.
  bool next();

 private:
  void skip_gap();

  Cursor& cursor_;
  Cursor opening_;
  char closing_;
  Commas commas_;
  bool is_first_ = true;
};

}  // namespace wsjudge
