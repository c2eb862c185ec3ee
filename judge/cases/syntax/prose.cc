#include "judge/cases/syntax/prose.h"

#include <algorithm>
#include <initializer_list>

#include "judge/base/text.h"
#include "judge/cases/syntax/labels.h"
#include "judge/cases/syntax/literal.h"

namespace wsjudge {
namespace {

bool is_small_letter(char c) { return c >= 'a' && c <= 'z'; }

// Passes a whole word, or else one character.
void skip_token(Cursor& cursor) {
  if (cursor.take_while(is_alnum).empty()) cursor.advance();
}

Cursor whole_line(const Cursor& start) {
  Cursor end = start;
  end.skip_to_line_end();
  return {start.document(), end.since(start)};
}

bool is_stroke_line(std::string_view line) {
  const bool has_stroke = contains_any(line, {"/", "\\", "+-", "|", "─", "│"});
  const bool is_rule_of_table = contains_any(line, {"|--", "| --", "|:-", "| :-"});
  return has_stroke && !is_rule_of_table && std::ranges::none_of(line, is_alnum);
}

}  // namespace

bool is_sentence(const Cursor& line) {
  int words = 0;
  for (Cursor rest = line.glimpse(); !rest.done() && !rest.at("[{=") && !at_case_label(rest);) {
    if (at_quote(rest) && skip_literal(rest)) continue;
    if (rest.peek() == Cursor::kForeign && first_code_point(rest.rest()).value >= U'一') ++words;
    const bool is_value = at_scalar(rest);
    const Cursor start = rest;
    skip_token(rest);
    const std::string_view token = rest.since(start);
    const bool is_word = token.size() > 1 && std::ranges::any_of(token, is_small_letter);
    if (is_word && !is_value && !rest.at("/")) ++words;
  }
  return words > 1;
}

bool is_tagged_title(const Cursor& line) {
  if (!line.at("[")) return false;
  Cursor rest = line.glimpse();
  rest.advance();
  while (!rest.at("[]{},\"'\n")) rest.advance();
  if (!rest.take(']')) return false;
  if (rest.at("(")) return true;
  rest.skip(" :-");
  const std::optional<Label> label = label_at(rest);
  if (at_scalar(rest) || (label && label->role != Role::kExample)) return false;
  const std::string_view text = rest.rest();
  const bool is_capitalised = text.size() > 2 && text[0] >= 'A' && text[0] <= 'Z' &&
                              is_small_letter(text[1]) && is_small_letter(text[2]);
  return is_capitalised || is_sentence(rest);
}

bool is_wrong_answer_title(const Cursor& line) {
  constexpr std::size_t kLongestTitle = 50;
  const std::string text = lower_case(trimmed(line.glimpse().rest()));
  if (text.starts_with("wrong answer")) return true;
  const bool is_title =
      text.size() <= kLongestTitle && !text.ends_with('.') && !text.ends_with("。");
  return is_title && contains_any(text, {"wrong answer", "解答错误", "答案错误"});
}

bool is_program_line(const Cursor& line) {
  const std::string_view text = trimmed(line.glimpse().rest());
  const auto begins_with = [&](std::initializer_list<std::string_view> starts) {
    return std::ranges::any_of(starts, [&](std::string_view s) { return text.starts_with(s); });
  };
  if (begins_with({"#include", "#pragma", "#define", "using namespace ", "class Solution"})) {
    return true;
  }
  if (text.empty() || !is_letter(text[0])) return false;
  const bool opens_block = contains(text, "{") || text.ends_with(':');
  if (begins_with({"class ", "struct ", "public class ", "impl ", "def ", "func ", "fn "})) {
    return opens_block;
  }
  const std::string_view head = text.substr(0, text.find('('));
  const bool has_type_and_name =
      head != text && contains(trimmed(head), " ") && !contains(head, ":=");
  const bool brace_below = text.ends_with(')') && trimmed(line.next_line().glimpse().rest()) == "{";
  return has_type_and_name && (brace_below || contains_any(text, {") {", "){"}));
}

bool mentions_value(const Cursor& line) {
  for (Cursor rest = line.glimpse(); !rest.done(); skip_token(rest)) {
    if (rest.at("[{\"") || at_scalar(rest)) return true;
  }
  return false;
}

bool is_correction(const Cursor& line) {
  const std::string text = lower_case(line.glimpse().rest());
  const bool says_wrong = contains_any(text, {"(wrong", "(incorrect", "# wrong", "// wrong"});
  const bool says_right =
      contains_any(text, {"expect", "should be", "should return", "correct", "right answer", "预期",
                          "期望", "正确答案", "应为", "应该是"});
  const bool allows_another = contains_any(text, {"also", "too", "也"});
  return says_wrong || (says_right && !allows_another && mentions_value(line));
}

bool has_label_and_value(const Cursor& line) {
  const Cursor whole = whole_line(line);
  for (Cursor rest = line.glimpse(); !rest.done() && !rest.at("[{\"");) {
    // Bytes that are not UTF-8 may be a colon in their own encoding.
    const bool is_colon = rest.at(":") || first_code_point(rest.rest()).bytes == 0;
    const bool follows_digit = !rest.since(line).empty() && is_digit(rest.since(line).back());
    rest.advance();
    if (!is_colon || (follows_digit && is_digit(rest.peek()))) continue;
    Cursor value = whole;
    value.advance_bytes(rest.since(line).size());
    value.skip(" *`");
    if (!at_literal(value) || !skip_literal(value)) continue;
    value.skip(" *`.,;");
    if (value.at_line_end()) return true;
  }
  return false;
}

bool states_value(const Cursor& line) {
  for (Cursor rest = line.glimpse(); !rest.done();) {
    if (rest.take("<=") || rest.take(">=") || rest.take("!=")) continue;
    const bool is_sign = rest.take("->") || rest.take("=>") || rest.take('=') || rest.take("→");
    const bool is_bracket = !is_sign && rest.at("[");
    if (!is_sign) skip_token(rest);
    rest.skip(" ");
    if (is_sign && at_literal(rest)) return true;
    if (is_bracket && at_literal(rest) && contains(rest.rest(), ",")) return true;
  }
  return false;
}

std::optional<Cursor> find_case_label(const Cursor& line) {
  Cursor rest = line;
  for (skip_token(rest); !rest.at("\n"); skip_token(rest)) {
    if (!is_letter(rest.peek()) && rest.peek() != Cursor::kForeign) continue;
    Cursor value = rest;
    const std::optional<Label> label = take_label(value);
    if (!label || label->mark != Label::Mark::kColon || label->is_common_word) continue;
    const bool is_of_case = label->role == Role::kInput || is_answer(label->role);
    if (is_of_case && !value.at("\n") && !is_sentence(value)) return rest;
  }
  return std::nullopt;
}

bool skip_faulty_literal(Cursor& cursor) {
  Cursor end = cursor;
  if (!skip_literal(end)) return false;
  for (Cursor line(cursor.document(), end.since(cursor)); !line.done(); line = line.next_line()) {
    if (at_case_label(line) || find_case_label(line)) return false;
  }
  cursor = end;
  return true;
}

bool skip_drawing(Cursor& cursor) {
  constexpr int kLinesAboveStrokes = 3;
  Cursor line = cursor;
  Cursor end = cursor;
  bool has_strokes = false;
  for (int lines = 0; has_strokes || lines <= kLinesAboveStrokes; ++lines) {
    const std::string_view text = trimmed(line.glimpse().rest());
    if (text.empty() || label_at(line) || contains_any(text, {"[", "{", "\"", "="})) break;
    has_strokes = has_strokes || is_stroke_line(text);
    end = line;
    line = line.next_line();
  }
  if (!has_strokes) return false;
  end.skip_to_line_end();
  cursor = end;
  return true;
}

}  // namespace wsjudge
