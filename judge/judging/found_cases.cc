#include "judge/judging/found_cases.h"

#include <fmt/format.h>

#include <algorithm>
#include <future>
#include <iterator>
#include <set>
#include <span>
#include <stdexcept>

#include "judge/base/text.h"

namespace wsjudge {
namespace {

constexpr std::size_t kFilesWorthAThread = 200;

void add_cases(const CaseSource& source, const std::vector<CasePtr>& tests,
               std::vector<FoundCase>& cases) {
  std::vector<std::size_t> lines;
  lines.reserve(tests.size());
  for (const CasePtr& test : tests) lines.push_back(test->line());
  std::set<std::size_t> picked;
  for (const Pick pick : source.picks) picked.insert(picked_index(pick, lines, source.input));

  for (std::size_t i = 0; i < tests.size(); ++i) {
    if (!picked.empty() && !picked.contains(i)) continue;
    FoundCase found = {.name = source.name, .file = source.input, .test = tests[i]};
    if (tests.size() > 1) {
      found.number = i + 1;
      found.name += fmt::format("#{}", found.number);
      found.first_on_line = i == 0 || lines[i] > lines[i - 1];
    }
    cases.push_back(std::move(found));
  }
}

std::vector<FoundCase> load_in_turn(std::span<const CaseSource> sources, const Problem& problem) {
  std::vector<FoundCase> cases;
  for (const CaseSource& source : sources) {
    std::vector<CasePtr> tests;
    try {
      tests = read_cases_of(source, problem);
    } catch (const std::runtime_error& error) {
      cases.push_back(
          {.name = source.name, .file = source.input, .fault = printable(error.what())});
      continue;
    }
    add_cases(source, tests, cases);
  }
  return cases;
}

std::vector<FoundCase> load_in_halves(std::span<const CaseSource> sources, const Problem& problem) {
  const std::size_t half = sources.size() / 2;
  auto second_half = std::async([&] { return load_in_turn(sources.subspan(half), problem); });
  std::vector<FoundCase> cases = load_in_turn(sources.first(half), problem);
  std::ranges::move(second_half.get(), std::back_inserter(cases));
  return cases;
}

}  // namespace

std::string FoundCase::address() const {
  if (number == 0) return file;
  return first_on_line ? fmt::format("{}:{}", file, test->line())
                       : fmt::format("{}#{}", file, number);
}

std::vector<FoundCase> load_cases(const std::vector<CaseRoot>& roots, const Problem& problem) {
  const std::vector<CaseSource> sources = find_cases(roots);
  // A file that was named may be a pipe, and Ctrl-C would not wake a second thread that reads it.
  const auto is_folder = [](const CaseRoot& root) {
    std::error_code ignored;
    return fs::is_directory(root.path, ignored);
  };
  const bool shares = sources.size() >= kFilesWorthAThread && std::ranges::all_of(roots, is_folder);
  std::vector<FoundCase> cases =
      shares ? load_in_halves(sources, problem) : load_in_turn(sources, problem);
  if (cases.empty()) {
    throw std::runtime_error(
        fmt::format("no cases found in {}: a case is NAME.in with NAME.out, or a .txt file",
                    roots.size() == 1 ? roots[0].path.string() : "these folders"));
  }
  return cases;
}

}  // namespace wsjudge
