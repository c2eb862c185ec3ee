#include "judge/report/terminal.h"

#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>

#include "judge/base/clock.h"
#include "judge/base/files.h"
#include "judge/base/text.h"
#include "judge/report/prose.h"

namespace wsjudge {
namespace {

constexpr double kUpdateSeconds = 0.1;
constexpr std::size_t kDefaultColumns = 80;

bool is_terminal(int fd) {
  const char* const kind = std::getenv("TERM");
  return isatty(fd) != 0 && (kind == nullptr || std::string_view(kind) != "dumb");
}

bool wants_colour() {
  const char* const no_colour = std::getenv("NO_COLOR");
  return is_terminal(STDOUT_FILENO) && (no_colour == nullptr || no_colour[0] == '\0');
}

std::string safe_lines(std::string_view text, std::string_view indent) {
  std::string out;
  for (const std::string_view line : lines_of(text)) {
    std::string spaced(line);
    std::ranges::replace(spaced, '\t', ' ');
    out.append(line.empty() ? "" : indent).append(printable(spaced)) += '\n';
  }
  return out;
}

std::size_t terminal_columns(int fd) {
  winsize size = {};
  ioctl(fd, TIOCGWINSZ, &size);
  return size.ws_col > kIndent.size() ? size.ws_col : kDefaultColumns;
}

void write_out(std::string_view bytes) { write_all(STDOUT_FILENO, bytes, "standard output"); }

}  // namespace

void print_lines(std::string_view text, std::string_view indent) {
  write_out(safe_lines(text, indent));
}

std::size_t screen_columns() { return terminal_columns(STDOUT_FILENO); }

void print_wrapped(std::string_view text, std::string_view indent) {
  print_lines(wrapped(safe_lines(text, ""), screen_columns() - indent.size()), indent);
}

void print_note(std::string_view text) { std::fputs(safe_lines(text, "").c_str(), stderr); }

void print_verdict(Verdict verdict, std::string_view text) {
  static const bool colour = wants_colour();
  std::string label = fmt::format("{:<3}", name_of(verdict));
  if (colour) {
    const int code = verdict == Verdict::kAC ? 32 : verdict == Verdict::kBAD ? 33 : 31;
    label = fmt::format("\x1b[1;{}m{}\x1b[0m", code, label);
  }
  write_out(fmt::format("{} {}\n", label, printable(text)));
}

void print_headline(Verdict verdict, std::string_view text) {
  const std::string lines = wrapped(printable(text), screen_columns() - kIndent.size());
  const std::size_t end = lines.find('\n');
  print_verdict(verdict, lines.substr(0, end));
  print_lines(lines.substr(end + 1), kIndent);
}

Progress::Progress() : enabled_(is_terminal(STDERR_FILENO)), next_update_(now() + kUpdateSeconds) {}

void Progress::show(std::string_view text) {
  if (!enabled_ || (text.empty() && !visible_)) return;
  const std::size_t width = terminal_columns(STDERR_FILENO);  // A line that wraps stays behind.
  std::fputs(("\r\x1b[K" + clipped(printable(text), width - 4)).c_str(), stderr);
  visible_ = !text.empty();
}

void Progress::update(const std::function<std::string()>& text) {
  if (!enabled_ || now() < next_update_) return;
  next_update_ = now() + kUpdateSeconds;
  show(text());
}

}  // namespace wsjudge
