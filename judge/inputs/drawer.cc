#include "judge/inputs/drawer.h"

#include <algorithm>
#include <unordered_set>

#include "judge/function/values.h"
#include "judge/inputs/tree.h"

namespace wsjudge::legal {
namespace {

constexpr int kAttempts = 40;  // For one value.
constexpr int kLargestPalette = 6;
constexpr Number kMostSmallLeaves = 2'000;  // In one argument.
constexpr Number kMostLargeLeaves = 1'000'000;

Json leaf_as_json(Number leaf, Element element) {
  if (element == Element::kBool) return leaf != 0;
  if (element == Element::kChar) return std::string(1, static_cast<char>(leaf));
  if (element == Element::kDouble) return static_cast<double>(leaf);
  return std::llround(leaf);
}

void sort_throughout(Json::array_t& rows) {
  std::set<Json> cells;
  for (const Json& row : rows) cells.insert(row.begin(), row.end());
  for (Json& row : rows) {
    for (Json& cell : row) {
      if (cells.empty()) throw DeadEnd();  // Some were equal.
      cell = cells.extract(cells.begin()).value();
    }
  }
}

}  // namespace

Drawer::Drawer(const Domain& domain, word_search::Random& random, Style style, int longest)
    : domain_(domain),
      random_(random),
      style_(style),
      longest_(longest),
      palette_size_(is_large() || random.one_in(3) ? 0 : random.between(1, kLargestPalette)) {}

// A length, or a number that bounds a length or the items of a sequence, as a graph's `n` does.
bool Drawer::is_size(Quantity quantity) const {
  const auto bounds_a_sequence = [&](const Comparison& one) {
    const std::optional<Quantity> bounded = one.left.alone;
    return bounded && domain_.leaves_of(bounded->argument).depth > 0 &&
           one.right.uses.contains(quantity);
  };
  return domain_.is_length(quantity) ||
         (quantity.depth == 0 && std::ranges::any_of(domain_.comparisons, bounds_a_sequence));
}

Drawer::Range Drawer::range_of(Quantity quantity) const {
  Range range = quantity.column ? range_of({quantity.argument, quantity.depth}) : Range();
  // fmin and fmax pass over NaN.
  for (const Comparison& comparison : domain_.comparisons) {
    const Number gap = comparison.relation == Relation::kLess ? 0.5 : 0;
    if (const Expression* bound = comparison.bound_of(quantity, Side::kAbove))
      range.high = std::fmin(range.high, std::floor(bound->value(known_) - gap));
    if (const Expression* bound = comparison.bound_of(quantity, Side::kBelow))
      range.low = std::fmax(range.low, std::ceil(bound->value(known_) + gap));
  }
  return range;
}

// From 0 up to, but not including, 1.
Number Drawer::fraction() { return random_.below(INT32_MAX) / Number{INT32_MAX}; }

Number Drawer::any_size(Range range, Number room, int attempt) {
  constexpr Number kShrinkage = 0.8;  // For a bound such as m * n <= 10^4.
  const bool goes_far = is_large() && std::isfinite(range.high);
  const Number low = std::max<Number>(range.low, 0);
  const Number high =
      std::floor(std::min({range.high, room, goes_far ? room : std::max<Number>(low, longest_)}));
  if (low > high) throw DeadEnd();
  return low + std::floor(is_large() ? (high - low) * std::pow(kShrinkage, attempt)
                                     : (high - low + 1) * fraction());
}

Number Drawer::any_number(Range range) {
  const Number centre = std::clamp<Number>(0, range.low, range.high);
  const bool is_wide = style_ == Style::kWide && !random_.one_in(4);
  if (is_wide && random_.one_in(2)) return random_.one_in(2) ? range.low : range.high;
  if (!is_wide && !is_large())
    range = {std::max(range.low, centre - 2 * longest_),
             std::min(range.high, centre + 2 * longest_)};
  const Number anywhere = range.low + (range.high - range.low + 1) * fraction();
  if (!is_wide || random_.one_in(3)) return anywhere;
  // Each number of digits is about as likely as any other.
  return centre + std::copysign(std::pow(std::abs(anywhere - centre) + 1, fraction()) - 1,
                                anywhere - centre);
}

Number Drawer::any_leaf(const Argument& argument, Range range, int attempt) {
  const std::vector<Number>& alphabet = argument.alphabet;
  const bool is_endless = alphabet.empty() && std::isinf(range.high - range.low);
  if (range.low > range.high || is_endless) throw DeadEnd();
  if (style_ == Style::kEqual && attempt == 0)
    return alphabet.empty() ? range.high : alphabet.back();
  // A list that rises or falls does so in steps of one, and repeats only where its range is short.
  if (style_ > Style::kEqual && argument.levels.size() == 1 && alphabet.empty())
    return range.low + std::fmod(steps_++, range.high - range.low + 1);

  std::vector<Number> colours = palette_;
  std::erase_if(colours, [&](Number colour) {
    return alphabet.empty() ? colour < range.low || colour > range.high
                            : std::ranges::count(alphabet, colour) == 0;
  });
  const bool uses_palette =
      palette_size_ != 0 && attempt == 0 && (!argument.levels.empty() || random_.one_in(2));
  if (uses_palette && colours.size() >= palette_size_) return random_.pick(colours);
  const Number leaf = alphabet.empty() ? std::floor(any_number(range)) : random_.pick(alphabet);
  if (uses_palette) palette_.push_back(leaf);
  constexpr Number kQuarters = 4;  // They print exactly.
  return argument.type.element == Element::kDouble ? leaf + random_.below(kQuarters) / kQuarters
                                                   : leaf;
}

Number Drawer::choose(Quantity quantity, Number room) {
  const Range range = range_of(quantity);
  for (int attempt = 0; attempt < kAttempts; ++attempt) {
    const Number value = is_size(quantity)
                             ? any_size(range, room, attempt)
                             : any_leaf(domain_.arguments[quantity.argument], range, attempt);
    known_[quantity] = value;
    if (std::ranges::none_of(domain_.comparisons,
                             [&](const Comparison& one) { return one.is_broken(known_); }))
      return value;
  }
  throw DeadEnd();
}

Json::array_t Drawer::items(Quantity at, Number room) {
  const Argument& argument = domain_.arguments[at.argument];
  const bool is_distinct = argument.levels[at.depth].is_distinct;
  const Number length = domain_.is_single(at) ? known_.at(at) : choose(at, room);
  if (length > room) throw DeadEnd();
  Quantity inner = {at.argument, at.depth + 1};
  std::erase_if(known_, [&](const auto& entry) { return entry.first.column.has_value(); });
  Json::array_t drawn;
  std::unordered_set<Json> used;
  // Where distinct items use up their range, the last few take many tries each.
  for (Number tries = 0; drawn.size() < length; ++tries) {
    if (tries > kAttempts * length) throw DeadEnd();
    const bool has_name = !domain_.is_length(inner) && drawn.size() < argument.columns;
    inner.column = has_name ? std::optional(drawn.size()) : std::nullopt;
    Json item = part(inner, room / length);
    if (!is_distinct || used.insert(item).second) {
      drawn.push_back(std::move(item));
    } else if (style_ == Style::kEqual) {
      throw DeadEnd();
    } else {
      palette_size_ = 0;
    }
  }
  return drawn;
}

Json Drawer::part(Quantity at, Number room) {
  const Argument& argument = domain_.arguments[at.argument];
  if (!domain_.is_length(at))
    return leaf_as_json(at.depth == 0 ? known_.at(at) : choose(at, room), argument.type.element);

  const Level& level = argument.levels[at.depth];
  const bool is_innermost = at.depth + 1 == argument.levels.size();
  const bool is_monotonic = style_ > Style::kEqual && (!is_innermost || argument.columns == 0);
  Json::array_t sequence = items(at, room);
  if (level.ascends || level.descends || is_monotonic)
    std::sort(sequence.begin(), sequence.end(), comes_before);
  if (level.descends || (is_monotonic && style_ == Style::kFalling && !level.ascends))
    std::ranges::reverse(sequence);
  if (argument.rises_throughout && at.depth == 0) sort_throughout(sequence);
  // A tree that rises or falls is one long path.
  if (level.is_tree)
    return tree_of(sequence, [&](int count) { return is_monotonic ? 0 : random_.below(count); });
  if (!is_innermost || argument.type.element != Element::kString) return sequence;
  std::string text;
  for (const Json& byte : sequence) text += byte.get<char>();
  return text;
}

Json Drawer::draw(const std::vector<std::size_t>& arguments) {
  const Known kept = known_;
  const Number room = is_large() ? kMostLargeLeaves : kMostSmallLeaves;
  std::vector<Quantity> singles;
  for (const std::size_t i : arguments) {
    for (Quantity at = {i}; at <= domain_.leaves_of(i); ++at.depth) {
      if (domain_.is_single(at)) singles.push_back(at);
      known_.erase(at);
    }
  }
  while (!singles.empty()) {
    // One that has no upper bound yet waits for those that give it one.
    const auto next = std::ranges::min_element(
        singles, {}, [&](Quantity one) { return std::isinf(range_of(one).high); });
    choose(*next, room);
    singles.erase(next);
  }
  Json values = Json::array();
  for (const std::size_t i : arguments) values.push_back(part({i}, room));
  if (!kept.empty()) known_ = kept;
  return values;
}

}  // namespace wsjudge::legal
