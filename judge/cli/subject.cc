#include "judge/cli/subject.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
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
    read_cases({subject.file, read_file(subject.file), true}, {}, subject.problem->notation());
  } catch (const NoCases&) {
    return false;
  } catch (const ReadError&) {
    return true;  // The run says what is wrong with them.
  }
  return true;
}

// The cases that the command names, or else those that the problem has without being told.
std::vector<CaseRoot> given_roots(const Subject& subject, const Options& options) {
  std::vector<CaseRoot> roots = options.cases;
  for (CaseRoot& root : roots) {
    std::error_code ignored;
    root.with_readme = fs::equivalent(root.path, subject.file.parent_path() / ".", ignored);
  }
  // A folder that holds the solution and no case was named for the solution.
  const bool names_only_its_folder = options.solution_is_the_folders && roots.size() == 1 &&
                                     roots[0].with_readme && find_cases(roots).empty();
  if (!roots.empty() && !names_only_its_folder) return roots;
  if (subject.is_word_search) return case_roots({.all = options.all});
  if (has_examples_in_comments(subject)) return {{subject.file}};
  return {};
}

std::vector<CaseSource> require_sources(const std::vector<CaseRoot>& roots, const Subject& subject,
                                        const Options& options) {
  std::vector<CaseSource> sources = find_cases(roots);
  if (!sources.empty()) return sources;
  const std::string unread = unread_files_note(options);
  const std::string cause =
      options.cases.empty() || (options.solution_is_the_folders && roots.empty())
          ? fmt::format(
                "{}: `{}` is not Word Search's exist(board, word), so it needs its cases named, as "
                "in "
                "{} examples.txt, or pasted into a comment.",
                subject.file.string(), subject.method(), shell_word(subject.file))
          : fmt::format(
                "no cases found in {}: a case is NAME.in with NAME.out, or a .txt file",
                options.cases.size() == 1 ? options.cases[0].path.string() : "these folders");
  throw std::runtime_error(unread.empty() ? cause : cause + '\n' + unread);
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

void require_same_types(const Subject& subject, const Subject& good) {
  if (good.contract()->takes_cases_of(*subject.contract())) return;
  throw std::runtime_error(fmt::format("`{}` in {} and `{}` in {} do not have the same types",
                                       subject.method(), subject.file.string(), good.method(),
                                       good.file.string()));
}

fs::path Subject::saving_folder() const {
  return is_word_search ? custom_folder() : saved_cases_of(file);
}

std::vector<CaseSource> case_sources(const Subject& subject, const Options& options) {
  std::vector<CaseRoot> roots = given_roots(subject, options);
  const auto picks_a_case = [](const CaseRoot& root) { return root.pick.has_value(); };
  const fs::path saved = saved_cases_of(subject.file);
  if (!subject.is_word_search && fs::is_directory(saved) &&
      std::ranges::none_of(roots, picks_a_case)) {
    // A named folder without cases is a mistake, which the saved ones must not hide.
    if (!roots.empty()) require_sources(roots, subject, options);
    roots.push_back({saved});
  }
  return require_sources(roots, subject, options);
}

std::string unread_files_note(const Options& options) {
  std::vector<std::string> files;
  for (const fs::path& file : unread_files(options.cases))
    files.push_back(printable(file.string()));
  if (files.empty()) return "";
  return fmt::format("Not read: {}. To judge the cases in such a file, name it.",
                     fmt::join(files, ", "));
}

CasePtr the_one_case(const Subject& subject, const Options& options) {
  const bool is_pasted = !options.pasted_case.empty();
  const Problem& problem = *subject.problem;
  const std::vector<FoundCase> cases =
      is_pasted
          ? picked_cases({.input = "the case"},
                         problem.read({{"the case", options.pasted_case}}, Answers::kOptional))
          : load_cases(require_sources(options.cases, subject, options), problem,
                       Answers::kOptional);
  if (cases.size() > 1) {
    throw std::runtime_error(fmt::format(
        "{} has {}; name one{}", is_pasted ? "the text" : options.cases[0].path.string(),
        count_of(cases.size(), "case"), is_pasted ? "" : ", as in " + cases[0].address()));
  }
  require_usable(cases);
  return cases[0].test;
}

}  // namespace wsjudge
