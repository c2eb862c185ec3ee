// Backtracking with planted bugs, for measuring what a set of cases catches and what hints say.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "judge/word_search/case.h"
#include "judge/word_search/suite/bugs.h"

namespace wsjudge {

// The choices that a correct solution may make freely, and that decide where a bug shows.
struct Style {
  enum class End { kFirst, kLast, kRarer };

  std::array<int, 4> directions{kEast, kSouth, kWest, kNorth};
  End end = End::kFirst;
  bool scans_backwards = false;
  bool scans_by_column = false;
  bool counts_letters = false;
};

std::vector<Style> all_styles();

// One object stands for one process, so a copy of an unused one is a fresh process.
class Mutant {
 public:
  // Bugs that change a step may come several times, each with its own k.
  explicit Mutant(std::vector<PlantedBug> bugs = {}, const Style& style = {});

  // The case must be within LeetCode's limits.
  bool exist(const Case& c);

  std::string describe() const;

 private:
  class Search;

  struct Step {
    int down = 0;
    int right = 0;
    bool wraps = false;        // Into the same row or column,
    bool changes_row = false;  // or into the next or previous row.
  };

  bool has(Bug bug) const { return (planted_ >> static_cast<int>(bug) & 1) != 0; }
  int k(Bug bug) const { return constants_[static_cast<std::size_t>(bug)]; }
  std::vector<Step> make_steps() const;

  std::vector<PlantedBug> bugs_;
  Style style_;
  std::uint64_t planted_ = 0;  // A bit for each bug.
  std::array<int, static_cast<std::size_t>(Bug::kCount)> constants_{};
  std::vector<Step> steps_;

  // What the calls so far have left behind.
  std::uint64_t marks_ = 0;
  bool found_ = false;
};

}  // namespace wsjudge
