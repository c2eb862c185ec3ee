// What all the examples of a function share.
//
// Here the arguments of a call are one JSON list, in which each string is spelled out as a list of
// its characters. So an argument is levels of sequences round its leaves: vector<string> has two.
#pragma once

#include <cstddef>
#include <nlohmann/json.hpp>
#include <optional>
#include <vector>

#include "judge/base/json.h"
#include "judge/function/type.h"
#include "judge/judging/examples/relations.h"

namespace wsjudge {

// The sequences at one depth of one argument.
struct Level {
  bool is_tree = false;  // Then its items are its nodes' values, from left to right.
  std::size_t shortest = 0, longest = 0;
  bool ascends = false, descends = false, is_distinct = false;

  // Set if they are equally long within a call, as the rows of a rectangle are. Levels of one
  // group are as long as each other, as the rows and columns of a square are.
  std::optional<std::size_t> length_group;

  std::vector<Json> seen;  // In the examples.
};

struct ArgumentTraits {
  Type type;
  std::vector<Level> levels;  // The outermost first.
  std::vector<Json> leaves;   // Those of the examples, sorted and each once.

  // Set for a number that is the length of this group.
  std::optional<std::size_t> length_group;

  bool has_numbers() const { return !leaves.empty() && leaves[0].is_number(); }
  bool allows_leaf(const Json& leaf) const;
};

class Traits {
 public:
  // There must be an example.
  Traits(const std::vector<Type>& types, const std::vector<Json>& examples);

  const std::vector<ArgumentTraits>& arguments() const { return arguments_; }
  const std::vector<Json>& examples() const { return examples_; }

  // Sorts what is sorted in all examples, sets each number that is a length, and applies the
  // relations. Returns whether the call then has every trait.
  bool mend(Json& call) const;

  // Between a call as it is written, and as it is held here.
  Json spelled_out(const Json& call) const;
  Json joined(Json call) const;

 private:
  void group_lengths();
  bool mend_once(Json& call) const;
  bool has_lengths(Json& call) const;

  std::vector<ArgumentTraits> arguments_;
  std::vector<Json> examples_;
  std::vector<Relation> relations_;
};

// All that stands this deep in an argument. Past its levels, those are its leaves.
std::vector<Json*> parts_at(Json& argument, const ArgumentTraits& traits, std::size_t depth);

std::vector<Json*> items_of(Json& sequence, const Level& level);

}  // namespace wsjudge
