#include "judge/cases/files.h"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <optional>
#include <set>
#include <stdexcept>
#include <unordered_map>
#include <unordered_set>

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

// Each of the three texts takes a file's name at its end.
struct Folder {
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

class Finder {
 public:
  void add_root(const CaseRoot& root) {
    std::error_code ignored;
    if (fs::is_directory(root.path, ignored)) {
      add_folder(root.path, name_prefix(root.path), root.with_followup);
      if (root.with_readme) add_readmes(root.path);
    } else {
      const fs::path folder = root.path.parent_path();
      const fs::path real = fs::canonical(folder / ".", ignored);
      add_file({folder / "", real / "", name_prefix(folder) / ""}, root.path.filename(), root.pick);
    }
  }

  std::vector<CaseSource> take() { return std::move(sources_); }

  std::vector<fs::path> unread() const {
    std::vector<fs::path> files;
    for (const auto& [real, path] : data_files_) {
      if (!files_.contains(real)) files.push_back(path);
    }
    return files;
  }

 private:
  // The statement beside a solution, where the folder has no case file of its own.
  void add_readmes(const fs::path& folder) {
    const auto is_directly_in_it = [&](const CaseSource& source) {
      return source.input == folder / source.input.filename();
    };
    if (std::ranges::any_of(sources_, is_directly_in_it)) return;
    std::set<fs::path> readmes;
    std::error_code ignored;
    for (const fs::path& file : fs::directory_iterator(folder, ignored)) {
      const bool is_readme = lower_case(file.filename().string()).starts_with("readme");
      if (is_readme && fs::is_regular_file(file, ignored)) readmes.insert(file);
    }
    for (const fs::path& readme : readmes) add_root({readme});
  }

  void add_folder(const fs::path& path, const fs::path& prefix, bool with_followup) {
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
        if (!is_left_out) add_folder(path / name, prefix / name, true);
      } else if (kind_of(name) == Kind::kData) {
        data_files_.emplace_back(folder.real + name, path / name);
      } else if (kind_of(name) != Kind::kOther && !folder.is_build_file(name)) {
        add_file(folder, name, std::nullopt);
      }
    }
  }

  void add_file(const Folder& folder, std::string name, std::optional<Pick> pick) {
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

  std::vector<CaseSource> sources_;
  std::unordered_set<std::string> folders_;
  std::vector<std::pair<std::string, fs::path>> data_files_;  // With no links, and as reached.
  std::unordered_map<std::string, std::size_t> files_;        // Each with its place in sources_.
};

// A pipe or a device that is named like a case could make the judge wait for ever.
CaseText read_case_file(const fs::path& file) {
  std::error_code ignored;
  if (fs::is_other(file, ignored) && kind_of(file.filename()) != Kind::kOther) {
    throw std::runtime_error(file.string() + ": this is not a regular file");
  }
  return {file, read_file(file), is_cpp_file(file)};
}

}  // namespace

std::vector<CaseSource> find_cases(const std::vector<CaseRoot>& roots) {
  Finder finder;
  for (const CaseRoot& root : roots) finder.add_root(root);
  return finder.take();
}

std::vector<fs::path> unread_files(const std::vector<CaseRoot>& roots) {
  Finder finder;
  for (const CaseRoot& root : roots) finder.add_root(root);
  return finder.unread();
}

fs::path saved_cases_of(const fs::path& solution) {
  return fs::path(solution).replace_extension(kSavedEnding);
}

CaseTexts read_texts(const CaseSource& source, bool needs_answers) {
  const auto refusal = [&](const std::string& cause) {
    return std::runtime_error(source.input.string() + ": " + cause);
  };
  if (!source.fault.empty()) throw refusal(source.fault);
  const std::string name = source.input.filename();
  if (needs_answers && source.answers.empty() && kind_of(name) == Kind::kInput) {
    throw refusal(fmt::format("this input has no answer file {0}.out or {0}.ans", stem_of(name)));
  }
  CaseTexts texts = {read_case_file(source.input)};
  for (const fs::path& file : source.answers) texts.answers.push_back(read_case_file(file));
  return texts;
}

}  // namespace wsjudge
