#include "judge/engine/fault_line.h"

#include <fmt/format.h>

#include <charconv>

#include "judge/base/text.h"
#include "judge/driver/protocol.h"

namespace wsjudge {
namespace {

constexpr std::size_t kShownCodeBytes = 100;
constexpr double kSymbolizerSeconds = 10;

std::string user_line(std::string_view report, const Program& program) {
  std::vector<fs::path> files = program.headers;
  files.insert(files.begin(), program.source);
  for (const std::string_view line : lines_of(report)) {
    for (const fs::path& file : files) {
      const std::string name = file.filename().string() + ':';
      const std::size_t at = line.rfind(name);
      if (at == std::string_view::npos || (at > 0 && !contains("/ ", line.substr(at - 1, 1)))) {
        continue;
      }
      std::size_t number = 0;
      std::from_chars(line.data() + at + name.size(), line.data() + line.size(), number);
      if (number == 0 || !fs::is_regular_file(file)) continue;
      const std::string source = read_source(file).text;
      const std::vector<std::string_view> code = lines_of(source);
      return fmt::format(
          "\nat {}:{}: {}", short_path(file).string(), number,
          number <= code.size() ? clipped(trimmed(code[number - 1]), kShownCodeBytes) : "");
    }
  }
  return "";
}

// A line "FILE:LINE" for each frame of the report's backtrace, and for each call inlined there.
std::string symbolized(std::string_view report, const Program& program) {
  const std::string_view mark = kFrameMark;
  Arguments addresses;
  for (const std::string_view line : lines_of(report)) {
    if (line.starts_with(mark)) addresses.push_back("0x" + std::string(line.substr(mark.size())));
  }
  if (addresses.empty()) return "";
  Command command = {.words = {"addr2line", "-i", "-e", program.executable},
                     .environment = {{"DEBUGINFOD_URLS", ""}},
                     .drops_errors = true};
  command.words.insert(command.words.end(), addresses.begin(), addresses.end());
  return finish(Child(command), kSymbolizerSeconds).output;
}

}  // namespace

std::string fault_line(std::string_view report, const Program& program) {
  const std::string line = user_line(report, program);
  return line.empty() ? user_line(symbolized(report, program), program) : line;
}

}  // namespace wsjudge
