#include <fcntl.h>
#include <fmt/format.h>

#include <cerrno>
#include <stdexcept>

#include "judge/base/text.h"
#include "judge/cli/advice.h"
#include "judge/cli/commands.h"
#include "judge/compile/source.h"
#include "judge/report/terminal.h"
#include "judge/word_search/starter.h"

namespace wsjudge {

int new_command(const Options& options) {
  fs::path file = options.file == "-" ? "mine.cpp" : options.file;
  std::error_code error;
  if (file.has_filename() && !file.has_extension() && !fs::exists(file, error)) file += ".cpp";
  if (!is_cpp_file(file) && !fs::exists(file, error)) {
    throw std::runtime_error(
        fmt::format("\"{}\" is no name for a C++ file; end it in .cpp", file.string()));
  }
  if (file.has_parent_path()) fs::create_directories(file.parent_path(), error);
  const Fd fd(open(file.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
  if (!fd && errno == EEXIST)
    throw std::runtime_error(file.string() + " already exists; choose another name");
  if (!fd) throw_errno(file, "write");

  const std::string judge = shell_word(options.program);
  const std::string name = shell_word(file);
  try {
    write_all(fd.get(), starter_file(judge, name), file);
  } catch (const std::runtime_error&) {
    fs::remove(file, error);
    throw;
  }
  print_lines(fmt::format("Wrote {}. Fill in exist(), and judge it: {} {} --watch", file.string(),
                          judge, name));
  return 0;
}

}  // namespace wsjudge
