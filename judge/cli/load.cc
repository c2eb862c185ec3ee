#include "judge/cli/load.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "judge/base/text.h"
#include "judge/cli/typos.h"
#include "judge/judging/checker.h"
#include "judge/judging/load_cases.h"
#include "judge/word_search/entry_point.h"

namespace wsjudge {
namespace {

bool has_examples_in_comments(const Solution& solution) try {
  read_case_source({.input = solution.file()}, solution.problem().notation(), false);
  return true;
} catch (const NoCases&) {
  return false;
} catch (const ReadError&) {
  return true;  // The run says what is wrong with them.
}

}  // namespace

Solution load_solution(const fs::path& file, const SolutionFlags& flags) {
  require_cpp(file);
  const auto choose = [&](const Outline& outline) {
    return choose_entry_point(outline, flags.method);
  };
  Solution solution(file, choose, flags.compile, flags.limits);
  solution.problem().order = flags.order;
  if (!flags.checker.empty()) {
    require_cpp(flags.checker);
    use_checker(solution.problem(), flags.checker, {flags.compile.style, flags.compile.seconds},
                {std::max(flags.limits.seconds, Limits().seconds)});
  }
  return solution;
}

Solution load_good_solution(const fs::path& file, SolutionFlags flags, const Solution* own) try {
  // --method serves for both files, if the good one has such a function too.
  require_cpp(file);
  if (!contains(read_source(file).text, flags.method)) flags.method.clear();

  Solution good = load_solution(file, flags);
  if (own == nullptr || good.problem().takes_cases_of(own->problem())) return good;
  throw std::runtime_error(fmt::format("`{}` in {} and `{}` in {} do not have the same types",
                                       own->problem().name(), own->file().string(),
                                       good.problem().name(), file.string()));
} catch (const CompileError& error) {
  throw std::runtime_error(std::string("the good solution does not compile\n") + error.what());
}

CaseFiles case_files(const Solution& solution, const Paths& paths, bool with_followup) {
  CaseFinder finder;
  for (const CaseRoot& root : paths.roots) finder.add_root(root);

  std::string note;
  if (const std::vector<std::string> unread = finder.unread_files(); !unread.empty())
    note = fmt::format("Not read: {}. To judge the cases in such a file, name it.",
                       fmt::join(unread, ", "));

  const bool has_suite = !solution.problem().suite.empty();
  if (finder.sources().empty()) {
    if (paths.names_cases) {
      throw std::runtime_error(fmt::format(
          "no cases found in {}: a case is NAME.in with NAME.out, or a .txt file\n{}",
          paths.roots.size() == 1 ? paths.roots[0].path.string() : "these folders", note));
    }
    if (has_suite) {
      for (const CaseRoot& root : default_roots(with_followup)) finder.add_root(root);
    } else if (has_examples_in_comments(solution)) {
      finder.add_root({solution.file()});
    }
  }

  const fs::path saved = saved_cases_of(solution.file());
  const bool picks_a_case =
      std::ranges::any_of(paths.roots, [](const CaseRoot& root) { return root.pick.has_value(); });
  if (!has_suite && !picks_a_case && fs::is_directory(saved)) finder.add_root({saved});

  if (!finder.sources().empty()) return {finder.sources(), note};
  throw std::runtime_error(fmt::format(
      "{}: `{}` is not Word Search's exist(board, word), so it needs its cases named, "
      "as in {} examples.txt, or pasted into a comment.\n{}",
      solution.file().string(), solution.problem().name(), shell_word(solution.file()), note));
}

fs::path saving_folder(const Problem& problem, const fs::path& solution) {
  return problem.suite.empty() ? saved_cases_of(solution) : own_testcases() / "custom";
}

TestCase the_one_case(const std::string& the_case, const Problem& problem) {
  std::vector<CaseSource> sources = {{.input = "the case", .text = the_case}};
  const bool may_be_text = the_case.find_first_of("[=\"\n ") != std::string::npos;
  const bool is_text = may_be_text && !resolve_address(the_case, {});
  if (!is_text) {
    CaseFinder finder;
    finder.add_root(require_case(the_case));
    sources = finder.sources();
  }

  const std::vector<TestCase> cases = load_inputs(sources, problem);
  if (cases.size() == 1) return cases[0];
  throw std::runtime_error(fmt::format(
      "{} has {}; name one{}", is_text ? "the text" : the_case, count_of(cases.size(), "case"),
      is_text || cases.empty() ? "" : ", as in " + cases[0].address));
}

}  // namespace wsjudge
