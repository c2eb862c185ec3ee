// Everything that the judge writes goes through here, so no control character reaches a terminal.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "judge/engine/outcome.h"
#include "judge/judging/status.h"

namespace wsjudge {

// Writes each line to standard output after `indent`, with control characters escaped.
void print_lines(std::string_view text, std::string_view indent = "");

// The width of the terminal, or 80 in a pipe.
std::size_t screen_columns();

// As print_lines, but wrapped() to the screen's width.
void print_wrapped(std::string_view text, std::string_view indent = "");

// As print_lines, to standard error.
void print_note(std::string_view text);

// "WA  text" as one line. The verdict has colour on a terminal, unless NO_COLOR is set.
void print_verdict(Verdict verdict, std::string_view text);

// Likewise, but what does not fit the screen goes on in indented lines.
void print_headline(Verdict verdict, std::string_view text);

// One line on standard error that rewrites itself and goes away. Silent but on a terminal.
class Progress final : public Status {
 public:
  Progress();
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() override { show(""); }

  void show(std::string_view text) override;
  void update(const std::function<std::string()>& text) override;

 private:
  bool enabled_;
  bool visible_ = false;
  double next_update_;
};

}  // namespace wsjudge
