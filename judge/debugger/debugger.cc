#include "judge/debugger/debugger.h"

#include <fmt/format.h>

#include <csignal>
#include <nlohmann/json.hpp>
#include <set>
#include <stdexcept>

#include "judge/base/text.h"
#include "judge/driver/tracing.h"

namespace wsjudge {
namespace {

constexpr double kDebuggerSeconds = 30;  // The driver ends a busy program much sooner.
constexpr std::size_t kMostItemsRead = 140;
constexpr std::size_t kTracedStackBytes = std::size_t{8} << 20;  // The stated limit.
constexpr std::size_t kComplaintBytes = 600;

std::vector<fs::path> users_files(const Program& program) {
  std::vector<fs::path> files = {fs::absolute(program.source)};
  for (const fs::path& header : program.headers) files.push_back(fs::absolute(header));
  return files;
}

// Debian's lldb 14 looks for its own Python module in the wrong folder.
std::string lldb_module_path(const fs::path& lldb) {
  std::string path;
  std::error_code ignored;
  const fs::path libraries = fs::canonical(lldb).parent_path().parent_path() / "lib";
  for (const fs::path& folder : fs::directory_iterator(libraries, ignored)) {
    if (fs::exists(folder / "dist-packages/lldb/__init__.py", ignored))
      path = folder / "dist-packages";
  }
  return path;
}

Json request_for(const Program& program, const std::vector<Definition>& definitions) {
  Json request = {{"calls_recorded", kCallsRecorded},
                  {"calls_counted", kCallsCounted},
                  {"deepest", kDeepestCall},
                  {"most_items", kMostItemsRead},
                  {"copies_arguments_late", program.compiler.starts_with("g++")},
                  {"definitions", Json::array()}};
  for (const Definition& definition : definitions) {
    request["definitions"].push_back({{"symbol", definition.symbol},
                                      {"file", definition.file},
                                      {"first_line", definition.first_line},
                                      {"last_head_line", definition.last_head_line},
                                      {"brace_line", definition.brace_line},
                                      {"head_stands_alone", definition.head_stands_alone}});
  }
  return request;
}

}  // namespace

std::optional<Debugger> Debugger::find(const fs::path& kit) {
  for (const char* name : {"gdb", "lldb"}) {
    if (fs::path file = find_program(name); !file.empty()) return Debugger(std::move(file), kit);
  }
  return std::nullopt;
}

Debugger::Debugger(fs::path file, const fs::path& kit)
    : file_(std::move(file)), scripts_(kit / "judge/debugger/scripts") {}

// Paths go by the environment, so that no debugger's language has to quote them.
Command Debugger::command_for(const Program& program, const std::vector<std::string>& flags,
                              const std::vector<std::string>& steps) const {
  Command command = {.words = {file_},
                     .environment = {{"DEBUGINFOD_URLS", ""},
                                     {"PYTHONDONTWRITEBYTECODE", "1"},
                                     {"WSJUDGE_SCRIPTS", scripts_}}};
  const std::vector<fs::path> files = users_files(program);
  for (std::size_t i = 0; i < files.size(); ++i)
    command.environment.emplace_back(fmt::format("WSJUDGE_FILE_{}", i), files[i]);
  if (!is_gdb()) command.environment.emplace_back("PYTHONPATH", lldb_module_path(file_));

  const std::string step_flag = is_gdb() ? "-ex" : "-o";
  const std::string load_script = fmt::format(
      "{} import os, sys; sys.path[:] = [os.environ['WSJUDGE_SCRIPTS'], *filter(os.path.isabs, "
      "sys.path)]; import with_{}",
      is_gdb() ? "python" : "script", file_.filename().string());
  command.words.insert(command.words.end(), flags.begin(), flags.end());
  command.words.insert(command.words.end(), {step_flag, load_script});
  for (const std::string& step : steps)
    command.words.insert(command.words.end(), {step_flag, step});
  command.words.insert(command.words.end(), {is_gdb() ? "--args" : "--", program.executable});
  return command;
}

ExitStatus Debugger::open(const Program& program, const Target& target) const {
  std::vector<std::string> steps = {
      is_gdb() ? "python with_gdb.debug()" : "target stop-hook add -P with_lldb.SelectUsersFrame"};
  // A function may call itself, so it stops once. A design class stops at every call.
  const char* const once = is_gdb() ? "tbreak " : "breakpoint set --one-shot true --name ";
  const char* const always = is_gdb() ? "break " : "breakpoint set --name ";
  std::set<std::string> names;
  for (const Function& function : target.functions) names.insert(function.full_name());
  for (const std::string& name : names) steps.push_back((target.is_design ? always : once) + name);
  steps.emplace_back("run");

  const Command command = command_for(program, {is_gdb() ? "--quiet" : "--source-quietly"}, steps);
  std::vector<std::string> words = {"/usr/bin/env"};
  for (const auto& [name, value] : command.environment) words.push_back(name + '=' + value);
  words.insert(words.end(), command.words.begin(), command.words.end());
  return run_in_foreground(words);
}

TracedRun Debugger::trace(const Program& program) const {
  std::vector<Definition> definitions;
  const std::vector<fs::path> files = users_files(program);
  for (std::size_t i = 0; i < files.size(); ++i) {
    for (Definition& definition : definitions_in(read_source(files[i]).text, i))
      definitions.push_back(std::move(definition));
  }
  const TempDir folder(program.executable.parent_path());
  const fs::path request = folder.path() / "request";
  const fs::path events = folder.path() / "events";
  const fs::path answer = folder.path() / "answer";
  write_file(request, one_line(request_for(program, definitions)));
  write_file(events, "");

  Command command = is_gdb()
                        ? command_for(program, {"--batch", "--nx"}, {"python with_gdb.trace()"})
                        : command_for(program, {"--batch", "--no-lldbinit"},
                                      {"script with_lldb.trace(lldb.debugger)"});
  command.environment.insert(command.environment.end(), {{"WSJUDGE_REQUEST", request},
                                                         {"WSJUDGE_EVENTS", events},
                                                         {kAnswerFileVariable, answer},
                                                         {"ASAN_OPTIONS", "symbolize=0"},
                                                         {"UBSAN_OPTIONS", "symbolize=0"}});
  command.stack_bytes = kTracedStackBytes;
  const Finished finished = finish(Child(command), kDebuggerSeconds);

  TracedRun run = {.recording = read_recording(read_file(events), definitions)};
  const bool was_given_up = run.recording.has_started && !finished.exit_status;
  if (!run.recording.has_ended && !was_given_up) {
    const std::string_view said = trimmed(finished.output);
    throw std::runtime_error(fmt::format(
        "{} could not trace the program; it needs Python support, and permission to debug\n{}",
        file_.filename().string(),
        said.substr(said.size() - std::min(said.size(), kComplaintBytes))));
  }
  if (was_given_up) run.recording.halt = {.signal = SIGXCPU};
  if (fs::exists(answer)) run.answer = read_file(answer);
  return run;
}

}  // namespace wsjudge
