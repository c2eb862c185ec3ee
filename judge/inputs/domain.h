// The legal inputs of a problem, as its Constraints and its examples describe them.
//
// An argument is levels of sequences round its leaves. A string is a sequence too, so
// vector<string> has two levels. Every leaf counts as a number: a character as its code, and `true`
// as 1.
#pragma once

#include <cmath>
#include <functional>
#include <map>
#include <optional>
#include <set>

#include "judge/base/json.h"
#include "judge/function/type.h"

namespace wsjudge::legal {

using Number = long double;

// The lengths of the sequences at one depth of an argument. Below its last level, its leaves.
struct Quantity {
  std::size_t argument = 0;
  std::size_t depth = 0;
  std::optional<std::size_t> column;  // If only the leaves at this index of their row are meant.

  auto operator<=>(const Quantity&) const = default;
};
using Known = std::map<Quantity, Number>;

struct Expression {
  std::function<Number(const Known&)> value;  // NaN while a quantity is not known.
  std::set<Quantity> uses;
  std::optional<Quantity> alone;  // If it is nothing but this quantity.
};
Expression constant(Number number);
Expression variable(Quantity quantity);

// Along a chain, two operands have the strictest of the relations between them, which is the
// earliest here.
enum class Relation { kLess, kAtMost, kEqual, kUnequal };

enum class Side { kBelow, kAbove };

// It holds for every length or leaf that it speaks of.
struct Comparison {
  Expression left;
  Relation relation;
  Expression right;

  bool is_broken(const Known& known) const;

  // The expression that limits the quantity from that side, or null.
  const Expression* bound_of(Quantity quantity, Side side) const;
};

// The sequences at one depth of an argument. A tree's items are its values from left to right.
struct Level {
  bool is_tree = false;
  bool is_uniform = false;  // They are all equally long, as the rows of a rectangle are.
  bool ascends = false;
  bool descends = false;
  bool is_distinct = false;
};

struct Argument {
  Argument(std::string its_name, Type its_type);

  std::string name;
  Type type;
  std::vector<Level> levels;      // The outermost first.
  std::vector<Number> alphabet;   // If it is not empty, a leaf is one of these.
  std::size_t columns = 0;        // So many leaves of each row have a name, as in [start, end].
  bool rises_throughout = false;  // Row after row, as a sorted grid or disjoint intervals do.

  bool is_text() const {
    return type.element == Element::kString || type.element == Element::kChar;
  }
};

// The values of some of the arguments, by their indices.
using Assignment = std::map<std::size_t, Json>;

struct Domain {
  std::vector<Argument> arguments;
  std::vector<Comparison> comparisons;
  std::optional<Number> most_calls;  // Of a design class.

  Quantity leaves_of(std::size_t argument) const {
    return {argument, arguments[argument].levels.size()};
  }
  bool is_length(Quantity quantity) const {
    return quantity.depth < leaves_of(quantity.argument).depth;
  }
  Level& level_of(Quantity length) { return arguments[length.argument].levels[length.depth]; }

  // Whether it has one value in a call.
  bool is_single(Quantity quantity) const;

  std::vector<Number> values_of(Quantity quantity, const Assignment& call) const;
  bool allows(const std::vector<Assignment>& calls) const;
};

}  // namespace wsjudge::legal
