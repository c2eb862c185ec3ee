// The judge's two changes to the standard library. They come before anything else uses it.
#pragma once

#include <cstdio>
#include <vector>

// Before release 15, libstdc++'s assertions leave out the index of a vector<bool>.
#if defined(_GLIBCXX_RELEASE) && _GLIBCXX_RELEASE < 15 && !defined(_GLIBCXX_DEBUG)
#ifdef __cpp_lib_constexpr_vector
#define WSJUDGE_INLINE constexpr
#else
#define WSJUDGE_INLINE inline
#endif
template <>
WSJUDGE_INLINE std::vector<bool>::reference std::vector<bool>::operator[](size_type index) {
  __glibcxx_assert(index < size());
  return begin()[index];
}
template <>
WSJUDGE_INLINE bool std::vector<bool>::operator[](size_type index) const {
  __glibcxx_assert(index < size());
  return begin()[index];
}
#undef WSJUDGE_INLINE
#endif

// The solution's printf and fprintf are those of prints.cc.
#ifndef WSJUDGE_DEBUG
#define WSJUDGE_TEXT(WORDS) #WORDS
#define WSJUDGE_SYMBOL(PREFIX, NAME) __asm__(WSJUDGE_TEXT(PREFIX) NAME)
// NOLINTBEGIN(readability-redundant-declaration)
extern "C" int printf(const char*, ...) WSJUDGE_SYMBOL(__USER_LABEL_PREFIX__, "wsjudge_printf");
extern "C" int fprintf(std::FILE*, const char*, ...)
    WSJUDGE_SYMBOL(__USER_LABEL_PREFIX__, "wsjudge_fprintf");
// NOLINTEND(readability-redundant-declaration)
#undef WSJUDGE_SYMBOL
#undef WSJUDGE_TEXT
#endif
