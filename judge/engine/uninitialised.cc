#include "judge/engine/uninitialised.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdint>

#include "judge/base/text.h"

namespace wsjudge {
namespace {

// Those of g++ and of clang for a local variable, and AddressSanitizer's for the heap.
constexpr std::array<std::uint8_t, 3> kFillBytes = {0xfe, 0xaa, 0xbe};

// How an int, a long long, their unsigned forms and a pointer read when they are full of the byte.
std::array<std::string, 5> filled_values(std::uint8_t byte) {
  constexpr std::uint64_t kOneInEachByte = UINT64_MAX / UINT8_MAX;
  const std::uint64_t wide = byte * kOneInEachByte;
  return {std::to_string(static_cast<std::int32_t>(wide)),
          std::to_string(static_cast<std::uint32_t>(wide)),
          std::to_string(static_cast<std::int64_t>(wide)), std::to_string(wide),
          fmt::format("{:#x}", wide)};
}

bool has_number(std::string_view text, const std::string& number) {
  for (std::size_t at = text.find(number); at != std::string_view::npos;
       at = text.find(number, at + 1)) {
    const std::size_t end = at + number.size();
    const bool starts_here = at == 0 || !is_digit(text[at - 1]);
    if (starts_here && (end == text.size() || !is_digit(text[end]))) return true;
  }
  return false;
}

}  // namespace

std::string uninitialised_value_note(std::string_view text) {
  for (const std::uint8_t byte : kFillBytes) {
    for (const std::string& value : filled_values(byte)) {
      if (has_number(text, value))
        return '\n' + value +
               " is what an uninitialised variable holds here: one was read before it was set.";
    }
  }
  return "";
}

bool loads_uninitialised_bool(std::string_view message) {
  return contains(message, "bool'") && std::ranges::any_of(kFillBytes, [&](std::uint8_t byte) {
           return contains(message, fmt::format("load of value {},", byte));
         });
}

}  // namespace wsjudge
