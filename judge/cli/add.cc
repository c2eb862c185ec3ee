#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "judge/base/text.h"
#include "judge/cli/commands.h"
#include "judge/cli/kit.h"
#include "judge/cli/pasted.h"
#include "judge/cli/subject.h"
#include "judge/judging/save.h"
#include "judge/judging/solution_reference.h"
#include "judge/report/terminal.h"
#include "judge/word_search/draw.h"
#include "judge/word_search/explain.h"
#include "judge/word_search/other_problem.h"
#include "judge/word_search/problem.h"
#include "judge/word_search/reference.h"

namespace wsjudge {
namespace {

constexpr std::size_t kCasesListed = 10;

// Each of the three ways below adds the cases to the writer, and returns a line on each.
using Summary = std::vector<std::string>;

std::string at_case(const FoundCase& found, const std::string& text) {
  return ReadError(found.file, found.place, text).what();
}

// Throws if the kit's solver finds no answer and none is given, or if the given one is wrong.
bool checked_answer(const FoundCase& found, const Options& options) {
  const Case c = case_of(*found.test);
  const bool is_given = found.test->bound().expected != nullptr;
  const Search searched = search(c, options.solver_seconds);
  confirm_search(c, searched);
  if (!searched.answer) {
    const std::string cause = solver_out_of_time(options);
    if (!is_given)
      throw std::runtime_error(at_case(found, "no answer came with this case, and " + cause));
    print_note(at_case(found, "the given answer is not confirmed: " + cause));
    return answer_of(*found.test);
  }
  const bool answer = *searched.answer;
  if (!is_given || answer == answer_of(*found.test)) return answer;
  throw std::runtime_error(at_case(
      found, fmt::format(
                 "the given answer for {} is {}, but the right one is {}; nothing was written\n{}",
                 quoted_word(c.word), !answer, answer, examine(c, options.solver_seconds).text())));
}

Summary add_word_search(const std::vector<FoundCase>& cases, const Options& options,
                        PairWriter& writer) {
  Summary summary;
  for (const FoundCase& found : cases) {
    const Case c = case_of(*found.test);
    const bool answer = checked_answer(found, options);
    writer.add(make_case(c, answer)->written());
    summary.push_back(fmt::format("{}: {}{}", describe(c), answer,
                                  found.test->bound().expected ? "" : ", by the kit's solver"));
  }
  return summary;
}

std::string line_on(const Values& inputs, const Json& answer) {
  std::string text;
  for (const Value& input : inputs) text += (text.empty() ? "" : ", ") + shown(*input);
  return text + " -> " + shown(answer);
}

Summary add_as_given(const std::vector<Example>& examples, PairWriter& writer) {
  print_note("This is no Word Search, so it is judged only when you name it after a solution.");
  writer.set_function("");
  Summary summary;
  for (const Example& example : examples) {
    Values inputs;
    WrittenPair written = {.answer = one_line(*example.answer->value) + '\n'};
    for (const WrittenValue& input : example.inputs) {
      inputs.push_back(input.value);
      written.input += one_line(*input.value) + '\n';
    }
    writer.add(written);
    summary.push_back(line_on(inputs, *example.answer->value));
  }
  return summary;
}

Summary add_with_good_answers(const Pasted& pasted, const Options& options, PairWriter& writer) {
  Progress progress;
  const Subject good = load_good_subject(options, setup_of(options).reporting_to(progress));
  SolutionReference reference(good.submission, good.contract(), {options.solver_seconds});
  progress.show("");
  if (!good.is_word_search) writer.set_function(good.method());

  Summary summary;
  for (const FoundCase& found : pasted.cases_of(*good.problem)) {
    const TestCase& test = *found.test;
    const Value answer = reference.answer(test.inputs());
    if (!answer) {
      throw std::runtime_error(
          at_case(found, fmt::format("{} gives no answer here, so nothing was written\n{}",
                                     good.file.string(), reference.last_failure())));
    }
    if (!test.accepts(one_line(*answer))) {
      throw std::runtime_error(
          at_case(found, fmt::format("the given answer is {}, but {} says {}; nothing was written",
                                     shown(test.expected()), good.file.string(), shown(*answer))));
    }
    writer.add(TestCase(*good.problem, {test.inputs(), answer}).written());
    summary.push_back(line_on(test.inputs(), *answer) + ", by " + printable(good.file.string()));
  }
  return summary;
}

Summary add_cases(const Pasted& pasted, const Options& options, PairWriter& writer) {
  if (!options.against.empty()) return add_with_good_answers(pasted, options, writer);
  std::vector<FoundCase> boards;
  try {
    boards = pasted.cases_of(word_search_problem());
  } catch (const std::runtime_error&) {
    const std::vector<Example> examples = cases_of_another_problem(pasted.texts(), pasted.source());
    if (examples.empty()) throw;
    return add_as_given(examples, writer);
  }
  return add_word_search(boards, options, writer);
}

}  // namespace

int add_command(const Options& options) {
  PairWriter writer(*options.name, custom_folder(), options.force);
  const Summary summary = add_cases(Pasted(options.file), options, writer);
  print_lines(writer.commit());
  const Summary listed =
      summary.size() <= kCasesListed ? summary : Summary{count_of(summary.size(), "case")};
  for (const std::string& line : listed) print_lines(line, "    ");
  return 0;
}

}  // namespace wsjudge
