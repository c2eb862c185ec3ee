// The part of calls.h that shrinks.
#include <algorithm>
#include <cmath>
#include <set>

#include "judge/judging/examples/calls.h"
#include "judge/judging/examples/tree.h"

namespace wsjudge {
namespace {

// Each step holds a copy of the call, so a large call gets only the boldest.
constexpr std::size_t kMostSteps = 2000;

// One sequence or leaf of a call: the n-th at a depth of an argument.
struct Site {
  std::size_t argument, depth, n;
};

class Steps {
 public:
  Steps(const Traits& traits, const Json& call)
      : traits_(traits), call_(traits.spelled_out(call)) {}

  std::vector<Json> list() && {
    for (std::size_t i = 0; i < call_.size(); ++i) {
      for (std::size_t depth = 0; depth < levels(i).size(); ++depth) shorten_level(i, depth);
    }
    for (std::size_t i = 0; i < call_.size(); ++i) simplify_leaves(i);
    return std::move(steps_);
  }

 private:
  const std::vector<Level>& levels(std::size_t i) const { return traits_.arguments()[i].levels; }

  std::vector<Json*> parts(Json& call, std::size_t i, std::size_t depth) const {
    return parts_at(call[i], traits_.arguments()[i], depth);
  }

  template <typename Edit>
  void add_step(const Edit& edit) {
    if (steps_.size() == kMostSteps) return;
    Json step = call_;
    edit(step);
    if (traits_.mend(step) && step != call_) steps_.push_back(traits_.joined(std::move(step)));
  }

  void add_replacement(Site site, const Json& part) {
    add_step([&](Json& step) { *parts(step, site.argument, site.depth)[site.n] = part; });
  }

  static void erase(Json& sequence, std::size_t first, std::size_t count) {
    if (first + count > sequence.size()) return;
    sequence.erase(sequence.begin() + first, sequence.begin() + first + count);
  }

  // The same items go from every sequence of the group, as a column does from each row.
  void erase_in_group(Json& step, std::size_t group, std::size_t first, std::size_t count) const {
    for (std::size_t i = 0; i < step.size(); ++i) {
      for (std::size_t depth = 0; depth < levels(i).size(); ++depth) {
        const Level& level = levels(i)[depth];
        if (level.length_group != group || level.is_tree) continue;
        for (Json* sequence : parts(step, i, depth)) erase(*sequence, first, count);
      }
    }
  }

  // By halves, then quarters, down to single items.
  void shorten_sequence(Site site, std::size_t length) {
    const std::optional<std::size_t> group = levels(site.argument)[site.depth].length_group;
    for (std::size_t count = length; count > 0; count /= 2) {
      for (std::size_t first = 0; first + count <= length; first += count) {
        add_step([&](Json& step) {
          if (group) return erase_in_group(step, *group, first, count);
          erase(*parts(step, site.argument, site.depth)[site.n], first, count);
        });
      }
    }
  }

  void shorten_level(std::size_t i, std::size_t depth) {
    const Level& level = levels(i)[depth];
    const std::vector<Json*> sequences = parts(call_, i, depth);
    for (std::size_t n = 0; n < sequences.size(); ++n) {
      if (level.is_tree) {
        for (const Json& tree : smaller_trees(*sequences[n])) add_replacement({i, depth, n}, tree);
      } else if (n == 0 || !level.length_group) {
        shorten_sequence({i, depth, n}, sequences[n]->size());
      }
    }
  }

  // An integer moves towards 0. Any other leaf becomes the first of the examples' leaves.
  static std::vector<Json> simpler_leaves(const Json& leaf, const ArgumentTraits& argument) {
    if (argument.leaves.empty()) return {};
    const Json& lowest = argument.leaves.front();
    if (!leaf.is_number_integer() || argument.type.element == Element::kDouble) return {lowest};
    const auto number = leaf.get<std::int64_t>();
    const auto low = lowest.get<std::int64_t>();
    const auto high = argument.leaves.back().get<std::int64_t>();
    const bool exceeds_63_bits = high < low;
    if (exceeds_63_bits) return {lowest};
    std::vector<Json> simpler;
    for (std::int64_t gap = number - std::clamp<std::int64_t>(0, low, high); gap != 0; gap /= 2)
      simpler.emplace_back(number - gap);
    return simpler;
  }

  void simplify_leaves(std::size_t i) {
    const std::size_t depth = levels(i).size();
    const std::vector<Json*> leaves = parts(call_, i, depth);
    for (std::size_t n = 0; n < leaves.size(); ++n) {
      for (const Json& leaf : simpler_leaves(*leaves[n], traits_.arguments()[i]))
        add_replacement({i, depth, n}, leaf);
    }
  }

  const Traits& traits_;
  Json call_;
  std::vector<Json> steps_;
};

}  // namespace

std::vector<Json> smaller_calls(const Traits& traits, const Json& call) {
  return Steps(traits, call).list();
}

}  // namespace wsjudge
