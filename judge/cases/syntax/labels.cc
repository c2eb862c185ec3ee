#include "judge/cases/syntax/labels.h"

#include <algorithm>
#include <array>
#include <vector>

#include "judge/base/text.h"
#include "judge/cases/syntax/literal.h"

namespace wsjudge {
namespace {

constexpr std::string_view kEmphasis = " *_`";

struct Spellings {
  Role role;
  std::string_view phrases;
  bool are_common_words = false;
};

constexpr std::array<Spellings, 15> kSpellings = {{
    {Role::kExample,
     "example|examples|for example|test case|test cases|@lcpr "
     "case=end|示例|样例|例子|测试用例|例如"},
    {Role::kExample, "case|test|sample", true},
    {Role::kInput,
     "input|inputs|sample input|example input|test input|your input|for input|"
     "last executed input|@lcpr case=start|输入|最后执行的输入|输入样例|样例输入|示例输入"},
    {Role::kInput, "in|args|arguments|params", true},
    {Role::kOutput,
     "output|outputs|sample output|example output|test output|输出|输出样例|样例输出|示例输出"},
    {Role::kOutput, "out|answer|ans|result|return|returns|should return|答案|返回|返回值|结果",
     true},
    {Role::kExpected,
     "expected|expected output|expected answer|expected result|expected value|correct output|"
     "correct answer|its correct output is|预期|预期结果|预期输出|预期答案|期望|期望结果|期望输出|"
     "正确答案"},
    {Role::kExpected, "expect|want", true},
    {Role::kActual,
     "your output|your answer|my output|my answer|actual output|received output|"
     "and your code's output is|实际输出|你的输出"},
    {Role::kActual, "actual|got|received", true},
    {Role::kAccepted, "accepted|通过"},
    {Role::kExplanation,
     "explanation|constraints|follow up|note|notes|hint|hints|解释|解析|说明|提示|进阶|注意|限制"},
    {Role::kPrints, "stdout|标准输出"},
    {Role::kSolution, "solution|solutions|editorial|approach|解法|题解|思路|解题思路"},
    {Role::kMetadata,
     "target case|testcase example|likes|dislikes|total accepted|total submissions|runtime|memory|"
     "time limit|memory limit|sep|title|date|author|difficulty|tags|source",
     true},
}};

struct Phrase {
  std::string_view text;
  std::string canonical;
  const Spellings* spellings;
};

// The longest stands first, so that "expected output" is found before "expected".
std::vector<Phrase> list_phrases() {
  std::vector<Phrase> phrases;
  for (const Spellings& spellings : kSpellings) {
    for (std::string_view rest = spellings.phrases; !rest.empty();) {
      const std::string_view text = rest.substr(0, rest.find('|'));
      rest.remove_prefix(std::min(rest.size(), text.size() + 1));
      phrases.push_back({text, canonical(text), &spellings});
    }
  }
  std::ranges::stable_sort(phrases, std::greater(), [](const Phrase& p) { return p.text.size(); });
  return phrases;
}

const std::vector<Phrase>& all_phrases() {
  static const std::vector<Phrase> phrases = list_phrases();
  return phrases;
}

// A blank in the phrase stands for any blanks, hyphens or underscores, or for none.
bool take_phrase(Cursor& cursor, std::string_view phrase) {
  for (;; cursor.skip(" _-")) {
    const std::size_t end = phrase.find(' ');
    if (!cursor.take(phrase.substr(0, end))) return false;
    if (end == std::string_view::npos)
      return !is_letter(phrase.back()) || !is_letter(cursor.peek());
    phrase.remove_prefix(end + 1);
  }
}

bool take_colon_or_arrow(Cursor& cursor) {
  if (cursor.at_text(":=") || cursor.at_text("::")) return false;
  const auto take_mark = [&](std::string_view mark) { return cursor.take(mark); };
  constexpr std::array<std::string_view, 9> kMarks = {"->", "=>", "→",  "⇒", "➞",
                                                      "- ", "– ", "— ", "】"};
  return cursor.take(':') || std::ranges::any_of(kMarks, take_mark);
}

// Whether the next line with anything on it begins with a value, and not with a label.
bool has_value_below(Cursor cursor, Role role) {
  if (!cursor.at("\n")) return false;
  cursor.skip(" \n");
  if (at_literal(cursor)) return true;
  const std::string_view word = cursor.take_while(is_alnum);
  return role == Role::kInput && !word.empty() && !role_of(word);
}

// In `Output 2` the number is the answer, unless a colon or a value below it follows.
std::string_view take_label_number(Cursor& cursor, Role role) {
  Cursor ahead = cursor;
  const bool has_sign = ahead.take('#');
  const Cursor start = ahead;
  ahead.take_while(is_digit);
  for (const char* numeral : {"一", "二", "三", "四", "五"}) {
    if (role == Role::kExample) ahead.take(numeral);
  }
  const std::string_view number = ahead.since(start);
  if (number.empty()) return {};
  ahead.skip(kEmphasis);
  const bool may_be_value =
      (role == Role::kInput || is_answer(role)) && !has_sign && !ahead.at(":=");
  if (may_be_value && !has_value_below(ahead, role)) return {};
  cursor = ahead;
  return number;
}

std::optional<Label::Mark> take_label_mark(Cursor& cursor, const Label& label) {
  const bool has_value = label.role == Role::kInput || is_answer(label.role);
  if (take_colon_or_arrow(cursor)) return Label::Mark::kColon;
  if (cursor.take('=') || cursor.take(":=")) {
    // A spreadsheet may begin with `sep=;`.
    const bool is_label = is_answer(label.role) || (label.words == "sep" && cursor.at(",;"));
    return is_label ? std::optional(Label::Mark::kEquals) : std::nullopt;
  }
  const bool may_stand_alone = !label.is_common_word || !label.number.empty();
  Cursor ahead = cursor;
  ahead.skip(" ,;|");
  if (ahead.at("\n") && may_stand_alone) return Label::Mark::kLineEnd;
  if (!has_value) return label.number.empty() ? std::nullopt : std::optional(Label::Mark::kNone);
  if (label.role == Role::kInput && label.is_common_word) return std::nullopt;
  Cursor named = ahead;
  const std::optional<Name> name = label.role == Role::kInput ? take_name(named) : std::nullopt;
  const bool is_named = name && name->is_bare && !name->has_colon;
  if (!is_named && !at_literal(ahead)) return std::nullopt;
  cursor = ahead;
  return Label::Mark::kNone;
}

// Markdown writes an underscore as \_.
std::string take_identifier(Cursor& cursor) {
  std::string name;
  while (is_alnum(cursor.peek()) || cursor.at("_") || cursor.peek() == Cursor::kForeign ||
         cursor.at_text("\\_")) {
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
  if (!is_letter(ahead.peek())) return false;
  while (!ahead.take_while(is_alnum).empty() || ahead.at("[]<>")) ahead.skip("[]<>");
  ahead.skip(" ");
  if (!ahead.take('=')) return false;
  cursor = ahead;
  return true;
}

}  // namespace

void skip_decoration(Cursor& cursor) {
  constexpr std::string_view kMarks = " *_`>|-+";
  Cursor line = cursor;
  for (;;) {
    Cursor number = line;
    const bool is_list_number = !number.take_while(is_digit).empty() &&
                                (number.take(". ") || number.take(") ") || number.take("、"));
    if (is_list_number) {
      line = number;
    } else if (line.at(kMarks) && !at_scalar(line)) {
      line.advance();
    } else if (!line.take("•") && !line.take("【")) {
      break;
    }
    if (line.since(cursor).size() > kLookaheadBytes) return;
  }
  cursor = line;
}

std::optional<Label> take_label(Cursor& cursor) {
  Cursor start = cursor;
  skip_decoration(start);
  if (!is_letter(start.peek()) && !start.at("@") && start.peek() != Cursor::kForeign) return {};
  const char initial = lower_case(start.rest().substr(0, 1))[0];
  for (const Phrase& phrase : all_phrases()) {
    Cursor ahead = start;
    if (phrase.text[0] != initial || !take_phrase(ahead, phrase.text)) continue;
    Label label = {.role = phrase.spellings->role,
                   .mark = Label::Mark::kNone,
                   .words = ahead.since(start),
                   .number = {},
                   .is_common_word = phrase.spellings->are_common_words};
    ahead.skip(kEmphasis);
    label.number = take_label_number(ahead, label.role);
    const std::optional<Label::Mark> mark = take_label_mark(ahead, label);
    if (!mark) continue;
    label.mark = *mark;
    ahead.skip(kEmphasis);
    cursor = ahead;
    return label;
  }
  return std::nullopt;
}

bool at_case_label(const Cursor& cursor) {
  const std::optional<Label> label = label_at(cursor);
  if (!label || label->is_common_word) return false;
  const bool is_set_off =
      label->mark == Label::Mark::kColon || label->mark == Label::Mark::kLineEnd;
  return is_set_off && (label->role == Role::kInput || is_answer(label->role));
}

std::string canonical(std::string_view word) {
  std::string form = lower_case(word.substr(0, word.find_last_not_of("0123456789") + 1));
  std::erase_if(form, [](char c) { return c == ' ' || c == '_' || c == '-'; });
  return form;
}

std::optional<Role> role_of(std::string_view word) {
  const auto phrase = std::ranges::find(all_phrases(), canonical(word), &Phrase::canonical);
  if (phrase == all_phrases().end()) return std::nullopt;
  return phrase->spellings->role;
}

std::optional<Name> take_name(Cursor& cursor) {
  constexpr int kMostWords = 7;  // As in `const std::vector<std::vector<char>> board`.
  Cursor line = cursor.glimpse();
  Name name;
  for (int words = 0; words < kMostWords; ++words) {
    line.skip(words == 0 ? "(*`" : " <>()&*`[]");
    if (is_digit(line.peek()) || at_scalar(line)) return std::nullopt;
    name.text = take_identifier(line);
    if (name.text.empty()) return std::nullopt;
    name.dimensions = take_dimensions(line);
    name.is_bare = words == 0;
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
