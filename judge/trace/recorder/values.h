// Writes a value of any type as text. It calls no code of the user's, and reads no memory that is
// known to be freed or unset.
#pragma once

#include <tuple>

#include "judge/trace/recorder/writer.h"

namespace wsjudge::trace {

inline constexpr size_t kMostCellsOfWholeArray = 49;
inline constexpr size_t kLargestArrayBytes = 256 << 10;

// What new memory is filled with: by clang, by g++, and on the heap. clang has one more for a
// double.
template <typename T>
inline constexpr const char* kFills = std::is_floating_point_v<T> ? "\xAA\xFE\xBE\xFF"
                                      : std::is_scalar_v<T>       ? "\xAA\xFE\xBE"
                                                                  : "";

// A built-in array, whose size may be known only at run time.
template <typename Cell>
struct Array {
  const Cell* cells;
  size_t bytes;
  size_t row_bytes;  // 0 if it has one dimension.
};

template <typename Cell>
Array(const Cell*, size_t, size_t) -> Array<Cell>;

template <typename T>
void put_value(const T& value);

// As put_value(), for what may be unset or freed.
template <typename T>
void put_checked(const T& value) {
  // NOLINTNEXTLINE(bugprone-sizeof-expression,bugprone-multi-level-*): a pointer is a value too.
  if (!put_if_unset(&value, sizeof value, kFills<T>)) put_value(value);
}

template <typename... Fields>
void put_fields(const Fields&... fields) {
  put_item("(");
  (put_checked(fields), ...);
  put_mark(")");
}

// Of a large array, only the corner outside which every cell equals the last.
template <typename Cell>
void put_value(const Array<Cell>& array) {
  const auto [cells, bytes, row_bytes] = array;
  if (bytes == 0 || bytes > kLargestArrayBytes) return give_up();
  const bool has_rows = row_bytes != 0;
  const size_t count = bytes / sizeof(Cell);
  const size_t width = has_rows ? row_bytes / sizeof(Cell) : count;
  const Cell& last = cells[count - 1];
  size_t rows = has_rows ? 0 : 1;
  size_t columns = 0;
  for (size_t i = 0; i < count; ++i) {
    // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): a cell may be unset.
    if (count > kMostCellsOfWholeArray && __builtin_memcmp(cells + i, &last, sizeof(Cell)) == 0)
      continue;
    rows = i / width + 1;
    if (i % width >= columns) columns = i % width + 1;
  }
  if (has_rows) open_list();
  for (size_t row = 0; row < rows && !has_given_up(); ++row) {
    open_list();
    for (size_t column = 0; column < columns; ++column) put_checked(cells[row * width + column]);
    close_list();
  }
  if (has_rows) close_list();
  if (rows * columns == count) return;
  put_mark(" (rest ");
  put_checked(last);
  put_mark(")");
}

template <typename T>
void put_pointer(T* pointer) {
  if (pointer == nullptr) return put_item("null");
  if constexpr (requires { pointer->val; }) {
    put_item("<");
    put_checked(pointer->val);
    put_mark(">");
  } else if constexpr (std::is_same_v<const T, const char>) {
    put_string(pointer);
  } else if constexpr (std::is_array_v<T>) {
    put_value(Array{*pointer, bytes_of_array(pointer), sizeof(T)});
  } else if constexpr (std::is_arithmetic_v<T>) {
    put_value(Array{pointer, bytes_of_array(pointer), 0});
  } else {
    give_up();
  }
}

// A stack or a queue shows its container to a derived class.
template <typename Adaptor>
struct Opened : Adaptor {
  static const auto& items(const Adaptor& adaptor) { return adaptor.*&Opened::c; }
};

template <typename T>
void put_value(const T& value) {
  if constexpr (std::is_same_v<T, bool>) {
    put_item(value ? "true" : "false", value ? "1" : "0");
  } else if constexpr (std::is_same_v<T, char>) {
    put_char(value);
  } else if constexpr (std::is_floating_point_v<T>) {
    put_real(value);
  } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
    put_integer(static_cast<long long>(value), !std::is_unsigned_v<T>);
  } else if constexpr (std::is_pointer_v<T>) {
    put_pointer(value);
  } else if constexpr (requires { value.wsjudge_put_fields(); }) {
    value.wsjudge_put_fields();
  } else if constexpr (requires {
                         typename T::traits_type;
                         std::string_view(value);
                       }) {
    put_string(value);
  } else if constexpr (requires {
                         typename T::container_type;
                         value.size();
                       }) {
    put_value(Opened<T>::items(value));
  } else if constexpr (std::is_array_v<T> || requires {
                         typename T::value_type;
                         value.begin();
                       }) {
    open_list();
    for (const auto& item : value) {
      if (has_given_up()) break;
      put_checked(item);
    }
    close_list();
  } else if constexpr (requires { std::tuple_size<T>::value; }) {
    std::apply([](const auto&... fields) { put_fields(fields...); }, value);
  } else {
    give_up();
  }
}

}  // namespace wsjudge::trace
