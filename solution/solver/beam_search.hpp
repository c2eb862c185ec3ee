// Beam search: grow many paths side by side, a letter at a time, and keep only a fixed number of
// the best (the width). beam_heuristic.hpp says which are best: those that leave the most room.
//
// With a width of 1,000, each letter extends 1,000 paths in up to three ways each, and the best
// 1,000 of those go on. A bad early step is thus outlived by its rivals, where backtracking would
// try all that can follow it first. It finds words that fill most of a board, in O(width * letters)
// steps. It drops paths, so it can never say no, and the path that it finds is checked.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numeric>
#include <utility>
#include <vector>

#include "beam_heuristic.hpp"

namespace word_search::detail {

// One pass of the beam along the word.
class Beam {
 public:
  static constexpr int kMaxCells = 1 << 12;  // Each step copies a set of them.

  Beam(const Grid& grid, const BeamHeuristic& heuristic, const Word& word, int width)
      : grid_(grid), heuristic_(heuristic), word_(word), width_(width), seen_(kSlotsAPath * width) {
    for (int crowd = 1; crowd <= width; ++crowd) {
      crowding_.push_back(static_cast<int>(kCrowding * std::log2(crowd)));
    }
  }

  // The longest path that it finds. That begins with the `given` cells.
  Cells grow(const Cells& given) {
    for (int cell = 0; cell < grid_.size; ++cell) {
      if (grid_.letters[cell] != kEmpty) flip_bit(free_.data(), cell);
    }
    for (int cell = 0; cell < grid_.size; ++cell) {
      if (grid_.letters[cell] == word_[0]) offer(free_.data(), {0, 0, 0, cell}, 0);
    }
    int length = 0;
    for (; length < grid_.length; ++length) {
      if (length < size_of(given)) {
        steps_.clear();
        steps_.push_back({0, 0, 0, given[length]});
      }
      if (steps_.empty()) break;
      if (size_of(steps_) > width_) rank_steps();
      take_steps(length);
    }
    Cells path(length);
    int parent = 0;
    for (int i = size_of(path) - 1; i >= 0; --i) {
      path[i] = history_[i][parent] % kMaxCells;
      parent = history_[i][parent] / kMaxCells;
    }
    return path;
  }

 private:
  // The penalty for each doubling of the paths with one head. It was tuned on the workloads, and is
  // about what one step into the open loses.
  static constexpr int kCrowding = 48;
  static constexpr int kSlotsAPath = 4;  // In `seen_`, so that few collide.

  struct Step {
    int rank;    // The lower the better.
    int loss;    // Of the whole path.
    int parent;  // The path that it extends.
    int cell;
  };

  bool fits(const Bits* free, int cell, int i) const {
    return (grid_.letters[cell] == word_[i]) & has_bit(free, cell);
  }

  // Adds a step to position i, unless it is into a dead end.
  void offer(const Bits* free, Step step, int i) {
    if (i + 1 < grid_.length) {
      bool leads_on = false;
      for (const int next : grid_.around(step.cell)) leads_on |= fits(free, next, i + 1);
      if (!leads_on) return;
    }
    step.loss += heuristic_.loss(free, step.cell);
    step.rank = step.loss;
    steps_.push_back(step);
  }

  // Paths that share a head are apt to die together, so a crowd counts against each. This
  // keeps the beam diverse.
  void rank_steps() {
    sort_steps();
    std::vector<int> crowds(grid_.size);
    for (Step& step : steps_) {
      step.rank += crowding_[crowds[step.cell]];
      ++crowds[step.cell];
    }
    sort_steps();
  }

  // A counting sort, as the ranks are close together.
  void sort_steps() {
    int low = INT32_MAX;
    int high = 0;
    for (const Step& step : steps_) {
      low = std::min(low, step.rank);
      high = std::max(high, step.rank);
    }
    std::vector<int> places(high - low + 2);
    for (const Step& step : steps_) ++places[step.rank - low + 1];
    std::partial_sum(places.begin(), places.end(), places.begin());
    std::vector<Step> sorted(steps_.size());
    for (const Step& step : steps_) {
      int& place = places[step.rank - low];
      sorted[place] = step;
      ++place;
    }
    steps_.swap(sorted);
  }

  // Makes a path of each of the best steps to position i, and offers the steps that follow.
  void take_steps(int i) {
    old_steps_.swap(steps_);
    old_free_.swap(free_);
    steps_.clear();
    std::vector<int>& paths = history_[i];
    for (const Step& step : old_steps_) {
      const int path = size_of(paths);
      if (path == width_) break;
      // Paths with the same head and the same free cells have the same future. One is enough.
      Bits* free = &free_[path * words_];
      Bits hash = scrambled(step.cell);
      for (int k = 0; k < words_; ++k) {
        free[k] = old_free_[step.parent * words_ + k];
        hash = scrambled(hash ^ free[k]);
      }
      Bits& seen = seen_[index_in(seen_, hash)];
      if (seen == hash && path > 0) continue;
      seen = hash;
      flip_bit(free, step.cell);
      paths.push_back(step.parent * kMaxCells + step.cell);
      if (i + 1 == grid_.length) return;
      for (const int next : grid_.around(step.cell)) {
        if (fits(free, next, i + 1)) offer(free, {0, step.loss, path, next}, i + 1);
      }
    }
  }

  const Grid& grid_;
  const BeamHeuristic& heuristic_;
  const Word& word_;
  int width_;
  int words_ = grid_.size / kWordBits + 1;
  std::vector<Step> steps_;
  std::vector<Step> old_steps_;
  std::vector<Bits> free_ = std::vector<Bits>(width_ * words_);  // A set for each path.
  std::vector<Bits> old_free_ = std::vector<Bits>(width_ * words_);
  std::vector<Bits> seen_;
  std::vector<int> crowding_;  // The penalty, by the number of better paths with the same head.
  // Each path's parent and head, by position.
  std::vector<std::vector<int>> history_ = std::vector<std::vector<int>>(grid_.length);
};

class BeamSearch {
 public:
  static bool takes(const Grid& grid) { return grid.size <= Beam::kMaxCells && grid.length >= 2; }

  BeamSearch(Grid& grid, const std::vector<LinkPatterns>& links, bool is_maze)
      : grid_(grid), heuristic_(grid, links), is_maze_(is_maze) {}

  // The budget counts paths over all positions, and so sets the width.
  Answer run(Budget budget, bool is_backwards) {
    const int width =
        static_cast<int>(std::min(std::min(budget, kMaxSteps) / grid_.length, kMaxWidth));
    if (width < kMinWidth) return kUnknown;
    Word word = grid_.word;
    if (is_backwards) std::reverse(word.begin(), word.end());
    if (is_maze_) return grid_.take_path(grow_in_maze(word, width));
    return grid_.take_path(Beam(grid_, heuristic_, word, width).grow({}));
  }

 private:
  static constexpr Budget kMinWidth = 16;       // A narrower beam is no better than backtracking.
  static constexpr Budget kMaxWidth = 1 << 16;  // The sets of free cells then take 64 MB at most.
  static constexpr Budget kMaxSteps = 1 << 24;  // So does the history of the paths.

  // A maze's word can begin nearly anywhere on a path, and at either end. So further beams keep the
  // end that the last one reached, and regrow the other. The parts kept were tuned on the
  // workloads.
  Cells grow_in_maze(Word word, int width) const {
    const auto spells = [&](int cell, Byte letter) { return grid_.letters[cell] == letter; };
    Cells path = Beam(grid_, heuristic_, word, width / 2).grow({});
    for (const int kept_percent : {70, 30, 55}) {
      if (size_of(path) == grid_.length) break;
      std::reverse(word.begin(), word.end());
      std::reverse(path.begin(), path.end());
      while (!std::equal(path.begin(), path.end(), word.begin(), spells)) path.erase(path.begin());
      path.resize(path.size() * kept_percent / 100);
      path = Beam(grid_, heuristic_, word, width / 4).grow(path);
    }
    return path;
  }

  Grid& grid_;
  BeamHeuristic heuristic_;
  bool is_maze_;
};

}  // namespace word_search::detail
