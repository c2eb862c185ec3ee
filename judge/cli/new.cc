#include <fcntl.h>
#include <fmt/format.h>

#include <cerrno>

#include "judge/base/terminal.h"
#include "judge/base/text.h"
#include "judge/cli/commands.h"

namespace wsjudge {
namespace {

// The judge and the file stand in its comment, as the user should type them.
constexpr const char* kStarter =
    R"(// Word Search (LeetCode 79): is `word` spelled by a path of side-by-side cells of `board`, with no
// cell used twice? This file pastes into LeetCode as it is. Next:
//
//   {0} {1} --watch    judges it at every save
//   {0} speed {1}      once it passes, shows what to learn next

#include <string>
#include <vector>

using namespace std;

class Solution {{
public:
    bool exist(vector<vector<char>>& board, string word) {{
        return false;
    }}
}};
)";

}  // namespace

int new_command(fs::path file) {
  std::error_code error;
  if (file.has_filename() && !file.has_extension() && !fs::exists(file, error)) file += ".cpp";
  if (!is_cpp_file(file) && !fs::exists(file, error))
    throw std::runtime_error('"' + file.string() + "\" is no name for a C++ file; end it in .cpp");
  if (file.has_parent_path()) fs::create_directories(file.parent_path(), error);

  const Fd fd(open(file.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
  if (!fd && errno == EEXIST)
    throw std::runtime_error(file.string() + " already exists; choose another name");
  if (!fd) throw_errno(file, "write");

  const std::string judge = shell_word(program_name);
  const std::string name = shell_word(file);
  try {
    write_all(fd.get(), fmt::format(kStarter, judge, name), file);
  } catch (const std::runtime_error&) {
    fs::remove(file, error);
    throw;
  }

  print_lines(fmt::format("Wrote {}. Fill in exist(), and judge it: {} {} --watch", file.string(),
                          judge, name));
  return 0;
}

}  // namespace wsjudge
