// The part of the recorder that does not depend on the solution's types. It is compiled once, with
// the driver, so it keeps to C++17.
#pragma once

#include <string_view>

#include "judge/trace/recorder/notes.h"

namespace wsjudge::trace {

using std::size_t;

// These say whether the frame is recorded. Only then is it to be closed.
bool open_call(const char* name);
bool open_frame(Mark kind, const char* title, long number);

// The number is the line of a call's `return`, or the count of a loop's passes; or else 0.
void close_frame(long number);

// The text of a value is put between these two.
void begin_value(Mark role, const char* name);
void end_value();

// `cell` is the item's form in a grid, where it has one.
void put_item(const char* text, const char* cell = "");
void put_char(char value);
void put_integer(long long value, bool is_signed);
void put_real(double value);
void put_string(std::string_view value);
void put_mark(const char* mark);  // Unlike an item, it follows no comma.
void open_list();
void close_list();

// The value is then not shown, as when it is too long.
void give_up();
bool has_given_up();

// Puts `?` if the memory is freed, or is filled with one of these bytes. Without AddressSanitizer
// neither is known.
bool put_if_unset(const void* address, size_t bytes, const char* fills);

// 0 unless AddressSanitizer knows of a local or global variable that begins there.
size_t bytes_of_array(const void* first_cell);

}  // namespace wsjudge::trace
