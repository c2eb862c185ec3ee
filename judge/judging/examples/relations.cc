#include "judge/judging/examples/relations.h"

#include <algorithm>
#include <cstdint>
#include <nlohmann/json.hpp>

namespace wsjudge {
namespace {

// Two numbers are in some order in any one example, and a 2x2 matrix is often symmetric by chance.
constexpr std::size_t kFewestExamplesOfAnOrder = 2;
constexpr std::size_t kSmallestSymmetricMatrix = 3;

void add_numbers(Json& value, std::vector<Json*>& numbers) {
  if (value.is_number()) numbers.push_back(&value);
  if (!value.is_array()) return;
  for (Json& item : value) add_numbers(item, numbers);
}

std::vector<Json*> numbers_in(Json& value) {
  std::vector<Json*> numbers;
  add_numbers(value, numbers);
  return numbers;
}

void sort_in_place(const std::vector<Json*>& places) {
  std::vector<Json> values;
  values.reserve(places.size());
  for (const Json* place : places) values.push_back(*place);
  std::sort(values.begin(), values.end());
  for (std::size_t i = 0; i < places.size(); ++i) *places[i] = values[i];
}

bool is_rectangle(const Json& rows) {
  const auto is_as_long = [&](const Json& row) { return row.size() == rows[0].size(); };
  return std::all_of(rows.begin(), rows.end(), is_as_long);
}

// The numbers of one argument are at most `slack` above another, which is a number or has a length.
Relation at_most(std::size_t bounded, std::size_t bound, int slack) {
  return [=](Json& call) {
    const Json& measure = call[bound];
    const auto size = static_cast<std::int64_t>(measure.size());
    const long double most = (measure.is_array() ? size : measure.get<long double>()) + slack;
    for (Json* number : numbers_in(call[bounded])) {
      if (number->get<long double>() > most) *number = static_cast<std::int64_t>(most);
    }
  };
}

Relation ascends_throughout(std::size_t matrix) {
  return [=](Json& call) { sort_in_place(numbers_in(call[matrix])); };
}

Relation ascends_both_ways(std::size_t matrix) {
  return [=](Json& call) {
    Json& rows = call[matrix];
    for (Json& row : rows) sort_in_place(numbers_in(row));
    for (std::size_t column = 0; !rows.empty() && column < rows[0].size(); ++column) {
      std::vector<Json*> places;
      for (Json& row : rows) {
        if (column < row.size()) places.push_back(&row[column]);
      }
      sort_in_place(places);
    }
  };
}

Relation is_symmetric(std::size_t matrix) {
  return [=](Json& call) {
    Json& rows = call[matrix];
    if (rows.empty() || !is_rectangle(rows) || rows.size() != rows[0].size()) return;
    for (std::size_t row = 0; row < rows.size(); ++row) {
      for (std::size_t column = 0; column < row; ++column) rows[row][column] = rows[column][row];
    }
  };
}

class RelationFinder {
 public:
  RelationFinder(const std::vector<Type>& types, const std::vector<Json>& examples)
      : types_(types), examples_(examples) {}

  std::vector<Relation> find() && {
    for (std::size_t i = 0; i < types_.size(); ++i) {
      if (!types_[i].holds_integers()) continue;
      for (std::size_t bound = 0; bound < types_.size(); ++bound) try_bound(i, bound);
      if (types_[i].depth == 2) try_matrix(i);
    }
    return std::move(relations_);
  }

 private:
  bool is_shared(const Relation& relation) const {
    return std::ranges::all_of(examples_, [&](const Json& example) {
      Json changed = example;
      relation(changed);
      return changed == example;
    });
  }

  bool add_if_shared(const Relation& relation) {
    const bool shared = is_shared(relation);
    if (shared) relations_.push_back(relation);
    return shared;
  }

  void try_bound(std::size_t i, std::size_t bound) {
    const bool bound_is_number = types_[bound].depth == 0 && types_[bound].holds_integers();
    const bool bound_is_length = types_[bound].is_sequence() || types_[bound].is(Element::kString);
    if (!bound_is_number && !bound_is_length) return;
    if (types_[i].depth > 0) {
      // Items are indices, from 0 or from 1, only if some example reaches the bound.
      const bool reaches_it = !is_shared(at_most(i, bound, -2));
      if (reaches_it && !add_if_shared(at_most(i, bound, -1))) add_if_shared(at_most(i, bound, 0));
    } else if (bound_is_length) {
      add_if_shared(at_most(i, bound, 0));
    } else if (i != bound && examples_.size() >= kFewestExamplesOfAnOrder) {
      add_if_shared(at_most(i, bound, -1));
    }
  }

  void try_matrix(std::size_t i) {
    const auto are_all = [&](const auto& holds) {
      return std::ranges::all_of(examples_, [&](const Json& call) { return holds(call[i]); });
    };
    if (add_if_shared(ascends_throughout(i)) || !are_all(is_rectangle)) return;
    add_if_shared(ascends_both_ways(i));
    const auto is_square = [](const Json& rows) {
      return rows.empty() || rows.size() == rows[0].size();
    };
    const auto is_small = [](const Json& rows) { return rows.size() < kSmallestSymmetricMatrix; };
    if (are_all(is_square) && !are_all(is_small)) add_if_shared(is_symmetric(i));
  }

  const std::vector<Type>& types_;
  const std::vector<Json>& examples_;
  std::vector<Relation> relations_;
};

}  // namespace

std::vector<Relation> shared_relations(const std::vector<Type>& types,
                                       const std::vector<Json>& examples) {
  return RelationFinder(types, examples).find();
}

}  // namespace wsjudge
