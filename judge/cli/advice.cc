#include "judge/cli/advice.h"

#include <fmt/format.h>

#include <algorithm>

#include "judge/base/text.h"

namespace wsjudge {

std::string shell_word(const std::string& text) {
  const auto is_plain = [](char c) { return is_alnum(c) || contains("+,-./:@_", {&c, 1}); };
  // It must not be taken for a flag.
  std::string word = text.starts_with('-') ? "./" + text : text;
  if (!word.empty() && std::ranges::all_of(word, is_plain)) return word;
  std::string quoted = "'";
  for (const char c : word) quoted += c == '\'' ? "'\\''" : std::string(1, c);
  return quoted + '\'';
}

std::string debug_advice(const Options& options, const fs::path& solution,
                         const std::string& the_case, bool needs_sanitizers) {
  std::string command = fmt::format("{} debug {} {}", shell_word(options.program),
                                    shell_word(solution), shell_word(the_case));
  if (!options.method.empty()) command += " --method " + shell_word(options.method);
  if (needs_sanitizers) command += " --sanitize";
  return "To debug it: " + printable(command);
}

}  // namespace wsjudge
