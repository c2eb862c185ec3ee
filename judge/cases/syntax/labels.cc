#include "judge/cases/syntax/labels.h"

#include <array>

namespace wsjudge {
namespace {

constexpr std::string_view kEmphasis = " *_`";
constexpr std::string_view kBetweenWords = " _-:=";
constexpr std::size_t kLongestLabel = 24;  // In bytes.

// Each spelling is in its canonical form.
constexpr std::array<std::pair<Label, std::string_view>, 10> kSpellings = {{
    {{Role::kExample}, "example lcprcaseend 示例"},
    {{Role::kExample, true}, "case testcase test"},
    {{Role::kInput}, "input sampleinput lastexecutedinput lcprcasestart 输入 最后执行的输入"},
    {{Role::kOutput}, "output sampleoutput 输出"},
    {{Role::kOutput, true}, "answer result return returns 答案 返回 返回值"},
    {{Role::kExpected},
     "expected expectedoutput expectedanswer expectedresult correctoutput correctanswer "
     "预期 预期结果 预期输出"},
    {{Role::kActual}, "youroutput actualoutput 实际输出"},
    {{Role::kActual, true}, "actual"},
    {{Role::kPrints}, "stdout 标准输出"},
    {{Role::kWrongAnswer}, "wronganswer statuswronganswer verdictwronganswer 解答错误"},
}};

Label label_spelled(std::string_view words) {
  const std::string key = canonical(words);
  for (const auto& [label, spellings] : kSpellings) {
    if (is_among(key, spellings)) return label;
  }
  return {};
}

// Takes as many words as spell a label.
Label take_spelling(Cursor& cursor) {
  const Cursor start = cursor;
  Label longest;
  for (Cursor end = start; end.at_letter(); end.skip(kBetweenWords)) {
    for (; end.at_letter(); end.advance()) {
      if (end.since(start).size() > kLongestLabel) return longest;
    }
    if (const Label label = label_spelled(end.since(start))) {
      longest = label;
      cursor = end;
    }
  }
  return longest;
}

// Passes bullets and Markdown's emphasis.
void skip_decoration(Cursor& cursor) {
  Cursor line = cursor.glimpse();
  while (line.at(" *_`>|-+@") && !at_scalar(line)) line.advance();
  cursor.move_to(line);
}

// In `Output 2` the number is the answer, unless a colon follows it or a value stands below.
void skip_label_number(Cursor& cursor, Role role) {
  Cursor ahead = cursor;
  const bool has_sign = ahead.take('#');
  if (ahead.take_while(is_digit).empty()) return;
  ahead.skip(kEmphasis);
  const Cursor below = ahead.after(" \n");
  const bool is_heading =
      ahead.at("\n") && (role == Role::kInput ? !label_at(below.glimpse()) : at_literal(below));
  if (role == Role::kExample || has_sign || ahead.at(":") || is_heading) cursor = ahead;
}

// Markdown writes an underscore as \_.
std::string take_identifier(Cursor& cursor) {
  const Cursor start = cursor;
  while (cursor.at_letter() || cursor.at_digit() || cursor.at("_") || cursor.at_text("\\_"))
    cursor.advance();
  std::string name(cursor.since(start));
  std::erase(name, '\\');
  return name;
}

// Passes "[]", "[3]" or "[m]" as often as they come, or a translation as in `k(个数) = 2`.
std::string_view take_dimensions(Cursor& cursor) {
  const Cursor start = cursor;
  for (Cursor ahead = cursor;
       ahead.at("[") || (ahead.at("(") && ahead.next().peek() == Cursor::kForeign);
       cursor = ahead) {
    ahead.advance();
    take_identifier(ahead);
    if (!ahead.take(']') && !ahead.take(')')) break;
  }
  return cursor.since(start);
}

// Passes the type and the = in `board: List[List[str]] =`.
bool take_annotation(Cursor& cursor) {
  Cursor ahead = cursor.after(" &");
  const std::string type(ahead.take_while([](char c) { return c != ' '; }));
  const bool is_type = contains_any(type, {"[", "<"}) || is_among(type, "str int");
  if (!is_type || !is_letter(type[0]) || !ahead.take(" =")) return false;
  cursor = ahead;
  return true;
}

}  // namespace

Label take_label(Cursor& cursor) {
  Cursor ahead = cursor;
  skip_decoration(ahead);
  Label label = take_spelling(ahead);
  if (!label) return label;
  ahead.skip(kEmphasis);
  skip_label_number(ahead, label.role);
  label.has_colon = !ahead.at_text("::") && !ahead.at_text(":=") &&
                    (ahead.take(':') || ahead.take_any({"->", "=>", "→", "】"}));
  label.is_assigned = is_answer(label.role) && (ahead.take('=') || ahead.take(":="));
  ahead.skip(kEmphasis);
  label.ends_line = ahead.at("\n");

  Cursor value = ahead;
  if (label.role == Role::kInput) take_name(value);
  const bool has_value = label.role != Role::kExample && at_literal(value);
  if (!label.is_marked() && !label.is_assigned && !has_value && label.role != Role::kWrongAnswer)
    return {};
  cursor = ahead;
  return label;
}

void skip_token(Cursor& cursor) {
  const bool is_apostrophe = cursor.at("'") && is_alnum(cursor.previous());
  if (at_quote(cursor) && !is_apostrophe && skip_literal(cursor)) return;
  if (!is_alnum(cursor.peek())) {
    cursor.take('\\');
    return cursor.advance();
  }
  cursor.take_while(is_in_identifier);
  while (cursor.take("\\_")) cursor.take_while(is_in_identifier);
}

Label label_in_prose(const Cursor& cursor) {
  const Label label = cursor.at_word() ? label_at(cursor) : Label();
  if (!label || label.is_common_word) return {};
  return label.has_colon || (cursor.at_line_start() && !label.is_assigned) ? label : Label();
}

Cursor next_label(Cursor cursor) {
  while (!cursor.done() && !label_in_prose(cursor)) skip_token(cursor);
  return cursor;
}

Role role_of(std::string_view word) {
  return canonical(word) == "args" ? Role::kInput : label_spelled(word).role;
}

bool is_constraints_heading(std::string_view line) {
  return is_among(trimmed(canonical(line.substr(0, kLookaheadBytes)), "\t*#/"),
                  "constraints 提示：");
}

std::string canonical(std::string_view word) {
  std::string form = lower_case(word.substr(0, word.find_last_not_of("0123456789") + 1));
  std::erase_if(form, [](char c) { return contains(kBetweenWords, c); });
  return form;
}

Name take_name(Cursor& cursor) {
  constexpr int kMostWords = 7;  // As in `const std::vector<std::vector<char>> board`.
  Cursor line = cursor.glimpse();
  skip_decoration(line);
  line.skip("(");
  Name name;
  for (int words = 0; words < kMostWords; ++words, line.skip(" <>()&*`[]")) {
    if (line.at_digit() || at_scalar(line)) return {};
    name.has_type = is_letter(name.text[0]) && lower_case(name.text) != "given";
    name.text = take_identifier(line);
    if (!name) return {};
    name.dimensions = take_dimensions(line);
    if (line.take("::")) continue;
    line.skip(" *`\\");
    const bool is_assigned = line.take(":=") || line.take('=');
    if (is_assigned && line.at("=>")) return {};
    const bool has_colon = !is_assigned && line.take(':');
    const bool is_initialised = line.at("{") && contains(line.since(cursor), ">") && words > 0;
    if (!is_assigned && !has_colon && !is_initialised) continue;

    name.has_colon = has_colon && !take_annotation(line);
    line.skip(" ");
    if (!line.at_text("* ")) line.skip(" *`");
    cursor.move_to(line);
    return name;
  }
  return {};
}

}  // namespace wsjudge
