#include "judge/inputs/examples.h"

#include <algorithm>

namespace wsjudge::legal {
namespace {

class Filler {
 public:
  Filler(const std::vector<Assignment>& examples, bool speaks_of_order, Domain& domain)
      : examples_(examples), speaks_of_order_(speaks_of_order), stated_(domain), domain_(domain) {}

  bool fill() && {
    for (std::size_t i = 0; i < domain_.arguments.size(); ++i) {
      Quantity at = {i};
      for (; domain_.is_length(at); ++at.depth) fill_level(at);
      fill_leaves(at);
      if (speaks_of_order_ && domain_.arguments[i].type.depth == 2)
        keep_if_shared([&] { domain_.arguments[i].rises_throughout = true; });
    }
    return has_filled_;
  }

 private:
  // Makes the change if every example is still allowed.
  bool keep_if_shared(const std::function<void()>& change) {
    const Domain before = domain_;
    change();
    const bool is_shared = domain_.allows(examples_);
    if (!is_shared) domain_ = before;
    return is_shared;
  }

  // In ascending order.
  std::vector<Number> seen(Quantity quantity) const {
    std::multiset<Number> values;
    for (const Assignment& call : examples_) {
      for (const Number value : domain_.values_of(quantity, call)) values.insert(value);
    }
    return {values.begin(), values.end()};
  }

  bool is_stated(Quantity quantity, Side side = Side::kAbove) const {
    return std::ranges::any_of(stated_.comparisons, [&](const Comparison& one) {
      return one.bound_of(quantity, side) != nullptr;
    });
  }

  void fill_bounds(Quantity quantity) {
    std::vector<Number> values = seen(quantity);
    // A length that never varies, as that of a pair, is kept. Any other may be as small as 1.
    const bool is_fixed =
        values.size() > 1 && values.front() == values.back() && !is_stated(quantity);
    if (values.empty()) values = {0};
    const Number low =
        domain_.is_length(quantity) && !is_fixed ? std::min<Number>(values[0], 1) : values[0];
    if (!is_stated(quantity, Side::kBelow))
      domain_.comparisons.push_back({constant(low), Relation::kAtMost, variable(quantity)});
    if (is_stated(quantity)) return;
    has_filled_ = true;
    domain_.comparisons.push_back({variable(quantity), Relation::kAtMost, constant(values.back())});
    // It may equal a length in every example, as the side of a square does.
    for (Quantity other; other.argument < domain_.arguments.size(); ++other.argument) {
      if (other == quantity || !domain_.is_single(quantity) || !domain_.is_length(other) ||
          seen(other).empty())
        continue;
      keep_if_shared([&] {
        domain_.comparisons.push_back({variable(quantity), Relation::kEqual, variable(other)});
      });
    }
  }

  void fill_level(Quantity length) {
    const auto keep = [&](bool Level::*trait) {
      return keep_if_shared([&] { domain_.level_of(length).*trait = true; });
    };
    const bool has_lines = is_stated(length);
    const Argument& argument = stated_.arguments[length.argument];
    const bool is_innermost = length.depth + 1 == argument.levels.size();
    const bool is_word = is_innermost && argument.type.element == Element::kString;
    if (seen(length).size() > examples_.size() && !(is_word && has_lines)) keep(&Level::is_uniform);
    fill_bounds(length);
    if (is_word || seen(length).empty() || seen(length).back() < 2) return;

    // Examples are often sorted or distinct by chance, so beside lines they need a word's support.
    const bool is_sorted =
        (!has_lines || (speaks_of_order_ && argument.levels.size() == 1)) && keep(&Level::ascends);
    if (!has_lines || (is_sorted && argument.type.element == Element::kTree))
      keep(&Level::is_distinct);
  }

  void fill_leaves(Quantity leaves) {
    Argument& argument = domain_.arguments[leaves.argument];
    if (!argument.alphabet.empty()) return;
    if (argument.is_text()) {
      argument.alphabet = seen(leaves);
      if (argument.alphabet.empty()) argument.alphabet = {'a'};
      has_filled_ = true;
    } else if (argument.columns == 0 || is_stated(leaves)) {
      fill_bounds(leaves);
    } else {
      for (std::size_t column = 0; column < stated_.arguments[leaves.argument].columns; ++column)
        fill_bounds({leaves.argument, leaves.depth, column});
    }
  }

  const std::vector<Assignment>& examples_;
  bool speaks_of_order_;
  const Domain stated_;  // By the lines alone.
  Domain& domain_;
  bool has_filled_ = false;
};

}  // namespace

bool fill_in(const std::vector<Assignment>& examples, bool speaks_of_order, Domain& domain) {
  return Filler(examples, speaks_of_order, domain).fill();
}

}  // namespace wsjudge::legal
