// The judge's two changes to the standard library. They come before anything else uses it.
#pragma once

#include <cstdio>

#include "judge/driver/assertions.h"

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
