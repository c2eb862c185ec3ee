#include "judge/word_search/case_files.h"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <stdexcept>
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
  return ending == ".txt" ? Kind::kText : Kind::kOther;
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
      add_file(root.path, fs::canonical(folder / ".", ignored), name_prefix(folder));
    }
  }

  std::vector<CaseSource> take() { return std::move(sources_); }

 private:
  void add_folder(const fs::path& folder, const fs::path& prefix, bool with_followup) {
    std::error_code error;
    const fs::path real = fs::canonical(folder, error);
    if (!error && !seen_.insert(real).second) return;  // A link may lead in a circle.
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
        add_file(entry, real, prefix);
      }
    }
  }

  void add_file(const fs::path& file, const fs::path& real_folder, const fs::path& prefix) {
    CaseSource source = {.name = prefix / file.stem(), .input = file};
    const std::string stem = file.stem();
    if (kind_of(file) == Kind::kAnswer) {
      const std::vector<fs::path> inputs = siblings(file, {".in", ".IN"});
      if (inputs.empty()) source.fault = fmt::format("this answer has no input file {}.in", stem);
      if (!inputs.empty()) source.input = inputs[0];
    }
    if (!seen_.insert(real_folder / source.input.filename()).second) return;
    if (kind_of(source.input) == Kind::kInput) {
      source.answers = siblings(file, {".out", ".ans", ".OUT", ".ANS"});
      if (source.answers.empty()) {
        source.fault = fmt::format("this input has no answer file {0}.out or {0}.ans", stem);
      }
    }
    sources_.push_back(std::move(source));
  }

  std::vector<CaseSource> sources_;
  std::unordered_set<std::string> seen_;
};

// A pipe or a device that is named like a case could make the judge wait for ever.
std::string read_case_file(const fs::path& file) {
  std::error_code ignored;
  if (kind_of(file) != Kind::kOther && fs::is_other(file, ignored)) {
    throw std::runtime_error(file.string() + ": this is not a regular file");
  }
  return read_file(file);
}

}  // namespace

std::vector<CaseSource> find_cases(const std::vector<CaseRoot>& roots) {
  Finder finder;
  for (const CaseRoot& root : roots) finder.add_root(root);
  return finder.take();
}

std::vector<WrittenCase> load_cases(const CaseSource& source) {
  if (!source.fault.empty()) throw std::runtime_error(source.input.string() + ": " + source.fault);
  std::vector<WrittenCase> cases = read_cases(source.input, read_case_file(source.input));
  for (const fs::path& file : source.answers) read_answers(file, read_case_file(file), cases);
  require_answers(source.input, cases);
  return cases;
}

}  // namespace wsjudge
