// The beam grows many paths side by side, a letter at a time, and keeps those that leave the free
// cells worth most. It drops the others, so it can only say yes, and its path is checked. It finds
// words that fill most of a board, in O(width * letters) steps.
#pragma once

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

#include "worth.hpp"

namespace word_search::detail {

class Beam {
 public:
  static constexpr int kMaxCells = 1 << 12;     // Each step copies a set of them.
  static constexpr Budget kMaxWidth = 1 << 16;  // Those sets then take 64 MB at most.

  Beam(const Grid& grid, const Word& word, int width)
      : grid_(grid), word_(word), width_(width), seen_(kSlotsAPath * width) {
    for (int crowd = 1; crowd <= width; ++crowd) {
      crowding_.push_back(static_cast<int>(kCrowding * std::log2(crowd)));
    }
  }

  // The longest path that it finds. That begins with the `given` cells.
  Cells grow(const Cells& given) {
    free_.resize(words_);
    for (int cell = 0; cell < grid_.size; ++cell) {
      if (grid_.letters[cell] != kEmpty) flip_bit(free_.data(), cell);
    }
    for (int cell = 0; cell < grid_.size; ++cell) {
      if (grid_.letters[cell] == word_[0]) offer(free_.data(), {0, 0, 0, cell}, 0);
    }
    for (int i = 0; i < grid_.length; ++i) {
      if (i < size_of(given)) steps_ = {{0, 0, 0, given[i]}};
      if (steps_.empty()) break;
      if (size_of(steps_) > width_) rank_steps();
      take_steps(i);
    }
    Cells path(history_.size());
    int parent = 0;
    for (int i = size_of(path) - 1; i >= 0; --i) {
      path[i] = history_[i][parent] % kMaxCells;
      parent = history_[i][parent] / kMaxCells;
    }
    return path;
  }

 private:
  static constexpr int kCrowding = 48;   // The loss for each doubling of the paths with one head.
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
    step.loss += worth_.loss(free, step.cell);
    step.rank = step.loss;
    steps_.push_back(step);
  }

  // Paths that share a head are apt to die together, so a crowd counts against each.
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
    old_steps_ = steps_;
    for (const Step& step : old_steps_) steps_[places[step.rank - low]++] = step;
  }

  // Makes a path of each of the best steps to position i, and offers the steps that follow.
  void take_steps(int i) {
    old_steps_.swap(steps_);
    old_free_.swap(free_);
    steps_.clear();
    free_.resize(width_ * words_);
    std::vector<int>& paths = history_.emplace_back();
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
      if (std::exchange(slot_in(seen_, hash), hash) == hash && path > 0) continue;
      flip_bit(free, step.cell);
      paths.push_back(step.parent * kMaxCells + step.cell);
      if (i + 1 == grid_.length) return;
      for (const int next : grid_.around(step.cell)) {
        if (fits(free, next, i + 1)) offer(free, {0, step.loss, path, next}, i + 1);
      }
    }
  }

  const Grid& grid_;
  const Word& word_;
  int width_;
  int words_ = grid_.size / kWordBits + 1;
  Worth worth_{grid_};
  std::vector<Step> steps_;
  std::vector<Step> old_steps_;
  std::vector<Bits> free_;  // A set for each path.
  std::vector<Bits> old_free_;
  std::vector<Bits> seen_;
  std::vector<int> crowding_;
  std::vector<std::vector<int>> history_;  // Each path's parent and head, by position.
};

// A maze's word can begin nearly anywhere on a path, and at either end. So in a maze, further beams
// keep the end that the last one reached, and regrow the other.
inline Answer beam_search(Grid& grid, int width, bool is_backwards, bool is_maze) {
  constexpr int kMinWidth = 16;  // A narrower beam is no better than the walk.
  if (width < kMinWidth) return kUnknown;
  Word word = grid.word;
  if (is_backwards) std::reverse(word.begin(), word.end());
  Cells path = Beam(grid, word, is_maze ? width / 2 : width).grow({});
  for (const int kept_percent : {70, 30, 55}) {
    if (!is_maze || size_of(path) == grid.length) break;
    std::reverse(word.begin(), word.end());
    std::reverse(path.begin(), path.end());
    const auto spells = [&](int cell, Byte letter) { return grid.letters[cell] == letter; };
    while (!std::equal(path.begin(), path.end(), word.begin(), spells)) path.erase(path.begin());
    path.resize(path.size() * kept_percent / 100);
    path = Beam(grid, word, width / 4).grow(path);
  }
  return grid.take_path(path);
}

}  // namespace word_search::detail
