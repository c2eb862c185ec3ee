// The part of calls.h that draws.
#include <algorithm>
#include <cmath>
#include <map>

#include "judge/judging/examples/calls.h"
#include "judge/judging/examples/tree.h"

namespace wsjudge {
namespace {

using word_search::Random;

constexpr int kTriesForADistinctItem = 20;
constexpr int kLargestPalette = 5;
constexpr int kMostEdits = 3;

// From 0 up to, but not including, 1.
long double fraction(Random& random) {
  constexpr int kSteps = 1 << 30;
  return static_cast<long double>(random.below(kSteps)) / kSteps;
}

Json number_in_range(const ArgumentTraits& argument, Random& random) {
  const auto lowest = argument.leaves.front().get<long double>();
  const auto highest = argument.leaves.back().get<long double>();
  long double number = lowest + (highest - lowest + 1) * fraction(random);
  // In a wide range, chance would never give a small number.
  if (random.one_in(3)) {
    const long double centre = std::clamp<long double>(0, lowest, highest);
    const long double distance = std::pow(std::abs(number - centre) + 1, fraction(random)) - 1;
    number = centre + std::copysign(distance, number - centre);
  }
  if (argument.type.element == Element::kDouble) {
    constexpr int kQuarters = 4;
    return static_cast<double>(
        std::clamp(std::floor(number * kQuarters) / kQuarters, lowest, highest));
  }
  number = std::clamp(std::floor(number), lowest, highest);
  if (number < 0) return static_cast<std::int64_t>(number);
  return static_cast<std::uint64_t>(number);
}

// Bugs hide where values meet, so most calls take all their leaves from a small palette that the
// arguments share.
class CallDrawer {
 public:
  CallDrawer(const Traits& traits, std::size_t longest, Random& random)
      : traits_(traits),
        longest_(longest),
        random_(random),
        palette_size_(random.one_in(3) ? 0 : random.between(1, kLargestPalette)),
        borrows_(random.one_in(4)) {}

  Json fresh_call() {
    Json call = Json::array();
    for (const ArgumentTraits& argument : traits_.arguments()) {
      choose_colours(argument);
      call.push_back(part(argument, 0));
    }
    return call;
  }

  // An example with a few parts drawn anew keeps some of what no trait describes.
  Json edited_example() {
    Json call = random_.pick(traits_.examples());
    for (int edits = call.empty() ? 0 : random_.between(1, kMostEdits); edits > 0; --edits) {
      const int i = random_.below(static_cast<int>(call.size()));
      const ArgumentTraits& argument = traits_.arguments()[i];
      const int depths = static_cast<int>(argument.levels.size());
      const int depth = random_.one_in(4) ? random_.between(0, depths) : depths;
      const std::vector<Json*> parts = parts_at(call[i], argument, depth);
      if (parts.empty()) continue;
      colours_.clear();
      Json& edited = *random_.pick(parts);
      if (random_.one_in(4)) {
        std::swap(edited, *random_.pick(parts));
      } else {
        edited = part(argument, depth);
      }
    }
    return call;
  }

 private:
  Json any_leaf(const ArgumentTraits& argument) {
    if (argument.leaves.empty()) return 0;  // Then every sequence is empty, and none is used.
    const bool is_new_number = argument.has_numbers() && !random_.one_in(3);
    return is_new_number ? number_in_range(argument, random_) : random_.pick(argument.leaves);
  }

  void choose_colours(const ArgumentTraits& argument) {
    colours_.clear();
    const bool goes_alone = palette_size_ == 0 || (argument.levels.empty() && random_.one_in(2));
    if (goes_alone) return;
    for (const Json& colour : palette_) {
      if (argument.allows_leaf(colour)) colours_.push_back(colour);
    }
    while (colours_.size() < palette_size_) {
      colours_.push_back(any_leaf(argument));
      palette_.push_back(colours_.back());
    }
  }

  std::size_t length_for(const Level& level) {
    if (level.length_group && lengths_.contains(*level.length_group))
      return lengths_[*level.length_group];
    const std::size_t longest = std::clamp(longest_, level.shortest, level.longest);
    const std::size_t length =
        random_.between(static_cast<int>(level.shortest), static_cast<int>(longest));
    if (level.length_group) lengths_[*level.length_group] = length;
    return length;
  }

  Json part(const ArgumentTraits& argument, std::size_t depth) {
    if (depth == argument.levels.size())
      return colours_.empty() ? any_leaf(argument) : random_.pick(colours_);
    const Level& level = argument.levels[depth];
    // A word of a list may be a token, of which only the examples' own are valid.
    if (borrows_ && depth > 0 && !level.seen.empty()) return random_.pick(level.seen);

    const std::size_t length = length_for(level);
    Json sequence = level.is_tree ? random_tree(length, random_) : Json(length, nullptr);
    std::vector<Json> used;
    for (Json* item : items_of(sequence, level)) {
      *item = part(argument, depth + 1);
      if (!level.is_distinct) continue;
      const auto is_used = [&] { return std::find(used.begin(), used.end(), *item) != used.end(); };
      for (int tries = 0; tries < kTriesForADistinctItem && is_used(); ++tries) {
        const bool is_leaf = depth + 1 == argument.levels.size();
        *item = is_leaf ? any_leaf(argument) : part(argument, depth + 1);
      }
      used.push_back(*item);
    }
    return sequence;
  }

  const Traits& traits_;
  std::size_t longest_;
  Random& random_;
  std::size_t palette_size_;  // 0 for no palette.
  bool borrows_;
  std::vector<Json> palette_;
  std::vector<Json> colours_;                   // Those of the palette that this argument allows.
  std::map<std::size_t, std::size_t> lengths_;  // Of each group.
};

}  // namespace

std::optional<Json> random_call(const Traits& traits, std::size_t longest, Random& random) {
  CallDrawer drawer(traits, longest, random);
  Json call = random.one_in(4) ? drawer.edited_example() : drawer.fresh_call();
  if (!traits.mend(call)) return std::nullopt;
  return traits.joined(std::move(call));
}

}  // namespace wsjudge
