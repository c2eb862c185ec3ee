#include "judge/inputs/domain.h"

#include <algorithm>

#include "judge/function/values.h"
#include "judge/inputs/tree.h"

namespace wsjudge::legal {
namespace {

Json::array_t items_of(const Json& sequence, const Level& level) {
  if (level.is_tree) return values_in_order(sequence);
  if (sequence.is_array()) return sequence;
  const auto text = sequence.get<std::string>();
  Json::array_t bytes(text.begin(), text.end());
  return bytes;
}

// Each sequence at this depth as a list, or each leaf.
Json::array_t parts_at(const Argument& argument, const Json& value, std::size_t depth) {
  Json::array_t parts = {value};
  if (depth > 0) {
    parts.clear();
    for (const Json& sequence : parts_at(argument, value, depth - 1))
      parts.insert(parts.end(), sequence.begin(), sequence.end());
  }
  for (Json& part : parts) {
    if (depth < argument.levels.size()) part = items_of(part, argument.levels[depth]);
    if (part.is_string()) part = part.get<std::string>()[0];
    if (part.is_boolean()) part = part ? 1 : 0;
  }
  return parts;
}

bool has_traits(const Json::array_t& sequences, const Level& level) {
  return std::ranges::all_of(sequences, [&](const Json& items) {
    if (level.is_uniform && items.size() != sequences[0].size()) return false;
    if (level.ascends && !std::is_sorted(items.begin(), items.end(), comes_before)) return false;
    if (level.descends && !std::is_sorted(items.rbegin(), items.rend(), comes_before)) return false;
    return !level.is_distinct ||
           std::set(items.begin(), items.end(), comes_before).size() == items.size();
  });
}

bool allows_call(const Domain& domain, const Assignment& call) {
  for (const Comparison& comparison : domain.comparisons) {
    std::vector<Known> rows(1);  // A quantity with one value has it in each.
    for (const Expression* side : {&comparison.left, &comparison.right}) {
      for (const Quantity quantity : side->uses) {
        const std::vector<Number> values = domain.values_of(quantity, call);
        rows.resize(std::max(rows.size(), values.size()), Known(rows[0]));
        for (std::size_t i = 0; i < rows.size() && !values.empty(); ++i)
          rows[i][quantity] = values[i % values.size()];
      }
    }
    if (std::ranges::any_of(rows, [&](const Known& row) { return comparison.is_broken(row); }))
      return false;
  }
  for (const auto& [i, value] : call) {
    const Argument& argument = domain.arguments[i];
    for (std::size_t depth = 0; depth < argument.levels.size(); ++depth) {
      if (!has_traits(parts_at(argument, value, depth), argument.levels[depth])) return false;
    }
    const std::vector<Number> leaves = domain.values_of(domain.leaves_of(i), call);
    if (argument.rises_throughout &&
        std::ranges::adjacent_find(leaves, std::greater_equal()) != leaves.end())
      return false;
    for (const Number leaf : leaves) {
      if (!argument.alphabet.empty() && std::ranges::count(argument.alphabet, leaf) == 0)
        return false;
    }
  }
  return true;
}

}  // namespace

Expression constant(Number number) {
  return {[number](const Known&) { return number; }};
}

Expression variable(Quantity quantity) {
  const auto value = [quantity](const Known& known) {
    return known.contains(quantity) ? known.at(quantity) : NAN;
  };
  return {value, {quantity}, quantity};
}

// Each of these is false for NaN.
bool Comparison::is_broken(const Known& known) const {
  const Number a = left.value(known);
  const Number b = right.value(known);
  if (relation == Relation::kLess) return a >= b;
  if (relation == Relation::kAtMost) return a > b;
  return relation == Relation::kEqual ? std::islessgreater(a, b) : a == b;
}

const Expression* Comparison::bound_of(Quantity quantity, Side side) const {
  if (relation == Relation::kUnequal) return nullptr;
  const bool is_equal = relation == Relation::kEqual;
  if (left.alone == quantity && (is_equal || side == Side::kAbove)) return &right;
  return right.alone == quantity && (is_equal || side == Side::kBelow) ? &left : nullptr;
}

Argument::Argument(std::string its_name, Type its_type)
    : name(std::move(its_name)), type(its_type), levels(its_type.depth) {
  const bool is_tree = type.element == Element::kTree;
  if (is_tree || type.element == Element::kList || type.element == Element::kString)
    levels.push_back({is_tree});
  if (type.element == Element::kBool) alphabet = {0, 1};
}

bool Domain::is_single(Quantity quantity) const {
  return quantity.depth == 0 ||
         (is_length(quantity) && arguments[quantity.argument].levels[quantity.depth].is_uniform);
}

std::vector<Number> Domain::values_of(Quantity quantity, const Assignment& call) const {
  std::vector<Number> values;
  if (!call.contains(quantity.argument)) return values;
  const std::size_t depth = quantity.depth - (quantity.column ? 1 : 0);
  for (const Json& part :
       parts_at(arguments[quantity.argument], call.at(quantity.argument), depth)) {
    if (!quantity.column) {
      values.push_back(part.is_array() ? part.size() : part.get<Number>());
    } else if (quantity.column < part.size()) {
      values.push_back(part[*quantity.column]);
    }
  }
  return values;
}

bool Domain::allows(const std::vector<Assignment>& calls) const {
  return std::ranges::all_of(calls,
                             [&](const Assignment& call) { return allows_call(*this, call); });
}

}  // namespace wsjudge::legal
