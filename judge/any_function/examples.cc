#include "judge/any_function/examples.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "judge/any_function/markup.h"
#include "judge/base/text.h"

namespace wsjudge::any_function {
namespace {

bool is_answer_label(Label label) { return label == Label::kOutput || label == Label::kExpected; }

class ExampleReader {
 public:
  ExampleReader(std::string file, std::string_view text) : file_(std::move(file)), scanner_(text) {}

  // Prose is passed over, but never an input or an answer that has lost its other half.
  std::vector<Example> read_inputs() && {
    if (!has_input_label()) read_bare_input();
    while (!scanner_.done()) {
      const Label label = scanner_.take_label();
      if (label == Label::kInput) {
        read_input();
      } else if (is_answer_label(label)) {
        require_prose();
      } else if (label != Label::kHeading) {
        scanner_.skip_prose();
      }
    }
    if (!examples_.empty()) return std::move(examples_);
    throw unread_.value_or(error_at(file_, 1, "there is no case here"));
  }

  std::vector<WrittenValue> read_answers() && {
    std::vector<WrittenValue> answers;
    for (scanner_.skip_gap(); !scanner_.done(); scanner_.skip_gap()) {
      scanner_.take_label();
      answers.push_back(take_answer());
      if (!scanner_.excerpt().empty()) scanner_.skip_prose();
    }
    if (answers.empty()) throw error_at(file_, 1, "there is no answer here");
    return answers;
  }

 private:
  std::runtime_error error_here(const std::string& cause) const {
    return error_at(file_, scanner_.line(), cause);
  }

  std::runtime_error no_value_here() const {
    return error_here(fmt::format(
        "`{}` is not a JSON value; a string needs quotes, and a list [ and ]", scanner_.excerpt()));
  }

  Label next_label() const { return Scanner(scanner_).take_label(); }

  bool has_input_label() const {
    for (Scanner ahead = scanner_; !ahead.done();) {
      const Label label = ahead.take_label();
      if (label == Label::kInput) return true;
      if (label != Label::kHeading) ahead.skip_prose();
    }
    return false;
  }

  std::optional<WrittenValue> take_value(const std::string& subject) {
    std::optional<WrittenValue> value = scanner_.take_value();
    if (!value || value->fault.empty()) return value;
    throw error_at(file_, value->line,
                   (value->name.empty() ? subject : '`' + value->name + '`') + ' ' + value->fault);
  }

  WrittenValue take_answer() {
    const std::size_t line = scanner_.line();
    scanner_.skip_gap();
    if (scanner_.done() || next_label() != Label::kNone)
      throw error_at(file_, line, "the answer is missing");
    const std::optional<WrittenValue> answer = take_value("the answer");
    if (!answer) throw no_value_here();
    if (!scanner_.at_end_of_line()) {
      throw error_here(fmt::format("`{}` follows the answer, but only one value can be judged",
                                   scanner_.excerpt()));
    }
    // Below its label, the answer may have been meant to go on.
    Scanner ahead = scanner_;
    ahead.skip_gap();
    if (answer->line > line && ahead.line() == scanner_.line() + 1) {
      const std::optional<WrittenValue> more = ahead.take_value();
      if (more && ahead.at_end_of_line())
        throw error_at(file_, more->line, "this is a second answer; a list needs [ and ]");
    }
    return *answer;
  }

  void read_bare_input() {
    scanner_.skip_gap();
    read_input();
    if (unread_) throw std::runtime_error(*unread_);
    scanner_.skip_gap();
    if (Scanner(scanner_).take_value())
      throw error_here("each of several cases needs `Input:` before it");
  }

  void read_input() {
    unread_.reset();
    Example example = {.file = file_, .line = scanner_.line(), .answer_file = file_};
    bool is_prose = true;
    for (scanner_.skip_gap(); next_label() == Label::kNone; scanner_.skip_gap()) {
      std::optional<WrittenValue> value = take_value("this value");
      if (!value) break;
      is_prose = is_prose && value->name.empty() && !scanner_.at_end_of_line();
      example.values.push_back(std::move(*value));
    }
    if (!scanner_.done() && next_label() == Label::kNone) {
      if (!is_prose) throw no_value_here();
      unread_ = no_value_here();
      return;
    }
    if (is_answer_label(next_label())) {
      scanner_.take_label();
      example.answer = take_answer();
      // On LeetCode's page of results, "Output" is what the solution gave.
      Scanner ahead = scanner_;
      ahead.skip_gap();
      if (ahead.take_label() == Label::kExpected) {
        scanner_ = ahead;
        example.answer = take_answer();
      }
    }
    if (example.answer || !example.values.empty()) examples_.push_back(std::move(example));
  }

  // After an answer's label that follows no input.
  void require_prose() const {
    if (unread_) throw std::runtime_error(*unread_);
    Scanner ahead = scanner_;
    ahead.skip_gap();
    const std::optional<WrittenValue> value = ahead.take_value();
    if (value && (!value->fault.empty() || ahead.at_end_of_line()))
      throw error_here("this answer has no `Input:` before it");
  }

  std::string file_;
  Scanner scanner_;
  std::vector<Example> examples_;
  // Why the last "Input:" was taken for prose, which is wrong if an answer follows.
  std::optional<std::runtime_error> unread_;
};

// One list of values may hold several cases, as LeetCode's console does.
std::vector<Example> split_evenly(const Example& whole, std::size_t count) {
  const std::size_t each = whole.values.size() / count;
  std::vector<Example> parts;
  for (auto first = whole.values.begin(); first != whole.values.end(); first += each) {
    parts.push_back({.file = whole.file, .line = first->line, .values = {first, first + each}});
  }
  return parts;
}

bool is_same_json(const std::string& a, const std::string& b) {
  return a == b || (Json::accept(a) && Json::accept(b) && Json::parse(a) == Json::parse(b));
}

void give_answers(const CaseText& file, std::vector<Example>& examples) {
  const std::string text = plain_text(file.bytes, false);
  const std::vector<WrittenValue> answers = ExampleReader(file.file, text).read_answers();
  const Example& first = examples[0];
  if (examples.size() == 1 && answers.size() > 1 && !first.answer &&
      first.values.size() % answers.size() == 0) {
    examples = split_evenly(first, answers.size());
  }
  if (answers.size() != examples.size()) {
    throw error_at(file.file, answers.back().line,
                   fmt::format("{} for the {} of {}", count_of(answers.size(), "answer"),
                               count_of(examples.size(), "case"), examples[0].file));
  }
  for (std::size_t i = 0; i < answers.size(); ++i) {
    Example& example = examples[i];
    if (example.answer && !is_same_json(example.answer->json, answers[i].json)) {
      throw error_at(file.file, answers[i].line,
                     "this answer differs from the one in " + example.answer_file);
    }
    example.answer_file = file.file;
    example.answer = answers[i];
  }
}

}  // namespace

std::runtime_error error_at(const std::string& file, std::size_t line, const std::string& cause) {
  return std::runtime_error(fmt::format("{}:{}: {}", file, line, cause));
}

std::vector<Example> read_examples(const CaseText& input, const std::vector<CaseText>& answers) {
  const std::string text = plain_text(input.bytes, answers.empty());
  std::vector<Example> examples = ExampleReader(input.file, text).read_inputs();
  for (const CaseText& file : answers) give_answers(file, examples);
  return examples;
}

}  // namespace wsjudge::any_function
