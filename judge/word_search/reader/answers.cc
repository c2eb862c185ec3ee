// The part of reader.h that deals with answers kept apart from their cases.
#include <fmt/core.h>

#include <utility>

#include "judge/base/text.h"
#include "judge/word_search/reader/labels.h"
#include "judge/word_search/reader/reader.h"

namespace wsjudge {
namespace {

struct Answer {
  bool value;
  Scanner where;
};

std::vector<Answer> take_all_answers(Scanner& s) {
  std::vector<Answer> outputs;
  std::vector<Answer> expected;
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

}  // namespace

void require_answers(const std::string& file, const std::vector<WrittenCase>& cases) {
  for (const WrittenCase& c : cases) {
    if (c.answer) continue;
    throw ReadError(
        file, c.place,
        "this case has no answer; put \"Expected: true\" or \"Expected: false\" after it");
  }
}

void read_answers(const std::string& file, std::string_view bytes,
                  std::vector<WrittenCase>& cases) {
  const Document document(file, bytes);
  Scanner s(document);
  const std::vector<Answer> answers = take_all_answers(s);
  if (answers.size() != cases.size()) {
    const bool fewer = answers.size() < cases.size();
    (fewer ? s : answers[cases.size()].where)
        .fail(fmt::format("there are {} answers than cases: {} for {}", fewer ? "fewer" : "more",
                          count_of(answers.size(), "answer"), count_of(cases.size(), "case")));
  }
  for (std::size_t i = 0; i < cases.size(); ++i) {
    if (cases[i].answer && *cases[i].answer != answers[i].value) {
      answers[i].where.fail(
          fmt::format("this answer is {}, but the input or another answer file says {}",
                      answers[i].value, *cases[i].answer));
    }
    cases[i].answer = answers[i].value;
  }
}

}  // namespace wsjudge
