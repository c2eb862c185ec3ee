// Draws legal arguments at random. Each length and leaf is chosen within what the earlier ones
// allow.
#pragma once

#include "judge/inputs/domain.h"
#include "solution/cases/random.h"

namespace wsjudge::legal {

// The first two are for small inputs, whose numbers stay near zero or may be anywhere. The others
// say how the items of an input of the largest size go.
enum class Style { kNarrow, kWide, kRandom, kEqual, kRising, kFalling };

// The values so far have left no legal one for the next.
struct DeadEnd {};

class Drawer {
 public:
  // In a small input, no sequence is longer than `longest`, unless it must be.
  Drawer(const Domain& domain, word_search::Random& random, Style style, int longest);

  // A list of these arguments. Those of the first draw also bound all later ones, as a
  // constructor's do those of a method. Throws DeadEnd.
  Json draw(const std::vector<std::size_t>& arguments);

 private:
  struct Range {
    Number low = -INFINITY;
    Number high = INFINITY;
  };

  bool is_large() const { return style_ >= Style::kRandom; }
  bool is_size(Quantity quantity) const;
  Range range_of(Quantity quantity) const;
  Number fraction();
  Number any_size(Range range, Number room, int attempt);
  Number any_number(Range range);
  Number any_leaf(const Argument& argument, Range range, int attempt);
  Number choose(Quantity quantity, Number room);
  Json::array_t items(Quantity at, Number room);
  Json part(Quantity at, Number room);

  const Domain& domain_;
  word_search::Random& random_;
  Style style_;
  int longest_;
  Known known_;
  int steps_ = 0;

  // Bugs hide where values meet, so most small inputs take their leaves from a few values.
  std::size_t palette_size_;
  std::vector<Number> palette_;
};

}  // namespace wsjudge::legal
