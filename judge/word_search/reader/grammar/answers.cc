#include "judge/word_search/reader/grammar/answers.h"

#include <fmt/format.h>

#include "judge/base/text.h"
#include "judge/word_search/reader/grammar/assembler.h"
#include "judge/word_search/reader/grammar/labels.h"
#include "judge/word_search/reader/grammar/literal.h"
#include "judge/word_search/reader/grammar/prose.h"
#include "judge/word_search/reader/grammar/words.h"

namespace wsjudge {

bool is_boolean_word(std::string_view word) {
  const std::string name = lower_case(word);
  return name == "true" || name == "false";
}

std::optional<bool> take_boolean(Scanner& s) {
  Scanner after = s;
  for (const std::string_view text : {"true", "yes", "1", "false", "no", "0"}) {
    if (!after.take(text)) continue;
    const std::string_view next = after.rest().substr(0, 2);
    if (is_alnum(after.peek()) || (next.size() == 2 && next[0] == '.' && is_digit(next[1]))) break;
    s = after;
    return text == "true" || text == "yes" || text == "1";
  }
  return std::nullopt;
}

bool at_bare_answer(Scanner s) {
  const bool alone = s.at_line_start();
  if (!take_boolean(s)) return false;
  s.skip(" ,;.");
  return !alone || s.at("]})") || s.at_line_end();
}

bool take_answer(Scanner& s) {
  const Scanner start = s;
  if (s.take("(boolean)") || s.take("(bool)")) s.skip(" ");
  s.skip("\"'*`");
  const std::optional<bool> answer = take_boolean(s);
  s.skip("\"'*` ");
  Scanner after = s;
  const bool ends =
      s.at("\n,;.()]}#") || s.at_line_end() || take_boolean(after) || label_at(s) != Label::kNone;
  if (start.done()) start.fail("an answer is missing: true or false");
  if (!answer && opening_at(start).is_string_list()) start.fail(kWordListCause);
  if (!answer || !ends) {
    start.fail(start.excerpt() + " is not an answer: write true or false (or 1/0, yes/no)");
  }
  return *answer;
}

void skip_reason(Scanner& s) {
  if (!s.at("(,.") || label_at(s) != Label::kNone) return;
  Scanner reason = s;
  reason.skip("(,. ");
  if (is_letter(reason.peek()) && !take_boolean(reason) && is_prose(reason)) s.skip_to_line_end();
}

std::vector<WrittenAnswer> take_all_answers(Scanner& s) {
  std::vector<WrittenAnswer> outputs;
  std::vector<WrittenAnswer> expected;
  Label heading = Label::kOutput;
  for (s.skip_gap(); !s.done(); s.skip_gap()) {
    if (s.at(",;.[]")) {
      s.advance();
      continue;
    }
    Scanner after = s;
    const Label label = take_label(after);
    if (is_answer(label) || label == Label::kTitle) {
      if (label != Label::kTitle) heading = label;
      s = after;
    } else if (label == Label::kRemark) {
      do {
        s.skip_to_line_end();
        s.skip_gap();
      } while (label_at(s) == Label::kNone && is_prose(s));
    } else {
      const Scanner where = s;
      const bool value = take_answer(s);
      refuse_past_limit((heading == Label::kOutput ? outputs : expected).size(), where);
      if (heading == Label::kOutput) outputs.push_back({value, where});
      if (heading == Label::kExpected) expected.push_back({value, where});
    }
  }
  if (expected.empty()) return outputs;
  if (outputs.size() > expected.size()) {
    outputs.back().where.fail("some answers have an Expected label and some do not");
  }
  return expected;
}

std::string answers_differ(std::size_t answers, std::size_t cases) {
  return fmt::format("there are {} answers than cases: {} for {}",
                     answers < cases ? "fewer" : "more", count_of(answers, "answer"),
                     count_of(cases, "case"));
}

}  // namespace wsjudge
