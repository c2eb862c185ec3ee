#include "judge/cases/reader.h"

#include <algorithm>
#include <charconv>
#include <new>
#include <nlohmann/json.hpp>
#include <set>
#include <utility>

#include "judge/base/text.h"
#include "judge/cases/answers.h"
#include "judge/cases/assembler.h"
#include "judge/cases/text_cases.h"
#include "judge/cases/unwrap/unwrap.h"

namespace wsjudge {
namespace {

struct AnswerFile {
  std::string file;
  std::vector<Item> answers;
  Place end;
};

AnswerFile read_answer_file(const CaseText& text, const CaseShape& shape) {
  Document document(text.file, text.bytes);
  unwrap(document, shape);
  const Place end = document.place(document.text().data() + document.text().size());
  return {text.file, read_answers(document, notation_of(shape)), end};
}

bool has_fault(const Example& example) { return !example.fault.empty(); }

void give_answers(AnswerFile answers, std::vector<Example>& examples) {
  if (answers.answers.size() != examples.size()) {
    // What could not be read is the likely reason.
    const auto faulty = std::ranges::find_if(examples, has_fault);
    if (faulty != examples.end()) throw ReadError(faulty->fault);
    for (const Item& answer : answers.answers) {
      if (!answer.fault.empty()) throw ReadError(answer.fault);
    }
    const bool are_fewer = answers.answers.size() < examples.size();
    throw ReadError(answers.file,
                    are_fewer ? answers.end : answers.answers[examples.size()].written.place,
                    std::string("there are ") + (are_fewer ? "fewer" : "more") +
                        " answers than cases: " + count_of(answers.answers.size(), "answer") +
                        " for " + count_of(examples.size(), "case"));
  }
  for (std::size_t i = 0; i < examples.size(); ++i) {
    Item& answer = answers.answers[i];
    const SharedJson& value = answer.written.value;
    if (examples[i].answer && value != nullptr && *examples[i].answer->value != *value) {
      const char* const cause =
          "this answer differs from the one with the input, or in another "
          "answer file";
      answer.fault = ReadError(answers.file, answer.written.place, cause).what();
    }
    examples[i].answer_file = answers.file;
    give_answer(std::move(answer), examples[i]);
  }
}

Reading read_from(const Cursor& start, std::optional<std::size_t> answers, const CaseShape& shape) {
  Assembler assembler(start.document().file(), shape, answers);
  std::string statement = read_text_cases(start, assembler);
  return {assembler.finish(), std::move(statement)};
}

// A value beyond the function's parameters must have a name, as `pos` has.
bool is_whole(const Example& example, const CaseShape& shape) {
  const std::size_t inputs = example.inputs.size();
  if (has_fault(example) || inputs < shape.required) return false;
  return inputs <= shape.parameters.size() || !example.inputs.back().name.empty();
}

// Whether all the cases are whole and alike, and as many as the answers in a file.
bool is_regular(const Reading& reading, std::optional<std::size_t> answers,
                const CaseShape& shape) {
  const std::vector<Example>& examples = reading.examples;
  const auto is_like_first = [&](const Example& example) {
    return is_whole(example, shape) && example.answer.has_value() == examples[0].answer.has_value();
  };
  return !examples.empty() && answers.value_or(examples.size()) == examples.size() &&
         std::ranges::all_of(examples, is_like_first);
}

// A number alone on the first line is the number of cases, unless it can be read as an input.
Reading read_with_any_count(const Document& document, std::optional<std::size_t> answers,
                            const CaseShape& shape) {
  Reading plain = read_from(Cursor(document), answers, shape);
  Cursor first_line(document);
  first_line.skip_gap();
  Cursor rest = first_line;
  const std::string_view digits = rest.take_while(is_digit);
  std::size_t count = 0;
  const bool is_number =
      std::from_chars(digits.data(), digits.data() + digits.size(), count).ec == std::errc();
  rest.skip(" ,;");
  const bool is_alone = rest.at("\n") || rest.at_text("# ") || rest.at_text("//");
  if (!is_number || !is_alone || is_regular(plain, answers, shape)) return plain;

  Reading counted = read_from(rest.next_line(), answers, shape);
  const auto fits = [&](const Example& example) { return is_whole(example, shape); };
  const auto fits_or_has_fault = [&](const Example& example) {
    return has_fault(example) || fits(example);
  };
  const bool is_borne_out = counted.examples.size() == count && answers.value_or(count) == count &&
                            std::ranges::any_of(counted.examples, fits) &&
                            std::ranges::all_of(counted.examples, fits_or_has_fault);
  if (is_borne_out) return counted;
  if (!is_regular(counted, answers, shape)) return plain;
  first_line.refuse("this line says " + count_of(count, "case") + ", but the text has " +
                    std::to_string(counted.examples.size()) + "; correct or delete it");
}

std::string inputs_as_text(const Example& example) {
  std::string text;
  for (const WrittenValue& input : example.inputs) text += input.value->dump() + '\n';
  return text;
}

// An editor's plug-in copies the statement's examples into @lcpr blocks, without their answers.
void drop_unanswered_copies(std::vector<Example>& examples) {
  std::set<std::string> answered;
  for (const Example& example : examples) {
    if (!has_fault(example) && example.answer) answered.insert(inputs_as_text(example));
  }
  if (answered.empty()) return;
  std::erase_if(examples, [&](const Example& example) {
    return !has_fault(example) && !example.answer && answered.contains(inputs_as_text(example));
  });
}

}  // namespace

Reading read_cases(const CaseText& input, const std::vector<CaseText>& answers,
                   const CaseShape& shape) try {
  Document document(input.file, input.bytes);
  unwrap(document, shape);
  std::vector<AnswerFile> answer_files;
  answer_files.reserve(answers.size());
  for (const CaseText& text : answers) answer_files.push_back(read_answer_file(text, shape));
  std::optional<std::size_t> answer_count;
  if (!answer_files.empty()) answer_count = answer_files[0].answers.size();

  Reading reading = read_with_any_count(document, answer_count, shape);
  std::vector<Example>& examples = reading.examples;
  if (examples.empty()) {
    document.require_utf8(document.text());
    throw NoCases(input.file, {}, "there is no case here");
  }
  for (AnswerFile& file : answer_files) give_answers(std::move(file), examples);
  if (contains(document.text(), "@lcpr case=start")) drop_unanswered_copies(examples);
  if (examples.size() == 1 && has_fault(examples[0])) throw ReadError(examples[0].fault);
  return reading;
} catch (const std::bad_alloc&) {
  throw ReadError(input.file, {}, "there is not enough memory for these cases; split the file");
}

}  // namespace wsjudge
