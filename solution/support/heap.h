// Counts the heap. A program that uses this header gets its own operator new and delete.
#pragma once

#include <cstddef>
#include <functional>

namespace word_search::support {

// The most bytes that `work` held at one time, on this thread.
std::size_t peak_heap_of(const std::function<void()>& work);

}  // namespace word_search::support
