// Makes the standard library's assertions say more, and covers an index that they leave out. This
// must come before any container's header, in the solution and in the driver alike.
#pragma once

#include <cstddef>
#include <type_traits>

// Were calls that never return merged into one, it would have no line of its own.
#if __has_attribute(nomerge)
#define WSJUDGE_FAILURE [[noreturn]] __attribute__((cold, nomerge))
#else
#define WSJUDGE_FAILURE [[noreturn]] __attribute__((cold))
#endif

namespace wsjudge::assertions {

WSJUDGE_FAILURE void fail_index(std::size_t index, std::size_t size);
WSJUDGE_FAILURE void fail_assertion(const char* function, const char* condition);

// Expression decomposition, as in Catch2: `Decomposer() << index < size` calls fail_index with
// both operands. A condition of any other form keeps its meaning.
struct Decomposer {};

struct Index {
  std::size_t value;
  constexpr operator std::size_t() const { return value; }  // NOLINT(google-explicit-constructor)
};

constexpr Index operator<<(Decomposer /*unused*/, std::size_t value) { return {value}; }

template <typename Other>
constexpr const Other& operator<<(Decomposer /*unused*/, const Other& other) {
  return other;  // NOLINT(bugprone-return-const-ref-from-parameter)
}

template <typename Size>
using IfSize = std::enable_if_t<std::is_same_v<Size, std::size_t>, bool>;

template <typename Size>
IfSize<Size> operator<(Index index, Size size) {
  fail_index(index.value, size);
}

template <typename Size>
IfSize<Size> operator<=(Index index, Size size) {
  fail_index(index.value, size);
}

}  // namespace wsjudge::assertions

// NOLINTBEGIN(bugprone-macro-parentheses,bugprone-reserved-identifier)
#define WSJUDGE_ASSERT(CONDITION)                       \
  (__builtin_expect(static_cast<bool>(CONDITION), true) \
       ? void()                                         \
       : (WSJUDGE_REPORT_INDEX(CONDITION),              \
          ::wsjudge::assertions::fail_assertion(__func__, #CONDITION)))

#define WSJUDGE_REPORT_INDEX(CONDITION)                         \
  (__builtin_strcmp(__func__, "operator[]") == 0                \
       ? void(::wsjudge::assertions::Decomposer() << CONDITION) \
       : void())

#ifdef __GLIBCXX__
#undef __glibcxx_assert
#define __glibcxx_assert(CONDITION) WSJUDGE_ASSERT(CONDITION)
#elif defined(_LIBCPP_VERSION) && __has_include(<__assert>)
#include <__assert>
#undef _LIBCPP_ASSERT_VALID_ELEMENT_ACCESS
#define _LIBCPP_ASSERT_VALID_ELEMENT_ACCESS(CONDITION, MESSAGE) WSJUDGE_ASSERT(CONDITION)
#endif
// NOLINTEND(bugprone-macro-parentheses,bugprone-reserved-identifier)

#include <array>
#include <deque>
#include <string>
#include <string_view>
#include <vector>

// Only the conditions in those headers are known to bear decomposition.
#undef WSJUDGE_REPORT_INDEX
#define WSJUDGE_REPORT_INDEX(CONDITION) void()

// libstdc++ before release 15, and libc++ before 20, do not check the index of a vector<bool>.
#if (defined(_GLIBCXX_RELEASE) && _GLIBCXX_RELEASE < 15 && !defined(_GLIBCXX_DEBUG)) || \
    (defined(_LIBCPP_VERSION) && _LIBCPP_VERSION < 200000)
#ifdef __cpp_lib_constexpr_vector
#define WSJUDGE_INLINE constexpr
#else
#define WSJUDGE_INLINE inline
#endif
// NOLINTBEGIN(bugprone-std-namespace-modification)
template <>
WSJUDGE_INLINE std::vector<bool>::reference std::vector<bool>::operator[](size_type index) {
  if (index >= size()) wsjudge::assertions::fail_index(index, size());
  return begin()[index];
}
template <>
WSJUDGE_INLINE std::vector<bool>::const_reference std::vector<bool>::operator[](
    size_type index) const {
  if (index >= size()) wsjudge::assertions::fail_index(index, size());
  return begin()[index];
}
// NOLINTEND(bugprone-std-namespace-modification)
#undef WSJUDGE_INLINE
#endif
