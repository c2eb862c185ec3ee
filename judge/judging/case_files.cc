#include "judge/judging/case_files.h"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <set>
#include <stdexcept>
#include <unordered_map>
#include <unordered_set>

#include "judge/base/signals.h"
#include "judge/base/text.h"

namespace wsjudge {
namespace {

enum class Kind { kInput, kAnswer, kText, kOther };

Kind kind_of(const fs::path& file) {
  const std::string ending = lower_case(file.extension().string());
  if (ending == ".in") return Kind::kInput;
  if (ending == ".out" || ending == ".ans") return Kind::kAnswer;
  return ending == ".txt" || ending == ".prob" ? Kind::kText : Kind::kOther;
}

// The files beside `file` that have its name with one of these endings.
std::vector<fs::path> siblings(fs::path file, std::initializer_list<const char*> endings) {
  std::vector<fs::path> found;
  for (const char* ending : endings) {
    std::error_code ignored;
    if (fs::exists(fs::symlink_status(file.replace_extension(ending), ignored))) {
      found.push_back(file);
    }
  }
  return found;
}

// What a build leaves in a folder is not a case.
bool is_build_file(const fs::path& file) {
  const fs::path name = file.filename();
  return name == "CMakeLists.txt" || (name == "a.out" && access(file.c_str(), X_OK) == 0);
}

// Names start below testcases/, so that a case is called the same however it was reached.
fs::path name_prefix(const fs::path& folder) {
  fs::path prefix;
  bool inside = false;
  for (const fs::path& part : folder.lexically_normal()) {
    prefix = inside && part != "testcases" ? prefix / part : "";
    inside = inside || part == "testcases";
  }
  return prefix;
}

// Runs of digits compare as numbers, so that "2" comes before "10".
bool natural_less(std::string_view a, std::string_view b) {
  const auto take_number = [](std::string_view& text) {
    text.remove_prefix(std::min(text.find_first_not_of('0'), text.size()));
    const std::string_view number = text.substr(0, text.find_first_not_of("0123456789"));
    text.remove_prefix(number.size());
    return std::pair(number.size(), number);
  };
  // The dot comes first, so that "a.in" is before "a-2.in".
  const auto take_letter = [](std::string_view& text) {
    const unsigned char c = text[0];
    text.remove_prefix(1);
    return c == '.' ? 0 : c;
  };
  std::string_view x = a;
  std::string_view y = b;
  while (!x.empty() && !y.empty()) {
    const std::strong_ordering order = is_digit(x[0]) && is_digit(y[0])
                                           ? take_number(x) <=> take_number(y)
                                           : take_letter(x) <=> take_letter(y);
    if (std::is_neq(order)) return std::is_lt(order);
  }
  return x.size() != y.size() ? x.empty() : a < b;
}

class Finder {
 public:
  void add_root(const CaseRoot& root) {
    std::error_code ignored;
    if (fs::is_directory(root.path, ignored)) {
      add_folder(root.path, name_prefix(root.path), root.with_followup);
    } else {
      const fs::path folder = root.path.parent_path();
      add_file(root.path, fs::canonical(folder / ".", ignored), name_prefix(folder), root.pick);
    }
  }

  std::vector<CaseSource> take() { return std::move(sources_); }

 private:
  void add_folder(const fs::path& folder, const fs::path& prefix, bool with_followup) {
    std::error_code error;
    const fs::path real = fs::canonical(folder, error);
    if (!error && !folders_.insert(real).second) return;  // A link may lead in a circle.
    std::vector<std::pair<std::string, fs::directory_entry>> entries;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
      entries.emplace_back(entry.path().filename(), entry);
    }
    if (error) {
      sources_.push_back({.name = prefix.empty() ? folder : prefix,
                          .input = folder,
                          .fault = "cannot read this folder: " + error.message()});
    }
    std::sort(entries.begin(), entries.end(),
              [](const auto& a, const auto& b) { return natural_less(a.first, b.first); });
    for (const auto& [name, entry] : entries) {
      check_interrupt();
      if (name.starts_with('.')) continue;
      if (entry.is_directory(error)) {
        if (with_followup || name != "followup") add_folder(entry, prefix / name, true);
      } else if (kind_of(entry) != Kind::kOther && !is_build_file(entry)) {
        add_file(entry, real, prefix, std::nullopt);
      }
    }
  }

  void add_file(const fs::path& file, const fs::path& real_folder, const fs::path& prefix,
                std::optional<Pick> pick) {
    CaseSource source = {.name = prefix / file.stem(), .input = file};
    const std::string stem = file.stem();
    if (kind_of(file) == Kind::kAnswer) {
      const std::vector<fs::path> inputs = siblings(file, {".in", ".IN"});
      if (inputs.empty()) source.fault = fmt::format("this answer has no input file {}.in", stem);
      if (!inputs.empty()) source.input = inputs[0];
    }
    const auto [known, is_new] =
        files_.try_emplace(real_folder / source.input.filename(), sources_.size());
    if (!is_new) {
      std::vector<Pick>& picks = sources_[known->second].picks;
      if (!pick) picks.clear();
      if (!picks.empty()) picks.push_back(*pick);
      return;
    }
    if (pick) source.picks = {*pick};
    if (kind_of(source.input) == Kind::kInput) {
      source.answers = siblings(file, {".out", ".ans", ".OUT", ".ANS"});
      if (source.answers.empty()) {
        source.fault = fmt::format("this input has no answer file {0}.out or {0}.ans", stem);
      }
    }
    sources_.push_back(std::move(source));
  }

  std::vector<CaseSource> sources_;
  std::unordered_set<std::string> folders_;
  std::unordered_map<std::string, std::size_t> files_;  // Each with its place in sources_.
};

// A pipe or a device that is named like a case could make the judge wait for ever.
CaseText read_case_file(const fs::path& file) {
  std::error_code ignored;
  if (kind_of(file) != Kind::kOther && fs::is_other(file, ignored)) {
    throw std::runtime_error(file.string() + ": this is not a regular file");
  }
  return {file, read_file(file)};
}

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

}  // namespace

std::vector<CaseSource> find_cases(const std::vector<CaseRoot>& roots) {
  Finder finder;
  for (const CaseRoot& root : roots) finder.add_root(root);
  return finder.take();
}

std::vector<CasePtr> read_cases_of(const CaseSource& source, const Problem& problem) {
  if (!source.fault.empty()) throw std::runtime_error(source.input.string() + ": " + source.fault);
  const CaseText input = read_case_file(source.input);
  std::vector<CaseText> answers;
  answers.reserve(source.answers.size());
  for (const fs::path& file : source.answers) answers.push_back(read_case_file(file));
  return problem.read(input, answers);
}

std::string FoundCase::address() const {
  if (number == 0) return file;
  return first_on_line ? fmt::format("{}:{}", file, test->line())
                       : fmt::format("{}#{}", file, number);
}

std::vector<FoundCase> load_cases(const std::vector<CaseRoot>& roots, const Problem& problem) {
  std::vector<FoundCase> cases;
  for (const CaseSource& source : find_cases(roots)) {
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
  if (cases.empty()) {
    throw std::runtime_error(
        fmt::format("no cases found in {}: a case is NAME.in with NAME.out, or a .txt file",
                    roots.size() == 1 ? roots[0].path.string() : "these folders"));
  }
  return cases;
}

}  // namespace wsjudge
