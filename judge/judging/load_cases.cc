#include "judge/judging/load_cases.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "judge/base/signals.h"
#include "judge/base/text.h"

namespace wsjudge {
namespace {

// leetgo lets its users leave `output:` empty there, to see what their solution answers.
constexpr const char* kLeetgoFile = "testcases.txt";

TestCase bound_or_faulty(const Example& example, const std::string& file, const Problem& problem,
                         bool needs_answer) try {
  if (!example.fault.empty()) throw ReadError(example.fault);
  TestCase test = problem.bind(example, file);
  if (needs_answer && !test.expected)
    throw ReadError(file, example.place,
                    "this case has no answer; put `Output:` and the answer after it");
  test.size = problem.size(test.inputs);
  return test;
} catch (const ReadError& error) {
  return {.fault = printable(error.what())};
}

// Every case of one file. A file that is unusable as a whole gives one, with its fault.
std::vector<TestCase> cases_in(const CaseSource& source, const Problem& problem,
                               bool needs_answers) try {
  const Reading reading = read_case_source(source, problem.notation(), needs_answers);
  const ComparisonMode mode = problem.mode_for(reading.statement);
  const auto statement = std::make_shared<Statement>(Statement{reading.statement});
  for (const WrittenValue& input : reading.examples[0].inputs)
    statement->input_names.push_back(input.name);

  const std::string file = source.input;
  const bool may_lack_answers = !needs_answers || source.input.filename() == kLeetgoFile;
  std::vector<TestCase> cases;
  cases.reserve(reading.examples.size());
  for (const Example& example : reading.examples) {
    TestCase& test = cases.emplace_back(bound_or_faulty(example, file, problem, !may_lack_answers));
    test.mode = mode;
    test.statement = statement;
    test.line = example.place.line;
  }
  return cases;
} catch (const std::runtime_error& error) {
  return {{.line = 1, .fault = printable(error.what())}};
}

// Names the cases of one file, and returns the line on which each begins.
std::vector<std::size_t> name_cases(std::vector<TestCase>& cases, const CaseSource& source) {
  std::vector<std::size_t> lines;
  for (TestCase& test : cases) {
    const bool is_first_on_line = lines.empty() || test.line > lines.back();
    lines.push_back(*test.line);
    test.name = source.name;
    test.file = source.input;
    test.address = test.file;
    if (cases.size() == 1) {
      test.line.reset();
      continue;
    }

    const std::string number = fmt::format("#{}", lines.size());
    test.name += number;
    test.address += is_first_on_line ? fmt::format(":{}", lines.back()) : number;
  }
  return lines;
}

// The cases of a file in state/ stay together and in their order, as all count as large as the
// largest.
void mark_suite(std::vector<TestCase>& cases, const fs::path& real_folder, const fs::path& suite) {
  const fs::path folder = *real_folder.lexically_relative(suite).begin();
  const CaseSize largest = std::ranges::max_element(cases, {}, &TestCase::size)->size;
  for (TestCase& test : cases) {
    test.in_suite = folder != ".." && folder != "custom";
    if (folder == "state") test.size = largest;
  }
}

}  // namespace

std::vector<TestCase> load_cases(const std::vector<CaseSource>& sources, const Problem& problem,
                                 Answers answers) {
  std::vector<TestCase> loaded;
  std::map<std::string, fs::path> real_folders;  // Each is looked up once, for all its files.
  for (const CaseSource& source : sources) {
    check_interrupt();
    std::vector<TestCase> cases = cases_in(source, problem, answers == Answers::kRequired);
    const bool is_unusable = !cases[0].statement;
    const std::vector<std::size_t> lines = name_cases(cases, source);

    std::set<std::size_t> picked;
    for (const Pick pick : source.picks)
      picked.insert(is_unusable ? 0 : picked_index(pick, lines, source.input));
    const bool may_be_suite = picked.empty() && !problem.suite.empty() && !source.text;
    if (may_be_suite) {
      const fs::path folder = source.input.parent_path() / ".";
      fs::path& real = real_folders[folder];
      if (real.empty()) real = fs::weakly_canonical(folder);
      mark_suite(cases, real, problem.suite);
    }

    for (std::size_t i = 0; i < cases.size(); ++i) {
      cases[i].index = loaded.size();
      if (picked.empty() || picked.contains(i)) loaded.push_back(std::move(cases[i]));
    }
  }
  return loaded;
}

std::vector<TestCase> load_inputs(const std::vector<CaseSource>& sources, const Problem& problem) {
  std::vector<TestCase> cases = load_cases(sources, problem, Answers::kOptional);
  for (const TestCase& test : cases) {
    if (!test.fault.empty()) throw std::runtime_error(test.fault);
  }
  return cases;
}

}  // namespace wsjudge
