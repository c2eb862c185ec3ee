#include "judge/word_search/save.h"

#include <fcntl.h>
#include <fmt/core.h>

#include <cerrno>
#include <cstdio>
#include <stdexcept>

#include "judge/base/signals.h"

namespace wsjudge {
namespace {

struct Move {
  fs::path from, to;
};

bool move_without_replacing(const Move& move) {
  const char* const from = move.from.c_str();
  if (renameat2(AT_FDCWD, from, AT_FDCWD, move.to.c_str(), RENAME_NOREPLACE) == 0) return true;
  return errno == EINVAL && std::rename(from, move.to.c_str()) == 0;  // Not every file system can.
}

// Signals wait meanwhile: nothing here checks for them until the moves are done or undone.
void move_all_or_none(const std::vector<Move>& moves, const std::string& subject) {
  for (std::size_t done = 0; done < moves.size(); ++done) {
    if (move_without_replacing(moves[done])) continue;
    const int cause = errno;
    while (done-- > 0) std::rename(moves[done].to.c_str(), moves[done].from.c_str());
    errno = cause;
    throw_errno(subject, "write");
  }
}

}  // namespace

PairWriter::PairWriter(const std::string& name, const fs::path& folder, bool force)
    : stem_(name.find('/') == std::string::npos ? folder / name : fs::path(name)), force_(force) {
  if (stem_.ends_with(".in")) stem_.resize(stem_.size() - 3);
  const std::string last_part = fs::path(stem_).filename();
  if (last_part.empty() || last_part.starts_with('.')) {
    throw std::runtime_error(fmt::format(
        "\"{}\" cannot name a case: its last part must not be empty or begin with a dot", name));
  }
  replaced_files();
}

std::vector<fs::path> PairWriter::replaced_files() const {
  std::vector<fs::path> files;
  for (const std::string& file : {stem_ + ".in", stem_ + ".out", stem_ + ".ans"}) {
    std::error_code ignored;
    const fs::file_status status = fs::symlink_status(file, ignored);
    if (!fs::exists(status)) continue;
    if (fs::is_directory(status)) throw std::runtime_error(file + ": a folder has this name");
    if (!force_) {
      throw std::runtime_error(file + " already exists; choose another name, or pass --force");
    }
    files.emplace_back(file);
  }
  return files;
}

void PairWriter::add(const Case& c, bool answer) {
  input_ += console_form(c);
  answers_.append(answer_form(answer)) += '\n';
  if (input_.size() > kMaxFileBytes) {
    throw std::runtime_error(fmt::format("{}.in: the file would be larger than the limit of {} MB",
                                         stem_, kMaxFileBytes >> 20));
  }
}

std::string PairWriter::commit() const {
  const fs::path folder = fs::path(stem_).parent_path();
  std::error_code error;
  fs::create_directories(folder, error);
  if (error) {
    throw std::runtime_error(folder.string() + ": cannot make this folder: " + error.message());
  }
  const TempDir staging(folder, ".wsjudge-");
  const std::vector<Move> new_files = {{staging.path() / "new.out", stem_ + ".out"},
                                       {staging.path() / "new.in", stem_ + ".in"}};
  write_file(new_files[0].from, answers_);
  write_file(new_files[1].from, input_);

  std::vector<Move> moves;
  for (const fs::path& old : replaced_files()) {
    moves.push_back({old, staging.path() / ("old" + old.extension().string())});
  }
  moves.insert(moves.end(), new_files.begin(), new_files.end());
  check_interrupt();
  move_all_or_none(moves, stem_ + ".in");
  return fmt::format("Wrote {0}.in and {0}.out", stem_);
}

}  // namespace wsjudge
