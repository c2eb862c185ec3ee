#include "judge/cases/syntax/labels.h"

#include <algorithm>
#include <array>
#include <vector>

#include "judge/cases/syntax/literal.h"

namespace wsjudge {
namespace {

constexpr std::string_view kEmphasis = " *_`";

struct Spellings {
  Label label;
  std::string_view phrases;
};

constexpr std::array<Spellings, 10> kSpellings = {{
    {{Role::kExample}, "example|@lcpr case=end|示例"},
    {{Role::kExample, true}, "case|test case|test"},
    {{Role::kInput}, "input|sample input|last executed input|@lcpr case=start|输入|最后执行的输入"},
    {{Role::kOutput}, "output|sample output|输出"},
    {{Role::kOutput, true}, "answer|result|return|returns|答案|返回|返回值"},
    {{Role::kExpected},
     "expected|expected output|expected answer|expected result|correct output|correct answer|"
     "预期|预期结果|预期输出"},
    {{Role::kActual}, "your output|actual output|实际输出"},
    {{Role::kActual, true}, "actual"},
    {{Role::kPrints}, "stdout|标准输出"},
    {{Role::kWrongAnswer}, "wrong answer|status: wrong answer|verdict: wrong answer|解答错误"},
}};

struct Phrase {
  std::string_view text;
  std::string key;  // Its canonical form.
  Label label;
};

// The longest stands first, so that "expected output" is found before "expected".
std::vector<Phrase> list_phrases() {
  std::vector<Phrase> phrases;
  for (const Spellings& spellings : kSpellings) {
    for (const std::string_view text : split(spellings.phrases, '|'))
      phrases.push_back({text, canonical(text), spellings.label});
  }
  std::ranges::stable_sort(phrases, std::greater(), [](const Phrase& p) { return p.text.size(); });
  return phrases;
}

const std::vector<Phrase> kPhrases = list_phrases();

// A blank in the phrase stands for any blanks, hyphens or underscores, or for none.
bool take_phrase(Cursor& cursor, std::string_view phrase) {
  for (;; cursor.skip(" _-")) {
    const std::size_t end = phrase.find(' ');
    if (!cursor.take(phrase.substr(0, end))) return false;
    if (end == std::string_view::npos) return !cursor.at_letter();
    phrase.remove_prefix(end + 1);
  }
}

// Passes bullets and Markdown's emphasis.
void skip_decoration(Cursor& cursor) {
  Cursor line = cursor.glimpse();
  while (line.at(" *_`>|-+") && !at_scalar(line)) line.advance();
  cursor.advance_bytes(line.since(cursor).size());
}

bool take_colon_or_arrow(Cursor& cursor) {
  if (cursor.at_text(":=") || cursor.at_text("::")) return false;
  return cursor.take(':') || cursor.take("->") || cursor.take("=>") || cursor.take("→") ||
         cursor.take("】");
}

// In `Output 2` the number is the answer, unless a colon follows it or a value stands below.
void skip_label_number(Cursor& cursor, Role role) {
  Cursor ahead = cursor;
  const bool has_sign = ahead.take('#');
  if (ahead.take_while(is_digit).empty()) return;
  ahead.skip(kEmphasis);
  Cursor below = ahead;
  below.skip(" \n");
  const bool is_heading =
      ahead.at("\n") && (role == Role::kInput ? !label_at(below.glimpse()) : at_literal(below));
  if (role == Role::kExample || has_sign || ahead.at(":") || is_heading) cursor = ahead;
}

// Markdown writes an underscore as \_.
std::string take_identifier(Cursor& cursor) {
  std::string name;
  while (cursor.at_letter() || is_digit(cursor.peek()) || cursor.at("_") || cursor.at_text("\\_")) {
    cursor.take('\\');
    const Cursor start = cursor;
    cursor.advance();
    name += cursor.since(start);
  }
  return name;
}

// Passes "[]", "[3]" or "[m]", as often as they come.
std::string_view take_dimensions(Cursor& cursor) {
  const Cursor start = cursor;
  for (Cursor ahead = cursor; ahead.take('['); cursor = ahead) {
    ahead.take_while(is_alnum);
    if (!ahead.take(']')) break;
  }
  return cursor.since(start);
}

// Passes a translation in parentheses, as in `k(个数) = 2`.
void skip_gloss(Cursor& cursor) {
  Cursor ahead = cursor;
  if (!ahead.take('(') || ahead.peek() != Cursor::kForeign) return;
  take_identifier(ahead);
  if (ahead.take(')')) cursor = ahead;
}

// Passes the type and the = in `board: List[List[str]] =`.
bool take_annotation(Cursor& cursor) {
  Cursor ahead = cursor;
  ahead.skip(" &");
  const Cursor start = ahead;
  while (!ahead.take_while(is_alnum).empty() || ahead.at("[]<>")) ahead.skip("[]<>");
  const std::string_view type = ahead.since(start);
  const bool is_type = contains_any(type, {"[", "<"}) || type == "str" || type == "int";
  if (!is_type || !is_letter(type[0]) || !ahead.take(" =")) return false;
  cursor = ahead;
  return true;
}

}  // namespace

std::optional<Label> take_label(Cursor& cursor) {
  Cursor start = cursor;
  skip_decoration(start);
  if (!start.at_letter() && !start.at("@")) return std::nullopt;
  for (const Phrase& phrase : kPhrases) {
    Cursor ahead = start;
    if (!take_phrase(ahead, phrase.text)) continue;
    Label label = phrase.label;
    ahead.skip(kEmphasis);
    skip_label_number(ahead, label.role);
    label.has_colon = take_colon_or_arrow(ahead);
    label.is_assigned = is_answer(label.role) && (ahead.take('=') || ahead.take(":="));
    ahead.skip(kEmphasis);
    label.ends_line = ahead.at("\n");
    Cursor named = ahead;
    const bool has_name = label.role == Role::kInput && take_name(named);
    const bool has_value = label.role != Role::kExample && at_literal(has_name ? named : ahead);
    const bool is_title = label.role == Role::kWrongAnswer;
    if (!label.has_colon && !label.is_assigned && !label.ends_line && !has_value && !is_title)
      continue;
    cursor = ahead;
    return label;
  }
  return std::nullopt;
}

void skip_token(Cursor& cursor) {
  const bool is_apostrophe = cursor.at("'") && is_alnum(cursor.previous());
  if (at_quote(cursor) && !is_apostrophe && skip_literal(cursor)) return;
  if (is_alnum(cursor.peek())) {
    do {
      cursor.take_while(is_in_identifier);
    } while (cursor.take("\\_"));
    return;
  }
  cursor.take('\\');
  cursor.advance();
}

std::optional<Label> label_in_prose(const Cursor& cursor) {
  if (!cursor.at_letter() && !cursor.at("@")) return std::nullopt;
  const std::optional<Label> label = label_at(cursor);
  if (!label || label->is_common_word) return std::nullopt;
  return label->has_colon || (cursor.at_line_start() && !label->is_assigned) ? label : std::nullopt;
}

std::optional<Label> find_label(Cursor& cursor) {
  for (; !cursor.done(); skip_token(cursor)) {
    if (const std::optional<Label> label = label_in_prose(cursor)) return label;
  }
  return std::nullopt;
}

bool is_constraints_heading(std::string_view line) {
  std::string text = lower_case(line.substr(0, kLookaheadBytes));
  std::erase_if(text, [](char c) { return contains(" \t:*_#/", {&c, 1}); });
  return text == "constraints" || text == "提示：";
}

std::string canonical(std::string_view word) {
  std::string form = lower_case(word.substr(0, word.find_last_not_of("0123456789") + 1));
  std::erase_if(form, [](char c) { return c == ' ' || c == '_' || c == '-'; });
  return form;
}

std::optional<Role> role_of(std::string_view word) {
  const std::string form = canonical(word);
  if (form == "args") return Role::kInput;
  for (const Phrase& phrase : kPhrases) {
    if (phrase.key == form) return phrase.label.role;
  }
  return std::nullopt;
}

std::optional<Name> take_name(Cursor& cursor) {
  constexpr int kMostWords = 7;  // As in `const std::vector<std::vector<char>> board`.
  Cursor line = cursor.glimpse();
  skip_decoration(line);
  Name name;
  for (int words = 0; words < kMostWords; ++words) {
    line.skip(words == 0 ? "(" : " <>()&*`[]");
    if (is_digit(line.peek()) || at_scalar(line)) return std::nullopt;
    name.has_type = words > 0 && lower_case(name.text) != "given" && is_letter(name.text[0]);
    name.text = take_identifier(line);
    if (name.text.empty()) return std::nullopt;
    name.dimensions = take_dimensions(line);
    if (line.take("::")) continue;
    skip_gloss(line);
    line.skip(" *`");
    line.take('\\');
    const bool is_assigned = line.take(":=") || line.take('=');
    if (is_assigned && line.at("=>")) return std::nullopt;
    const bool has_colon = !is_assigned && line.take(':');
    const bool is_initialised = words > 0 && line.at("{") && contains(line.since(cursor), ">");
    if (!is_assigned && !has_colon && !is_initialised) continue;
    name.has_colon = has_colon && !take_annotation(line);
    line.skip(" ");
    if (!line.at_text("* ")) line.skip(" *`");
    cursor.advance_bytes(line.since(cursor).size());
    return name;
  }
  return std::nullopt;
}

}  // namespace wsjudge
