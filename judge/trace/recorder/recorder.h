// What trace/instrument.cc puts into the solution. It may run while the compiler evaluates a
// constant, and then does nothing.
//
// A call that is cut must cost little. So all of this is small enough to be inlined, and it takes
// the address of no frame and no plain number: AddressSanitizer would then keep those in memory.
#pragma once

#include "judge/driver/tracing.h"
#include "judge/trace/recorder/values.h"

#pragma GCC diagnostic ignored "-Wshadow"

namespace wsjudge::trace {

template <typename T>
using Passed = std::conditional_t<std::is_scalar_v<T>, T, const std::remove_reference_t<T>&>;

template <typename T>
[[gnu::noinline]] void record(Mark role, const char* name, T value) {
  begin_value(role, name);
  std::is_reference_v<T> ? put_checked(value) : put_value(value);
  end_value();
}

// Converts a value as a `return` would, so that `return {1, 2}` has a type to be shown in.
template <typename Result>
constexpr Result as(Result value) {
  return std::forward<Result>(value);
}

struct Frame {
  long is_recorded = 0;  // A bool would bring padding, which the build fills at every pass.
  long number = 0;       // For close_frame().

  [[gnu::always_inline]] constexpr ~Frame() {
    if (is_recorded) close_frame(number);
  }

  template <typename T>
  constexpr void show(Mark role, const char* name, const T& value) const {
    if (is_recorded) record<T>(role, name, value);
  }
};

struct Call : Frame {
  size_t caller = 0;

  constexpr explicit Call(const char* name) {
    if (std::is_constant_evaluated()) return;
    caller = running_call;
    is_recorded = open_call(name);
  }

  [[gnu::always_inline]] constexpr ~Call() {
    if (!std::is_constant_evaluated()) running_call = caller;
  }

  template <typename T>
  constexpr void show_result(const T& value) const {
    show<Passed<T>>(Mark::kResult, "", value);
  }

  // Stands before the value of a `return`. If that is void, the built-in comma serves.
  template <typename T>
  constexpr T operator,(T&& value) const {
    show_result(value);
    return std::forward<T>(value);
  }
};

struct Loop : Frame {
  constexpr Loop(const Frame& outer, const char* title, long line) {
    is_recorded = outer.is_recorded && open_frame(Mark::kLoop, title, line);
  }
};

struct Pass : Frame {
  constexpr explicit Pass(Loop& loop) {
    ++loop.number;
    is_recorded = loop.is_recorded && loop.number <= kMostPassesOfLoop &&
                  open_frame(Mark::kPass, "pass", loop.number);
  }
};

// Shows a variable now, and again when its block ends.
template <typename T>
struct Watch {
  using Held = std::conditional_t<std::is_scalar_v<T>, const T&, T>;

  const Frame& frame;
  const char* name;
  Held value;

  constexpr Watch(const Frame& owner, Mark role, const char* title, Held variable)
      : frame(owner), name(title), value(variable) {
    frame.show<T>(role, name, value);
  }

  [[gnu::always_inline]] constexpr ~Watch() { frame.show<T>(Mark::kOuter, name, value); }
};

}  // namespace wsjudge::trace
