#include "judge/word_search/reader/grammar/labels.h"

#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "judge/base/text.h"
#include "judge/word_search/reader/grammar/answers.h"
#include "judge/word_search/reader/grammar/literal.h"

namespace wsjudge {
namespace {

constexpr std::string_view kEmphasis = " *_`";
constexpr std::size_t kLongestName = 160;  // With its type, or the sentence before it.

struct Heading {
  Label label;
  std::string_view phrases;
  bool needs_mark = false;  // Without a colon or a number, it may well be a row or a word.
};

constexpr std::array<Heading, 12> kHeadings = {{
    {Label::kTitle, "example|examples|for example|test case|accepted|示例|样例|测试用例|例如"},
    {Label::kTitle, "case|test|sample", true},
    {Label::kInput,
     "input|sample input|your input|for input|last executed input|输入|最后执行的输入|输入样例"},
    {Label::kOutput, "output|sample output|输出|输出样例|答案|返回|返回值"},
    {Label::kOutput, "answer|ans|result|return|returns|should return", true},
    {Label::kExpected,
     "expected|expected output|expected answer|expected result|correct output|correct answer|"
     "its correct output is|预期|预期结果|预期输出|预期答案|期望|期望结果|期望输出|正确答案"},
    {Label::kExpected, "expect|want", true},
    {Label::kActual,
     "your output|your answer|my output|actual output|and your code's output is|实际输出|你的输出"},
    {Label::kActual, "actual|got", true},
    {Label::kWrongAnswer, "wrong answer|解答错误"},
    {Label::kRemark, "explanation|constraints|follow up|解释|说明|提示|进阶|注意"},
    {Label::kStdout, "stdout|标准输出"},
}};

constexpr std::string_view kBoardNames = "|board|mat|matrix|grid|";
constexpr std::string_view kWordNames = "|word|target|str|";
constexpr std::string_view kWordListNames = "|words|wordlist|dictionary|";
constexpr std::string_view kOtherHeadings = "|puzzle|letters|title|notes|boards|grids|tests|cases|";

// As the lists above hold it: "Board_2" is "|board|".
std::string listed_form(std::string_view name) {
  std::string form = lower_case(name.substr(0, name.find_last_not_of("0123456789") + 1));
  std::erase_if(form, [](char c) { return c == ' ' || c == '_' || c == '-'; });
  return '|' + form + '|';
}

struct Phrase {
  std::string_view text;
  std::string listed;
  const Heading* heading;
};

const std::vector<Phrase>& all_phrases() {
  static const std::vector<Phrase> phrases = [] {
    std::vector<Phrase> all;
    for (const Heading& heading : kHeadings) {
      for (std::string_view rest = heading.phrases; !rest.empty();) {
        const std::string_view text = rest.substr(0, rest.find('|'));
        rest.remove_prefix(std::min(rest.size(), text.size() + 1));
        all.push_back({text, listed_form(text), &heading});
      }
    }
    return all;
  }();
  return phrases;
}

// A blank in the phrase stands for any blanks, hyphens or underscores, or none.
bool take_phrase(Scanner& s, std::string_view phrase) {
  for (;; s.skip(" _-")) {
    const std::size_t end = phrase.find(' ');
    if (!s.take(phrase.substr(0, end))) return false;
    if (end == std::string_view::npos) return !is_letter(s.peek());
    phrase.remove_prefix(end + 1);
  }
}

// What must follow the phrase: "Example 2:", "Output true" or "Input" alone on its line.
bool take_heading_end(Scanner& s, const Heading& heading) {
  const bool apart = !is_alnum(s.peek());
  s.skip(" *_`\"'");
  Scanner value = s;
  if (apart && is_answer(heading.label) && take_boolean(value)) {
    value.skip(kEmphasis);
    if (!value.at(":")) return true;
  }
  s.take('#');
  const bool numbered = is_digit(s.peek());
  s.skip("0123456789");
  s.skip(kEmphasis);
  if (s.take(':') || s.take('=')) {
    s.skip(kEmphasis);
    return true;
  }
  if (heading.label == Label::kWrongAnswer || (heading.label == Label::kTitle && numbered)) {
    return !is_alnum(s.peek()) || apart;
  }
  if (heading.label == Label::kInput && s.at("[{")) return true;
  return s.at_line_end() && !heading.needs_mark;
}

Label take_heading(Scanner& s) {
  Scanner start = s;
  start.skip(" *_`>-");
  // A quoted heading is a key in JSON, and otherwise a word.
  const bool quoted = start.take('"') || start.take('\'');
  if (!is_letter(start.peek()) && start.peek() != Scanner::kForeign) return Label::kNone;
  const char initial = lower_case(start.rest().substr(0, 1))[0];
  for (const Phrase& phrase : all_phrases()) {
    if (phrase.text[0] != initial) continue;
    Scanner after = start;
    if (!take_phrase(after, phrase.text)) continue;
    if (quoted && !after.take("\":") && !after.take("':")) continue;
    if (!quoted && !take_heading_end(after, *phrase.heading)) continue;
    s = after;
    return phrase.heading->label;
  }
  return Label::kNone;
}

// Passes "[]", "[3]" or "[m]".
bool take_dimension(Scanner& s) {
  Scanner after = s;
  if (!after.take('[')) return false;
  after.take_alnum();
  if (!after.take(']')) return false;
  s = after;
  return true;
}

// Passes the type in `board: List[List[str]] = `.
void skip_annotation(Scanner& s) {
  Scanner after = s;
  after.skip(" &");
  if (!is_letter(after.peek())) return;
  while (!after.take_alnum().empty() || after.at("[]<>")) after.skip("[]<>");
  after.skip(" ");
  if (after.take('=')) s = after;
}

// A name is the last word before `=`, `:` or a value, so a type or a "Given" may come first.
Label take_name(Scanner& s) {
  Scanner after = s;
  const bool quoted = after.at_quote();
  if (quoted) after.advance();
  std::string name;
  int words = 0;
  char last = ' ';
  while (!after.at("=\n\"'[{#") && s.rest().size() - after.rest().size() < kLongestName) {
    if (after.take("::")) continue;
    if (after.at(":") || after.rest().starts_with("//")) break;
    if (!after.at(kEmphasis)) last = after.peek();
    if (is_letter(after.peek())) {
      name = lower_case(after.take_alnum());
      ++words;
      while (take_dimension(after)) continue;
    } else {
      after.advance();
    }
  }
  if (quoted && !after.take('"') && !after.take('\'')) return Label::kNone;
  if (name == "word" && after.at("\n") && after.next_line().rest().starts_with("= "))
    after = after.next_line();
  if (quoted) after.skip(" ");
  if (name.empty() || (quoted && !after.at(":"))) return Label::kNone;
  name = listed_form(name);

  const bool colon = after.take(':');
  const bool assigned = after.take('=') || colon;
  if (colon) skip_annotation(after);
  after.skip(kEmphasis);
  if (assigned && !colon && after.at("\n") && after.next_line().at("{")) after = after.next_line();
  const bool mid_sentence = colon && words > 3 && is_letter(after.peek());
  if (mid_sentence) return Label::kNone;
  Label label = Label::kNone;
  if ((name == "|words|" || name == "|word|") && assigned && opening_at(after).is_string_list()) {
    label = Label::kWordList;
  } else if (contains(kWordNames, name) && (assigned || (after.at_quote() && last == '('))) {
    label = Label::kWord;
  } else if ((contains(kBoardNames, name) && assigned) || opening_at(after).surely_data()) {
    label = Label::kBoard;
  } else if (after.at_quote() && ((assigned && !colon) || last == '(' || last == ',')) {
    label = Label::kOtherString;
  }
  if (label == Label::kNone || after.at("=")) return Label::kNone;
  s = after;
  return label;
}

}  // namespace

Label take_label(Scanner& s) {
  const Label heading = take_heading(s);
  if (heading != Label::kNone) return heading;
  // "true, word = ..." begins with an answer, and "SEE, Output: ..." with a word.
  Scanner after = s;
  return take_boolean(after) ? Label::kNone : take_name(s);
}

Label label_of_key(std::string_view key) {
  if (key.size() > kLongestName || contains(key, "|")) return Label::kNone;
  const std::string name = listed_form(key);
  if (contains(kBoardNames, name)) return Label::kBoard;
  if (contains(kWordNames, name)) return Label::kWord;
  if (contains(kWordListNames, name)) return Label::kWordList;
  const auto phrase = std::ranges::find(all_phrases(), name, &Phrase::listed);
  return phrase == all_phrases().end() ? Label::kNone : phrase->heading->label;
}

bool is_heading_word(std::string_view word) {
  constexpr std::size_t kShortestHeading = 4;  // "mat" and "got" are likelier to be rows.
  if (word.size() < kShortestHeading || !is_letter(word[kShortestHeading - 1])) return false;
  return label_of_key(word) != Label::kNone || contains(kOtherHeadings, listed_form(word));
}

void skip_punctuation(Scanner& s) {
  do {
    s.skip(" ,;.)=>`*");
  } while (s.take("->") || s.take("-->"));
}

}  // namespace wsjudge
