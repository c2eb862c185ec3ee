// The two commands that take a pasted case: solve and add.
#include <fmt/format.h>
#include <unistd.h>

#include "judge/base/system.h"
#include "judge/base/text.h"
#include "judge/cli/commands.h"
#include "judge/cli/kit.h"
#include "judge/cli/paths.h"
#include "judge/judging/save.h"
#include "judge/report/terminal.h"
#include "judge/word_search/draw.h"
#include "judge/word_search/explain.h"
#include "judge/word_search/problem.h"
#include "judge/word_search/reader/reader.h"
#include "judge/word_search/reference.h"

namespace wsjudge {
namespace {

constexpr std::size_t kCasesListed = 10;

struct Input {
  std::string name;
  std::vector<WrittenCase> cases;
};

Input read_named(const std::string& address) {
  const CaseRoot root = require_case(address, {});
  std::vector<WrittenCase> cases = read_cases(root.path, read_file(root.path));
  if (!root.pick) return {root.path, std::move(cases)};
  std::vector<std::size_t> lines;
  lines.reserve(cases.size());
  for (const WrittenCase& written : cases) lines.push_back(written.place.line);
  return {root.path, {cases[picked_index(*root.pick, lines, root.path)]}};
}

Input read_input(const Options& options) {
  if (options.file != "-") return read_named(options.file);
  const std::string name = "<stdin>";
  if (isatty(STDIN_FILENO) == 0) return {name, read_cases(name, read_all(STDIN_FILENO, name))};
  print_note("Waiting for a case: paste the board and the word, then press Enter and Ctrl-D.");
  const std::string text = read_all(STDIN_FILENO, name);
  const std::vector<std::string_view> lines = lines_of(text);
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (lines[i].size() < terminal_line_bytes()) continue;
    throw ReadError(name, {i + 1, terminal_line_bytes()},
                    "the terminal cuts a line here; save the case in a file and name that");
  }
  return {name, read_cases(name, text)};
}

std::string out_of_time(const Options& options) {
  return fmt::format("the kit's solver ran out of time after {} s (--time-limit allows more)",
                     options.solver_seconds);
}

// The answer to save with the case. Throws if there is none, or if the given one is wrong.
bool checked_answer(const std::string& file, const WrittenCase& written, const Options& options) {
  const Case c = written.to_case();
  const auto at_case = [&](const std::string& text) {
    return fmt::format("{}:{}:{}: {}", file, written.place.line, written.place.column, text);
  };
  const Search found = search(c, options.solver_seconds);
  confirm_search(c, found);
  const std::optional<bool> answer = found.answer;
  if (!answer && !written.answer) {
    throw std::runtime_error(at_case("no answer came with this case, and " + out_of_time(options)));
  }
  if (!answer) print_note(at_case("the given answer is not confirmed: " + out_of_time(options)));
  if (answer && written.answer && answer != written.answer) {
    throw std::runtime_error(at_case(fmt::format(
        "the given answer for {} is {}, but the right one is {}; nothing was written\n{}",
        quoted_word(c.word), *written.answer, *answer, examine(c, options.solver_seconds).text())));
  }
  return answer ? *answer : *written.answer;
}

}  // namespace

int solve_command(const Options& options) {
  const std::vector<WrittenCase> cases = read_input(options).cases;
  int status = 0;
  for (const WrittenCase& written : cases) {
    if (&written != cases.data()) print_lines("\n");
    const Evidence evidence = examine(written.to_case(), options.solver_seconds);
    if (!evidence.answer) {
      print_lines("unknown: " + out_of_time(options));
      status = 2;
      continue;
    }
    print_lines(answer_form(*evidence.answer));
    if (written.answer && written.answer != evidence.answer) {
      print_lines("The answer that came with this case is wrong.");
    }
    print_lines(evidence.text());
  }
  return status;
}

int add_command(const Options& options) {
  PairWriter writer(*options.name, custom_folder(), options.force);
  const auto [file, cases] = read_input(options);
  std::string summary;
  for (const WrittenCase& written : cases) {
    const bool answer = checked_answer(file, written, options);
    writer.add(make_case(written.to_case(), answer)->written());
    summary += fmt::format("{}: {}{}\n", describe(written.to_case()), answer,
                           written.answer ? "" : ", by the kit's solver");
  }
  print_lines(writer.commit());
  print_lines(cases.size() <= kCasesListed ? summary : count_of(cases.size(), "case"), "    ");
  return 0;
}

}  // namespace wsjudge
