// Seeded random numbers that are the same on every platform, which <random>'s distributions are
// not.
#pragma once

#include <cstdint>

namespace word_search::support {

class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  // A number from low to high, both included.
  int between(int low, int high) {
    return low + static_cast<int>(next() % static_cast<std::uint64_t>(high - low + 1));
  }
  int below(int limit) { return between(0, limit - 1); }
  bool percent(int chance) { return below(100) < chance; }

 private:
  // SplitMix64.
  std::uint64_t next() {
    std::uint64_t z = state_ += 0x9e3779b97f4a7c15;
    z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9;
    z = (z ^ (z >> 27)) * 0x94d049bb133111eb;
    return z ^ (z >> 31);
  }

  std::uint64_t state_;
};

}  // namespace word_search::support
