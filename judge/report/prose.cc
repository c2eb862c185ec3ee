#include "judge/report/prose.h"

#include "judge/base/text.h"

namespace wsjudge {

std::string wrapped(std::string_view text, std::size_t columns) {
  std::string out;
  for (std::string_view line : lines_of(text)) {
    while (line.size() > columns) {
      std::size_t blank = line.rfind(' ', columns);
      if (blank == std::string_view::npos) blank = line.find(' ');
      if (blank == std::string_view::npos) break;
      out.append(line.substr(0, blank)) += '\n';
      line.remove_prefix(blank + 1);
    }
    out.append(line) += '\n';
  }
  return out;
}

std::string first_line_about(const std::string& file, std::string message) {
  if (message.starts_with(file + ':')) message.erase(0, file.size() + 1);
  if (!message.empty() && is_digit(message[0])) message.insert(0, "line ");
  return std::string(trimmed(std::string_view(message).substr(0, message.find('\n'))));
}

}  // namespace wsjudge
