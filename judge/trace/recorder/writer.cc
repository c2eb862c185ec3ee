#include "judge/trace/recorder/writer.h"

#include <cstdio>
#include <cstring>
#include <set>

#include "judge/driver/driver.h"
#include "judge/driver/tracing.h"
#include "judge/driver/values.h"

#ifdef WSJUDGE_SANITIZED
#include <sanitizer/asan_interface.h>
#endif

namespace wsjudge::trace {
namespace {

constexpr unsigned kMostPasses = 150;  // Each loop counts as one too.
constexpr size_t kLongestValue = 140;  // A 10 by 10 grid is within it.
constexpr size_t kLongestList = 1000;  // As a grid, it may still be short enough.

// Usually the first calls are recorded, but the judge may ask for one call alone.
const size_t first_call = number_in(kTracedCallVariable);
std::atomic<size_t> last_call = first_call == 0 ? kMostCalls : first_call;
std::atomic<unsigned> passes = 0;
thread_local unsigned open_frames = 0;

// A value is written in two ways at once: as [['A','B'],['C','D']], and as the grid [AB/CD].
struct ValueText {
  std::string text, grid;
  int depth = 0;
  size_t row_width = 0;
  std::set<size_t> row_widths;  // A 0 among them rules out the grid.
};
thread_local ValueText current;

void send_note(Mark mark, const std::string& text) {
  send_record(Event::kTrace, static_cast<char>(mark) + text);
}

void begin_item(const char* text) {
  const bool is_first = current.text.empty() || std::strchr("[(< ", current.text.back());
  if (!is_first) put_mark(",");
  put_mark(text);
}

}  // namespace

bool open_call(const char* name) {
  if (!is_in_case) return false;
  // Two threads may lose a count between them, which costs less than a locked addition.
  running_call = calls_begun + 1;
  calls_begun.store(running_call, std::memory_order_relaxed);
  if (running_call > last_call || running_call < first_call) return false;
  if (open_frames < kDeepestCall) return open_frame(Mark::kCall, name, 0);
  last_call = 0;
  return false;
}

// Inlined, its strings would slow open_call() for every call that is cut.
[[gnu::noinline]] bool open_frame(Mark kind, const char* title, long number) {
  if (kind != Mark::kCall && ++passes > kMostPasses) return false;
  send_note(kind, kind == Mark::kCall ? title : title + (' ' + std::to_string(number)));
  ++open_frames;
  return true;
}

void close_frame(long number) {
  send_note(Mark::kEnd, std::uncaught_exceptions() > 0 ? "" : std::to_string(number));
  --open_frames;
}

void begin_value(Mark role, const char* name) {
  send_note(role, name);
  current = {};
}

void end_value() {
  std::string& text = current.text;
  // [[0,1]] must not read as the list [01].
  const bool is_row_of_numbers = text.size() == 2 * current.row_width + sizeof "[]";
  const bool is_grid = current.row_widths.size() == 1 && *current.row_widths.begin() != 0;
  if (is_grid && !is_row_of_numbers && !has_given_up())
    text.replace(0, text.rfind(']'), current.grid);
  send_note(Mark::kValue, text.size() > kLongestValue ? "" : text);
}

void put_mark(const char* mark) { current.text += mark; }

void put_item(const char* text, const char* cell) {
  begin_item(text);
  if (current.depth == 0) return;  // As the 0 of `(rest 0)`.
  current.grid += cell;
  ++current.row_width;
  if (*cell == '\0' || current.depth != 2) current.row_widths.insert(0);
}

// The judge escapes all other control bytes.
void put_char(char value) {
  const std::string cell = value == '\0' ? "\\0" : std::string(1, value);
  put_item(('\'' + cell + '\'').c_str(), cell.c_str());
}

void put_integer(long long value, bool is_signed) {
  const std::string text =
      is_signed ? std::to_string(value) : std::to_string(static_cast<unsigned long long>(value));
  put_item(text.c_str(), value == 0 || value == 1 ? text.c_str() : "");
}

void put_real(double value) {
  char text[sizeof "-1.234567890e+300"];
  std::snprintf(text, sizeof text, "%.10g", value);
  put_item(text);
}

void put_string(std::string_view value) {
  if (value.size() > kLongestValue) return give_up();
  if (put_if_unset(value.data(), value.size(), "")) return;
  std::string text;
  entry::put_text(text, value);
  put_item(text.c_str());
}

void open_list() {
  begin_item("[");
  ++current.depth;
  if (current.depth != 2) return;
  current.grid += current.grid.empty() ? '[' : '/';
  current.row_width = 0;
}

void close_list() {
  put_mark("]");
  if (current.depth == 2) current.row_widths.insert(current.row_width);
  --current.depth;
}

void give_up() { current.text.resize(kLongestList + 1); }
bool has_given_up() { return current.text.size() > kLongestList; }

#ifdef WSJUDGE_SANITIZED
bool put_if_unset(const void* address, size_t bytes, const char* fills) {
  const std::string_view value(static_cast<const char*>(address), bytes);
  bool is_unset = __asan_region_is_poisoned(const_cast<void*>(address), bytes) != nullptr;
  for (; *fills != '\0' && !is_unset; ++fills)
    is_unset = value.find_first_not_of(*fills) == value.npos;
  if (is_unset) put_item("?", "?");
  return is_unset;
}

size_t bytes_of_array(const void* first_cell) {
  void* start = nullptr;
  size_t bytes = 0;
  const std::string_view kind =
      __asan_locate_address(const_cast<void*>(first_cell), nullptr, 0, &start, &bytes);
  // A block of the heap may be an object of which the array is only the first member.
  return start == first_cell && kind != "heap" ? bytes : 0;
}
#else
bool put_if_unset(const void*, size_t, const char*) { return false; }
size_t bytes_of_array(const void*) { return 0; }
#endif

}  // namespace wsjudge::trace
