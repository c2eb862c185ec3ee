// Even without the sanitizers, the solution is compiled with one cheap check of UBSan's: the index
// of a built-in array. The compiler's runtime is not linked then, and this handler stands in for
// it.
#ifndef WSJUDGE_SANITIZED

#include <cstdint>
#include <cstdio>

#include "judge/driver/driver.h"

namespace wsjudge {

// The layouts are those that g++ and clang++ share.
struct SourcePlace {
  const char* file;
  std::uint32_t line, column;
};

struct TypeInfo {
  std::uint16_t kind;
  std::uint16_t shape;  // For an integer: log2 of its bits, doubled, plus 1 if it is signed.
  const char* name() const { return reinterpret_cast<const char*>(this + 1); }
};

struct BoundsFault {
  SourcePlace place;
  const TypeInfo* array;
  const TypeInfo* index;
};

// NOLINTBEGIN(bugprone-reserved-identifier)
extern "C" void __ubsan_handle_out_of_bounds_abort(void* data, void* value) {
  const BoundsFault& fault = *static_cast<BoundsFault*>(data);
  const int unused_bits = 64 - (1 << (fault.index->shape >> 1));
  std::int64_t index = reinterpret_cast<std::uintptr_t>(value);
  if ((fault.index->shape & 1) != 0 && unused_bits > 0) {
    index =
        static_cast<std::int64_t>(static_cast<std::uint64_t>(index) << unused_bits) >> unused_bits;
  }
  // It writes what UBSan would.
  std::fprintf(stderr, "%s:%u: runtime error: index %lld out of bounds for type %s\n",
               fault.place.file != nullptr ? fault.place.file : "", fault.place.line,
               static_cast<long long>(index), fault.array->name());
  die(Event::kSanitizer);
}
// NOLINTEND(bugprone-reserved-identifier)

}  // namespace wsjudge

#endif
