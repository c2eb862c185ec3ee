// Random cases within LeetCode's limits, aimed at the mistakes that solutions make.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "judge/word_search/case.h"
#include "solution/cases/random.h"

namespace wsjudge {

using word_search::Random;

// An endless stream of cases, small ones first. A seed gives the same stream on every platform.
// Cases that are slow for plain backtracking are rare, so the stream is quick to get through.
class StressCases {
 public:
  explicit StressCases(std::uint64_t seed) : random_(seed) {}

  Case next();

 private:
  Case make();

  Random random_;
  std::uint64_t made_ = 0;
  std::uint64_t rare_made_ = 0;
  Case previous_;
};

// The parts that the stream is made from. The suite in testcases/ is made from them too.

inline constexpr std::string_view kLetters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

// A path of `length` cells from a random start, or of fewer where it gets stuck.
Path random_path(Random& random, const Case& c, int length);

// The letters along `path`.
std::string letters_on(const Case& c, const Path& path);

// A true case that shares its board or its word with one of LeetCode's slow tests, all false.
Case slow_test_lookalike(Random& random);

}  // namespace wsjudge
