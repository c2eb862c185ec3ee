#include "judge/cases/files.h"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <stdexcept>

#include "judge/base/signals.h"
#include "judge/base/text.h"

namespace wsjudge {
namespace {

constexpr const char* kSavedEnding = ".cases";

enum class Kind { kInput, kAnswer, kText, kData, kOther };

// A folder may hold thousands of files, so their names are handled as text and not as paths.
std::string stem_of(const std::string& name) {
  const std::size_t dot = name.rfind('.');
  return dot == 0 ? name : name.substr(0, dot);
}

Kind kind_of(const std::string& name) {
  const std::string ending = lower_case(name.substr(stem_of(name).size()));
  if (ending == ".in") return Kind::kInput;
  if (ending == ".out" || ending == ".ans") return Kind::kAnswer;
  if (ending == ".json" || ending == ".csv" || ending == ".tsv") return Kind::kData;
  return ending == ".txt" || ending == ".prob" ? Kind::kText : Kind::kOther;
}

// Names start below testcases/ or at a folder of saved cases, so that a case is called the same
// however it was reached.
fs::path name_prefix(const fs::path& folder) {
  fs::path prefix;
  bool inside = false;
  for (const fs::path& part : folder.lexically_normal()) {
    inside = inside || part.extension() == kSavedEnding;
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

// A pipe or a device that is named like a case could make the judge wait for ever.
CaseText read_case_file(const fs::path& file) {
  std::error_code ignored;
  if (fs::is_other(file, ignored) && kind_of(file.filename()) != Kind::kOther) {
    throw std::runtime_error(file.string() + ": this is not a regular file");
  }
  return {file, read_file(file), is_cpp_file(file)};
}

}  // namespace

// Each of the three texts takes a file's name at its end.
struct CaseFinder::Folder {
  std::string path;                                        // As it was reached.
  std::string real;                                        // With no links.
  std::string prefix;                                      // Of its cases' names.
  std::optional<std::unordered_set<std::string>> listing;  // None if one file of it was named.

  bool holds(const std::string& name) const {
    std::error_code ignored;
    return listing ? listing->contains(name) : fs::exists(fs::symlink_status(path + name, ignored));
  }

  // The names that it holds with this stem and one of these endings.
  std::vector<std::string> find(const std::string& stem,
                                std::initializer_list<const char*> endings) const {
    std::vector<std::string> found;
    for (const char* ending : endings) {
      if (holds(stem + ending)) found.push_back(stem + ending);
    }
    return found;
  }

  // What a build leaves is not a case.
  bool is_build_file(const std::string& name) const {
    return name == "CMakeLists.txt" ||
           (name == "a.out" && access((path + name).c_str(), X_OK) == 0);
  }
};

void CaseFinder::add_root(const CaseRoot& root) {
  std::error_code ignored;
  if (fs::is_directory(root.path, ignored))
    return add_folder(root.path, name_prefix(root.path), root.with_followup, root.with_readme);

  const fs::path folder = root.path.parent_path();
  const fs::path real = fs::canonical(folder / ".", ignored);
  add_file({folder / "", real / "", name_prefix(folder) / ""}, root.path.filename(), root.pick);
}

std::vector<std::string> CaseFinder::unread_files() const {
  std::vector<std::string> files;
  for (const auto& [real, path] : data_files_) {
    if (!files_.contains(real)) files.push_back(path);
  }
  return files;
}

void CaseFinder::add_folder(const fs::path& path, const fs::path& prefix, bool with_followup,
                            bool with_readme) {
  std::error_code error;
  const fs::path real = fs::canonical(path, error);
  if (!error && !folders_.insert(real).second) return;  // A link may lead in a circle.
  std::vector<std::string> names;
  std::unordered_set<std::string> subfolders;
  for (const fs::directory_entry& entry : fs::directory_iterator(path, error)) {
    names.push_back(entry.path().filename());
    std::error_code ignored;
    if (entry.is_directory(ignored)) subfolders.insert(names.back());
  }
  if (error) {
    sources_.push_back({.name = prefix.empty() ? path : prefix,
                        .input = path,
                        .fault = "cannot read this folder: " + error.message()});
  }
  std::ranges::sort(names, natural_less);
  const Folder folder = {path / "", real / "", prefix / "",
                         std::unordered_set<std::string>(names.begin(), names.end())};
  for (const std::string& name : names) {
    check_interrupt();
    // CPH hides its case files, as in .cph/.NAME_hash.prob.
    if (name.starts_with('.') && !name.ends_with(".prob")) continue;
    if (subfolders.contains(name)) {
      const bool is_left_out =
          name.ends_with(kSavedEnding) || (name == "followup" && !with_followup);
      if (!is_left_out) add_folder(path / name, prefix / name, true, false);
    } else if (kind_of(name) == Kind::kData) {
      data_files_.emplace(folder.real + name, path / name);
    } else if (kind_of(name) != Kind::kOther && !folder.is_build_file(name)) {
      add_file(folder, name, std::nullopt);
      with_readme = false;
    }
  }

  for (const std::string& name : names) {
    const bool is_readme = lower_case(name).starts_with("readme") && !subfolders.contains(name);
    if (with_readme && is_readme) add_file(folder, name, std::nullopt);
  }
}

void CaseFinder::add_file(const Folder& folder, std::string name, std::optional<Pick> pick) {
  const std::string stem = stem_of(name);
  if (kind_of(name) == Kind::kAnswer) {
    const std::vector<std::string> inputs = folder.find(stem, {".in", ".IN"});
    if (!inputs.empty()) name = inputs[0];
  }
  const auto [known, is_new] = files_.try_emplace(folder.real + name, sources_.size());
  if (!is_new) {
    std::vector<Pick>& picks = sources_[known->second].picks;
    if (!pick) picks.clear();
    if (!picks.empty()) picks.push_back(*pick);
    return;
  }
  CaseSource source = {.name = folder.prefix + stem, .input = folder.path + name};
  if (pick) source.picks = {*pick};
  const Kind kind = kind_of(name);
  if (kind == Kind::kAnswer) {
    source.fault = fmt::format("this answer has no input file {}.in", stem);
  } else if (kind == Kind::kInput) {
    for (const std::string& answer : folder.find(stem, {".out", ".ans", ".OUT", ".ANS"})) {
      source.answers.emplace_back(folder.path + answer);
    }
  }
  sources_.push_back(std::move(source));
}

fs::path saved_cases_of(const fs::path& solution) {
  return fs::path(solution).replace_extension(kSavedEnding);
}

Reading read_case_source(const CaseSource& source, const Notation& notation, bool needs_answers) {
  const std::string file = source.input;
  if (source.text) return read_cases({file, *source.text}, {}, notation);
  if (!source.fault.empty()) throw std::runtime_error(file + ": " + source.fault);

  const std::string name = source.input.filename();
  if (needs_answers && source.answers.empty() && kind_of(name) == Kind::kInput)
    throw std::runtime_error(
        fmt::format("{0}: this input has no answer file {1}.out or {1}.ans", file, stem_of(name)));

  std::vector<CaseText> answers(source.answers.size());
  std::ranges::transform(source.answers, answers.begin(), read_case_file);
  return read_cases(read_case_file(source.input), answers, notation);
}

}  // namespace wsjudge
