#include "solution/support/heap.h"

#include <algorithm>
#include <cstdlib>
#include <new>

namespace {

constexpr std::size_t kHeader = alignof(std::max_align_t);  // Holds the size of the block.
thread_local std::ptrdiff_t held = 0;  // Negative in a thread that frees what another allocated.
thread_local std::ptrdiff_t peak = 0;

}  // namespace

// Not inlined, or the compiler takes the header for an access out of bounds.
[[gnu::noinline]] void* operator new(std::size_t size, const std::nothrow_t&) noexcept {
  void* block = std::malloc(kHeader + size);
  if (block == nullptr) return nullptr;
  *static_cast<std::size_t*>(block) = size;
  held += static_cast<std::ptrdiff_t>(size);
  peak = std::max(peak, held);
  return static_cast<char*>(block) + kHeader;
}

void* operator new(std::size_t size) {
  if (void* data = operator new(size, std::nothrow)) return data;
  throw std::bad_alloc();
}

[[gnu::noinline]] void operator delete(void* data) noexcept {
  if (data == nullptr) return;
  void* block = static_cast<char*>(data) - kHeader;
  held -= static_cast<std::ptrdiff_t>(*static_cast<std::size_t*>(block));
  std::free(block);
}

void operator delete(void* data, std::size_t) noexcept { operator delete(data); }

std::size_t word_search::support::peak_heap_of(const std::function<void()>& work) {
  const std::ptrdiff_t before = held;
  peak = held;
  work();
  return peak - before;
}
