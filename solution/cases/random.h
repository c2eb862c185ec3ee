// Random numbers that are the same on every platform, which the standard distributions are not.
#pragma once

#include <cstdint>
#include <iterator>
#include <utility>

namespace word_search {

// SplitMix64. Draw at most once in an expression: compilers evaluate operands in different orders.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  // From 0 to bound - 1.
  int below(int bound) {
    std::uint64_t bits = state_ += 0x9e3779b97f4a7c15;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return static_cast<int>(((bits >> 32) * static_cast<std::uint64_t>(bound)) >> 32);
  }

  // From low to high, both included.
  int between(int low, int high) { return low + below(high - low + 1); }

  bool one_in(int n) { return below(n) == 0; }
  bool percent(int chance) { return below(100) < chance; }

  template <typename Items>
  auto& pick(Items& items) {
    return items[below(static_cast<int>(std::size(items)))];
  }

  template <typename Items>
  void shuffle(Items& items) {
    for (int i = static_cast<int>(std::size(items)) - 1; i > 0; --i) {
      std::swap(items[i], items[below(i + 1)]);
    }
  }

 private:
  std::uint64_t state_;
};

}  // namespace word_search
