#include "judge/word_search/other_problem.h"

#include <algorithm>
#include <nlohmann/json.hpp>

namespace wsjudge {
namespace {

bool holds_text(const Json& value) {
  if (value.is_array()) return std::any_of(value.begin(), value.end(), holds_text);
  return value.is_string();
}

bool may_be_word_search(const Example& example) {
  const auto is_board = [](const WrittenValue& input) {
    return input.value->is_array() && holds_text(*input.value);
  };
  const auto is_word = [](const WrittenValue& input) { return input.value->is_string(); };
  const std::size_t boards = std::ranges::count_if(example.inputs, is_board);
  const std::size_t words = std::ranges::count_if(example.inputs, is_word);
  const bool has_other_answer = example.answer && !example.answer->value->is_boolean();
  return boards == 1 && words <= 1 && boards + words == example.inputs.size() && !has_other_answer;
}

}  // namespace

std::vector<Example> cases_of_another_problem(const CaseTexts& texts, const CaseSource& source) {
  std::vector<Example> examples;
  try {
    examples = read_cases(texts.input, texts.answers, {}).examples;
  } catch (const ReadError&) {
    return {};
  }
  if (!source.picks.empty()) {
    std::vector<std::size_t> lines;
    lines.reserve(examples.size());
    for (const Example& example : examples) lines.push_back(example.place.line);
    examples = {examples[picked_index(source.picks[0], lines, source.input)]};
  }
  const auto is_unclear = [](const Example& example) {
    return !example.fault.empty() || may_be_word_search(example);
  };
  if (std::ranges::any_of(examples, is_unclear)) return {};
  for (const Example& example : examples) {
    if (example.answer) continue;
    throw ReadError(texts.input.file, example.place,
                    "this is no Word Search, so it needs its answer: put `Output:` and the answer "
                    "after it, or pass --against GOOD.cpp");
  }
  return examples;
}

}  // namespace wsjudge
