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
    writer.add(*make_case(c, answer));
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

Summary add_with_given_answers(const std::vector<FoundCase>& cases, PairWriter& writer) {
  Summary summary;
  for (const FoundCase& found : cases) {
    const TestCase& test = *found.test;
    if (!test.bound().expected) {
      throw std::runtime_error(at_case(found,
                                       "this case has no answer; put `Output:` and the answer "
                                       "after it, or pass --against GOOD"));
    }
    writer.add(test);
    summary.push_back(line_on(test.inputs(), test.expected()));
  }
  return summary;
}

Summary add_with_good_answers(const std::vector<FoundCase>& cases, const Subject& good,
                              const Options& options, PairWriter& writer) {
  SolutionReference reference(good.submission, good.contract(), {options.solver_seconds});
  Summary summary;
  for (const FoundCase& found : cases) {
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
    writer.add(TestCase(*good.problem, {test.inputs(), answer}, test.leeway()));
    summary.push_back(line_on(test.inputs(), *answer) + ", by " + printable(good.file.string()));
  }
  return summary;
}

constexpr const char* kSolutionAdvice =
    "A case of another problem is saved for one solution; name that with --solution FILE.";

std::vector<FoundCase> word_search_cases(const Pasted& pasted) try {
  return pasted.cases_of(word_search_problem());
} catch (const std::runtime_error& error) {
  throw std::runtime_error(fmt::format("{}\n{}", error.what(), kSolutionAdvice));
}

// The files that `add` was told of. Either one says what the problem is.
struct Solutions {
  std::optional<Subject> own;
  std::optional<Subject> good;
};

Solutions load_solutions(const Options& options) {
  Progress progress;
  const Setup setup = setup_of(options).reporting_to(progress);
  Solutions solutions;
  if (!options.solutions.empty())
    solutions.own = load_subject(options.solutions[0], options, setup);
  if (!options.against.empty()) solutions.good = load_good_subject(options, setup);
  if (solutions.own && solutions.good) require_same_types(*solutions.own, *solutions.good);
  const bool needs_a_home = !solutions.own && solutions.good && !solutions.good->is_word_search &&
                            !contains(*options.name, "/");
  if (needs_a_home) throw std::runtime_error(kSolutionAdvice);
  return solutions;
}

Summary add_cases(const Pasted& pasted, const Solutions& solutions, const Options& options,
                  PairWriter& writer) {
  const auto& [own, good] = solutions;
  if (good) return add_with_good_answers(pasted.cases_of(*good->problem), *good, options, writer);
  if (own && !own->is_word_search)
    return add_with_given_answers(pasted.cases_of(*own->problem), writer);
  return add_word_search(word_search_cases(pasted), options, writer);
}

}  // namespace

int add_command(const Options& options) {
  const Solutions solutions = load_solutions(options);
  PairWriter writer(*options.name, solutions.own ? solutions.own->saving_folder() : custom_folder(),
                    options.force);
  const Summary summary = add_cases(Pasted(options.file), solutions, options, writer);
  print_lines(writer.commit());
  const Summary listed =
      summary.size() <= kCasesListed ? summary : Summary{count_of(summary.size(), "case")};
  for (const std::string& line : listed) print_lines(line, "    ");
  return 0;
}

}  // namespace wsjudge
