#include "judge/cli/subject.h"

#include <fmt/format.h>

#include <stdexcept>

#include "judge/base/text.h"
#include "judge/cli/advice.h"
#include "judge/cli/kit.h"
#include "judge/word_search/entry_point.h"
#include "judge/word_search/problem.h"

namespace wsjudge {
namespace {

Order order_of(const Options& options) {
  if (options.any_order_within) return Order::kAnyWithin;
  return options.any_order ? Order::kAny : Order::kExact;
}

bool has_examples_in_comments(const Subject& subject) {
  try {
    read_cases({subject.file, read_file(subject.file)}, {}, subject.problem->shape());
  } catch (const NoCases&) {
    return false;
  } catch (const ReadError&) {
    return true;  // The run says what is wrong with them.
  }
  return true;
}

std::vector<CaseSource> unnamed_sources(const Subject& subject, const Options& options) {
  std::vector<CaseSource> sources = find_cases(case_roots(options));
  const auto wanted = subject.is_word_search ? std::nullopt : std::optional(subject.method());
  std::erase_if(sources, [&](const CaseSource& source) { return source.function != wanted; });
  if (subject.is_word_search) return sources;

  if (has_examples_in_comments(subject))
    sources.insert(sources.begin(), {.name = subject.file.stem(), .input = subject.file});
  if (!sources.empty()) return sources;
  const std::string file = shell_word(subject.file);
  throw std::runtime_error(fmt::format(
      "{}: `{}` is not Word Search's exist(board, word), so it needs its cases named, as in "
      "{} examples.txt, or pasted into a comment.",
      subject.file.string(), subject.method(), file));
}

}  // namespace

std::shared_ptr<const Contract> Subject::contract() const {
  return is_word_search ? word_search_contract() : submission->contract();
}

Subject load_subject(const fs::path& file, const Options& options, const Setup& setup) {
  const auto choose = [&](const Outline& outline) {
    return choose_entry_point(outline, options.method);
  };
  Subject subject = {file, std::make_shared<Submission>(file, choose, setup.compile)};
  subject.is_word_search = is_word_search(subject.submission->target());
  subject.problem = subject.is_word_search ? make_word_search_problem()
                                           : std::make_shared<Problem>(subject.contract());
  subject.problem->allow(order_of(options));
  if (!options.checker.empty()) {
    const Limits limits = {.seconds = std::max(setup.limits.seconds, Limits().seconds)};
    subject.problem->use_checker(
        std::make_unique<Checker>(options.checker, *subject.contract(), setup.compile, limits));
  }
  return subject;
}

Subject load_good_subject(const Options& options, const Setup& setup) {
  // --method serves for both files, if the good one has such a function too.
  const bool has_the_method = contains(read_source(options.against).text, options.method);
  try {
    return load_subject(options.against, {.method = has_the_method ? options.method : ""}, setup);
  } catch (const CompileError& error) {
    throw std::runtime_error(std::string("the good solution does not compile\n") + error.what());
  }
}

std::vector<CaseSource> case_sources(const Subject& subject, const Options& options) {
  std::vector<CaseRoot> roots = options.cases;
  for (CaseRoot& root : roots) {
    std::error_code ignored;
    root.with_readme = fs::equivalent(root.path, subject.file.parent_path() / ".", ignored);
  }
  std::vector<CaseSource> sources = find_cases(roots);
  // A folder that holds the solution and no case was named for the solution.
  const bool names_only_its_folder = roots.size() == 1 && roots[0].with_readme && sources.empty();
  if (roots.empty() || (names_only_its_folder && options.solution_is_the_folders)) {
    Options unnamed = options;
    unnamed.cases.clear();
    sources = unnamed_sources(subject, unnamed);
  }
  if (!sources.empty()) return sources;
  throw std::runtime_error(
      fmt::format("no cases found in {}: a case is NAME.in with NAME.out, or a .txt file",
                  roots.size() == 1 ? roots[0].path.string() : "these folders"));
}

CasePtr the_one_case(const Subject& subject, const Options& options) {
  const bool is_pasted = !options.pasted_case.empty();
  const Problem& problem = *subject.problem;
  const std::vector<FoundCase> cases =
      is_pasted
          ? picked_cases({.input = "the case"},
                         problem.read({{"the case", options.pasted_case}}, Answers::kOptional))
          : load_cases(case_sources(subject, options), problem, Answers::kOptional);
  if (cases.size() > 1) {
    throw std::runtime_error(fmt::format(
        "{} has {}; name one{}", is_pasted ? "the text" : options.cases[0].path.string(),
        count_of(cases.size(), "case"), is_pasted ? "" : ", as in " + cases[0].address()));
  }
  require_usable(cases);
  return cases[0].test;
}

}  // namespace wsjudge
