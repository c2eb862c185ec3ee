#include "judge/debugger/debugger.h"

namespace wsjudge {
namespace {

constexpr int kNewestLldb = 40;
const std::string kImport =
    "import os, sys; sys.path[:] = [os.environ['WSJUDGE_SCRIPTS'], *filter(os.path.isabs, "
    "sys.path)]; import ";

// Debian's lldb 14 looks for its own Python module in the wrong folder. Where another Python comes
// first in PATH, as pyenv's does, it misses the system's modules too. This lists both folders.
std::string lldb_module_path(const fs::path& lldb) {
  std::error_code ignored;
  const fs::path libraries = fs::canonical(lldb).parent_path().parent_path() / "lib";
  for (const fs::path& folder : fs::directory_iterator(libraries, ignored)) {
    if (fs::exists(folder / "dist-packages/lldb/__init__.py", ignored))
      return folder / "dist-packages:/usr/lib/python3/dist-packages";
  }
  return "";
}

}  // namespace

fs::path find_debugger() {
  fs::path file = find_program("gdb");
  if (file.empty()) file = find_program("lldb");
  for (int release = kNewestLldb; release > 0 && file.empty(); --release)
    file = find_program("lldb-" + std::to_string(release));
  return file;
}

ExitStatus open_debugger(const fs::path& debugger, const Program& program, const Target& target) {
  const bool is_gdb = debugger.filename() == "gdb";
  // Paths go by the environment, so that no debugger's language has to quote them.
  std::string files;
  for (const Source& source : program.sources) files += fs::canonical(source.file).string() + '\n';
  Arguments words = {"/usr/bin/env", "DEBUGINFOD_URLS=", "PYTHONDONTWRITEBYTECODE=1",
                     "WSJUDGE_FILES=" + files,
                     "WSJUDGE_SCRIPTS=" + (kit_folder() / "judge/debugger/scripts").string()};
  if (!is_gdb) words.push_back("PYTHONPATH=" + lldb_module_path(debugger));
  words.insert(words.end(), {debugger, is_gdb ? "--quiet" : "--source-quietly"});

  const auto add_step = [&](const std::string& step) {
    words.insert(words.end(), {is_gdb ? "-ex" : "-o", step});
  };
  add_step(is_gdb ? "python " + kImport + "with_gdb" : "script " + kImport + "with_lldb");
  if (!is_gdb) add_step("target stop-hook add -P with_lldb.SelectUsersFrame");
  // A function may call itself, so it stops once. A design class stops at every call.
  const char* const once = is_gdb ? "tbreak " : "breakpoint set --one-shot true --name ";
  const char* const always = is_gdb ? "break " : "breakpoint set --name ";
  for (const Function& function : target.functions)
    add_step((target.is_design ? always : once) + function.full_name());
  add_step("run");
  words.insert(words.end(), {is_gdb ? "--args" : "--", program.executable});
  return run_in_foreground(words);
}

}  // namespace wsjudge
