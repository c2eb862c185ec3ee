// A debug print in the innermost loop must not turn a right answer into a time-out. So the C++
// streams, printf and fprintf all feed stdout's buffer, and stop formatting once a case has printed
// more than the judge would show.
#include <cstdarg>
#include <cstdio>
#include <iostream>
#include <streambuf>

#include "judge/driver/driver.h"

namespace wsjudge {
namespace {

constexpr std::streamsize kAllowance = 16 << 10;
std::streamsize bytes_left = kAllowance;

// Refusing a write sets badbit on the stream, which makes every later << return at once.
class Tap : public std::streambuf {
  std::streamsize xsputn(const char* text, std::streamsize size) override {
    if (bytes_left <= 0) return 0;
    bytes_left -= size;
    std::fwrite(text, 1, size, stdout);
    return size;
  }
  int_type overflow(int_type c) override {
    const char byte = traits_type::to_char_type(c);
    return xsputn(&byte, 1) == 1 ? traits_type::not_eof(c) : traits_type::eof();
  }
};

int print(std::FILE* file, const char* format, std::va_list arguments) {
  if (file != stdout && file != stderr) return std::vfprintf(file, format, arguments);
  if (bytes_left <= 0) return 0;
  const int size = std::vfprintf(stdout, format, arguments);
  bytes_left -= size;
  return size;
}

}  // namespace

void tame_prints() {
  static const std::ios_base::Init streams;
  // Only the first such call has an effect, so the solution's own cannot remove the tap.
  std::ios_base::sync_with_stdio(false);
  Tap* const tap = new Tap;  // Never freed: static destructors may print.
  for (std::ostream* stream : {&std::cout, &std::cerr, &std::clog}) stream->rdbuf(tap);
  static char error_buffer[BUFSIZ];
  std::setvbuf(stderr, error_buffer, _IOFBF, sizeof error_buffer);
}

void renew_print_allowance() {
  bytes_left = kAllowance;
  for (std::ostream* stream : {&std::cout, &std::cerr, &std::clog}) stream->clear();
}

}  // namespace wsjudge

// hooks.h sends the solution's calls here.
extern "C" int wsjudge_printf(const char* format, ...) {
  std::va_list arguments;
  va_start(arguments, format);
  const int size = wsjudge::print(stdout, format, arguments);
  va_end(arguments);
  return size;
}

extern "C" int wsjudge_fprintf(std::FILE* file, const char* format, ...) {
  std::va_list arguments;
  va_start(arguments, format);
  const int size = wsjudge::print(file, format, arguments);
  va_end(arguments);
  return size;
}
