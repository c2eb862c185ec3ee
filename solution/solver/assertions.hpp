// Invariants are checked where WORD_SEARCH_CHECKED is defined, as it is in the tests. Each
// assertion takes one line, so that scripts/bundle can leave it out.
#pragma once

#ifdef WORD_SEARCH_CHECKED
#include <cstdio>
#include <cstdlib>

#define WORD_SEARCH_ASSERT(condition)                                        \
  do {                                                                       \
    if (condition) break;                                                    \
    std::fprintf(stderr, "%s:%d: not %s\n", __FILE__, __LINE__, #condition); \
    std::abort();                                                            \
  } while (false)
#else
#define WORD_SEARCH_ASSERT(condition) void()
#endif
