#include "judge/cases/files.h"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <stdexcept>

#include "judge/base/signals.h"

namespace wsjudge {
namespace {

constexpr const char* kSavedEnding = ".cases";

constexpr std::string_view kAnswerEndings = ".out .ans";
constexpr std::string_view kCaseEndings = ".in .out .ans .txt .prob";
constexpr std::string_view kDataEndings = ".json .csv .tsv";

bool ends_in(const fs::path& file, std::string_view endings) {
  return is_among(extension_of(file), endings);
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

// By this key, "2" comes before "10", and "a.in" before "a-2.in".
std::string natural_key(std::string_view name) {
  std::string key;
  while (!name.empty()) {
    const std::size_t digits = std::ranges::find_if_not(name, is_digit) - name.begin();
    key += digits != 0 ? fmt::format("{:0>20}", name.substr(0, digits))
                       : std::string{name[0] == '.' ? '\0' : name[0]};
    name.remove_prefix(std::max<std::size_t>(digits, 1));
  }
  return key;
}

// Two links to one input are two cases, as each has its own answer file.
std::string key_of(const fs::path& file) {
  return file_identity(file.parent_path() / ".") / file.filename();
}

// The files beside this one that have its stem and one of these endings.
std::vector<fs::path> namesakes(fs::path file, std::initializer_list<const char*> endings) {
  std::vector<fs::path> found;
  for (const char* ending : endings) {
    std::error_code ignored;
    if (fs::exists(fs::symlink_status(file.replace_extension(ending), ignored)))
      found.push_back(file);
  }
  return found;
}

// What a build leaves is not a case.
bool is_build_file(const fs::path& file) {
  return file.filename() == "CMakeLists.txt" ||
         (file.filename() == "a.out" && access(file.c_str(), X_OK) == 0);
}

// A pipe or a device that is named like a case could make the judge wait for ever.
CaseText read_case_file(const fs::path& file) {
  std::error_code ignored;
  if (fs::is_other(file, ignored) && ends_in(file, kCaseEndings))
    throw std::runtime_error(file.string() + ": this is not a regular file");
  return {file, read_file(file), is_cpp_file(file)};
}

}  // namespace

void CaseFinder::add_root(const CaseRoot& root) {
  std::error_code ignored;
  if (fs::is_directory(root.path, ignored)) return add_folder(root, name_prefix(root.path));
  add_file(root.path, name_prefix(root.path.parent_path()), root.pick);
}

std::vector<std::string> CaseFinder::unread_files() const {
  std::vector<std::string> files = data_files_;
  std::erase_if(files, [&](const std::string& file) { return files_.contains(key_of(file)); });
  return files;
}

void CaseFinder::add_folder(const CaseRoot& folder, const fs::path& prefix) {
  if (!folders_.insert(file_identity(folder.path)).second) return;  // A link may lead in a circle.
  std::error_code error;
  std::multimap<std::string, fs::directory_entry> entries;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder.path, error))
    entries.emplace(natural_key(entry.path().filename().string()), entry);
  if (error) sources_.push_back({folder.path, folder.path});  // Reading it will fail too.

  bool wants_readme = folder.with_readme;
  for (const auto& [key, entry] : entries) {
    check_interrupt();
    const fs::path& path = entry.path();
    // CPH hides its case files, as in .cph/.NAME_hash.prob.
    if (is_hidden(path) && path.extension() != ".prob") continue;
    if (entry.is_directory(error)) {
      const bool is_left_out =
          path.extension() == kSavedEnding || (key == "followup" && !folder.with_followup);
      if (!is_left_out) add_folder({path}, prefix / path.filename());
    } else if (ends_in(path, kDataEndings)) {
      data_files_.push_back(path);
    } else if (ends_in(path, kCaseEndings) && !is_build_file(path)) {
      add_file(path, prefix);
      wants_readme = false;
    }
  }
  for (const auto& [key, entry] : entries) {
    if (wants_readme && lower_case(key).starts_with("readme") && entry.is_regular_file())
      add_file(entry, prefix);
  }
}

void CaseFinder::add_file(fs::path file, const fs::path& prefix, std::optional<Pick> pick) {
  if (ends_in(file, kAnswerEndings)) {
    for (const fs::path& input : namesakes(file, {".IN", ".in"})) file = input;
  }
  const auto [known, is_new] = files_.try_emplace(key_of(file), sources_.size());
  if (is_new) sources_.push_back({prefix / file.stem(), file});
  CaseSource& source = sources_[known->second];
  if (!pick) source.picks.clear();
  if (pick && (is_new || !source.picks.empty())) source.picks.push_back(*pick);
}

fs::path saved_cases_of(fs::path solution) { return solution.replace_extension(kSavedEnding); }

std::vector<fs::path> answer_files_of(const fs::path& input) {
  if (!ends_in(input, ".in")) return {};
  return namesakes(input, {".out", ".ans", ".OUT", ".ANS"});
}

Reading read_case_source(const CaseSource& source, const Notation& notation, bool needs_answers) {
  const std::string file = source.input;
  if (source.text) return read_cases({file, *source.text}, {}, notation);
  std::vector<CaseText> answers;
  for (const fs::path& one : answer_files_of(file)) answers.push_back(read_case_file(one));
  const std::string stem = source.input.stem();
  if (ends_in(file, kAnswerEndings))
    throw std::runtime_error(fmt::format("{}: this answer has no input file {}.in", file, stem));
  if (needs_answers && answers.empty() && ends_in(file, ".in"))
    throw std::runtime_error(
        fmt::format("{0}: this input has no answer file {1}.out or {1}.ans", file, stem));
  return read_cases(read_case_file(file), answers, notation);
}

}  // namespace wsjudge
