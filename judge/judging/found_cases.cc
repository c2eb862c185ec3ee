#include "judge/judging/found_cases.h"

#include <fmt/format.h>

#include <set>
#include <stdexcept>

#include "judge/base/signals.h"
#include "judge/base/text.h"

namespace wsjudge {

// leetgo lets its users leave `output:` empty there, to see what their solution answers.
constexpr const char* kLeetgoFile = "testcases.txt";

std::string FoundCase::address() const {
  if (number == 0) return file;
  return first_on_line ? fmt::format("{}:{}", file, place.line)
                       : fmt::format("{}#{}", file, number);
}

std::vector<FoundCase> picked_cases(const CaseSource& source, std::vector<ReadCase> cases) {
  std::vector<std::size_t> lines;
  lines.reserve(cases.size());
  for (const ReadCase& one : cases) lines.push_back(one.place.line);
  std::set<std::size_t> picked;
  for (const Pick pick : source.picks) picked.insert(picked_index(pick, lines, source.input));

  std::vector<FoundCase> all_found;
  for (std::size_t i = 0; i < cases.size(); ++i) {
    if (!picked.empty() && !picked.contains(i)) continue;
    FoundCase found = {.name = source.name,
                       .file = source.input,
                       .place = cases[i].place,
                       .test = std::move(cases[i].test),
                       .fault = printable(cases[i].fault),
                       .statement = cases[i].statement};
    if (cases.size() > 1) {
      found.number = i + 1;
      found.name += fmt::format("#{}", found.number);
      found.first_on_line = i == 0 || lines[i] > lines[i - 1];
    }
    all_found.push_back(std::move(found));
  }
  return all_found;
}

std::vector<FoundCase> load_cases(const std::vector<CaseSource>& sources, const Problem& problem,
                                  Answers answers) {
  std::vector<FoundCase> cases;
  for (const CaseSource& source : sources) {
    check_interrupt();
    std::vector<ReadCase> read;
    try {
      const bool is_leetgos = source.input.filename() == kLeetgoFile;
      read = problem.read(read_texts(source, answers == Answers::kRequired),
                          is_leetgos ? Answers::kOptional : answers);
    } catch (const std::runtime_error& error) {
      cases.push_back(
          {.name = source.name, .file = source.input, .fault = printable(error.what())});
      continue;
    }
    for (FoundCase& found : picked_cases(source, std::move(read)))
      cases.push_back(std::move(found));
  }
  return cases;
}

void require_usable(const std::vector<FoundCase>& cases) {
  for (const FoundCase& found : cases) {
    if (!found.test) throw std::runtime_error(found.fault);
  }
}

}  // namespace wsjudge
