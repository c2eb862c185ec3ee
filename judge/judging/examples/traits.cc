#include "judge/judging/examples/traits.h"

#include <algorithm>
#include <map>
#include <set>

#include "judge/base/decode.h"
#include "judge/function/values.h"
#include "judge/judging/examples/tree.h"

namespace wsjudge {
namespace {

// A short word often has no letter twice by chance.
constexpr std::size_t kShortestDistinctText = 10;

void sort_and_deduplicate(std::vector<Json>& values) {
  std::sort(values.begin(), values.end(), comes_before);
  values.erase(std::unique(values.begin(), values.end()), values.end());
}

std::vector<Json> copies_of(const std::vector<Json*>& parts) {
  std::vector<Json> values;
  values.reserve(parts.size());
  for (const Json* part : parts) values.push_back(*part);
  return values;
}

bool are_distinct(std::vector<Json> items) {
  const std::size_t count = items.size();
  sort_and_deduplicate(items);
  return items.size() == count;
}

Json characters_of(std::string_view text) {
  Json characters = Json::array();
  while (!text.empty()) {
    const std::size_t bytes = std::max<std::size_t>(first_code_point(text).bytes, 1);
    characters.push_back(text.substr(0, bytes));
    text.remove_prefix(bytes);
  }
  return characters;
}

std::vector<Level> levels_of(Type type) {
  std::vector<Level> levels(type.depth);
  const bool is_tree = type.element == Element::kTree;
  if (is_tree || type.element == Element::kList || type.element == Element::kString)
    levels.push_back({.is_tree = is_tree});
  return levels;
}

void learn_level(Level& level, bool is_text) {
  sort_and_deduplicate(level.seen);
  level.shortest = level.seen.empty() ? 0 : -1;
  level.ascends = level.descends = level.is_distinct = true;
  for (Json& sequence : level.seen) {
    const std::vector<Json> items = copies_of(items_of(sequence, level));
    level.shortest = std::min(level.shortest, items.size());
    level.longest = std::max(level.longest, items.size());
    level.ascends = level.ascends && std::is_sorted(items.begin(), items.end(), comes_before);
    level.descends = level.descends && std::is_sorted(items.rbegin(), items.rend(), comes_before);
    level.is_distinct = level.is_distinct && are_distinct(items);
  }
  const bool shows_no_order = level.ascends && level.descends;
  if (is_text || shows_no_order) level.ascends = level.descends = false;
  if (is_text && level.longest < kShortestDistinctText) level.is_distinct = false;

  // A length that never varies, as that of a pair, is kept. Any other may be as small as 1.
  const bool is_fixed = level.seen.size() > 1 && level.shortest == level.longest;
  if (!is_fixed) level.shortest = std::min<std::size_t>(level.shortest, 1);
}

// The length that all its sequences at this depth have. Nothing if they differ, or there are none.
std::optional<std::size_t> common_length(Json& argument, const ArgumentTraits& traits,
                                         std::size_t depth) {
  std::set<std::size_t> lengths;
  for (Json* sequence : parts_at(argument, traits, depth))
    lengths.insert(items_of(*sequence, traits.levels[depth]).size());
  return lengths.size() == 1 ? std::optional(*lengths.begin()) : std::nullopt;
}

bool mend_order(Json& sequence, const Level& level) {
  const std::vector<Json*> places = items_of(sequence, level);
  if (places.size() < level.shortest || places.size() > level.longest) return false;
  if (!level.ascends && !level.descends && !level.is_distinct) return true;
  std::vector<Json> items = copies_of(places);
  if (level.ascends) std::sort(items.begin(), items.end(), comes_before);
  if (level.descends) std::sort(items.rbegin(), items.rend(), comes_before);
  for (std::size_t i = 0; i < items.size(); ++i) *places[i] = items[i];
  return !level.is_distinct || are_distinct(std::move(items));
}

}  // namespace

std::vector<Json*> items_of(Json& sequence, const Level& level) {
  std::vector<Json*> items;
  items.reserve(sequence.size());
  if (level.is_tree) {
    for (const std::size_t place : places_in_order(sequence)) items.push_back(&sequence[place]);
  } else {
    for (Json& item : sequence) items.push_back(&item);
  }
  return items;
}

std::vector<Json*> parts_at(Json& argument, const ArgumentTraits& traits, std::size_t depth) {
  if (depth == 0) return {&argument};
  std::vector<Json*> parts;
  for (Json* sequence : parts_at(argument, traits, depth - 1)) {
    for (Json* item : items_of(*sequence, traits.levels[depth - 1])) parts.push_back(item);
  }
  return parts;
}

bool ArgumentTraits::allows_leaf(const Json& leaf) const {
  if (length_group) return true;
  if (!has_numbers()) return std::binary_search(leaves.begin(), leaves.end(), leaf, comes_before);
  const bool has_the_type =
      type.element == Element::kDouble ? leaf.is_number() : leaf.is_number_integer();
  return has_the_type && !comes_before(leaf, leaves.front()) && !comes_before(leaves.back(), leaf);
}

Traits::Traits(const std::vector<Type>& types, const std::vector<Json>& examples) {
  for (const Type type : types) arguments_.push_back({type, levels_of(type)});
  for (const Json& example : examples) examples_.push_back(spelled_out(example));

  for (std::size_t i = 0; i < arguments_.size(); ++i) {
    ArgumentTraits& argument = arguments_[i];
    const std::size_t depths = argument.levels.size();
    for (std::size_t depth = 0; depth <= depths; ++depth) {
      std::vector<Json>& seen = depth < depths ? argument.levels[depth].seen : argument.leaves;
      for (Json& example : examples_) {
        for (const Json* part : parts_at(example[i], argument, depth)) seen.push_back(*part);
      }
      const bool is_text = argument.type.element == Element::kString && depth + 1 == depths;
      if (depth < depths) learn_level(argument.levels[depth], is_text);
    }
    if (argument.type.element == Element::kBool) argument.leaves = {false, true};
    sort_and_deduplicate(argument.leaves);
  }
  group_lengths();
  relations_ = shared_relations(types, examples_);
}

// Two lengths, or a number and a length, belong together if they are equal in every example.
void Traits::group_lengths() {
  std::map<std::vector<std::size_t>, std::size_t> groups;  // By the length in each example.
  for (std::size_t i = 0; i < arguments_.size(); ++i) {
    ArgumentTraits& argument = arguments_[i];
    for (std::size_t depth = 0; depth < argument.levels.size(); ++depth) {
      std::vector<std::size_t> lengths;
      for (Json& example : examples_) {
        const bool has_none = parts_at(example[i], argument, depth).empty();
        const std::optional<std::size_t> length = common_length(example[i], argument, depth);
        if (has_none || length) lengths.push_back(length.value_or(0));
      }
      if (lengths.size() == examples_.size())
        argument.levels[depth].length_group =
            groups.try_emplace(lengths, groups.size()).first->second;
    }
  }
  for (std::size_t i = 0; i < arguments_.size(); ++i) {
    if (arguments_[i].type.depth > 0 || !arguments_[i].type.holds_integers()) continue;
    std::vector<std::size_t> numbers;
    numbers.reserve(examples_.size());
    for (const Json& example : examples_) numbers.push_back(example[i].get<std::size_t>());
    if (groups.contains(numbers)) arguments_[i].length_group = groups.at(numbers);
  }
}

bool Traits::has_lengths(Json& call) const {
  std::map<std::size_t, std::size_t> lengths;  // Of each group.
  for (std::size_t i = 0; i < arguments_.size(); ++i) {
    const ArgumentTraits& argument = arguments_[i];
    for (std::size_t depth = 0; depth < argument.levels.size(); ++depth) {
      const std::optional<std::size_t> group = argument.levels[depth].length_group;
      if (!group || parts_at(call[i], argument, depth).empty()) continue;
      const std::optional<std::size_t> length = common_length(call[i], argument, depth);
      if (!length || lengths.try_emplace(*group, *length).first->second != *length) return false;
    }
  }
  for (std::size_t i = 0; i < arguments_.size(); ++i) {
    if (arguments_[i].length_group) call[i] = lengths[*arguments_[i].length_group];
  }
  return true;
}

// One mending may undo another, so each must then leave the call as it is.
bool Traits::mend(Json& call) const {
  if (!mend_once(call)) return false;
  if (relations_.empty()) return true;
  Json again = call;
  for (const Relation& relation : relations_) {
    relation(again);
    if (again != call) return false;
  }
  return has_lengths(again) && again == call;
}

bool Traits::mend_once(Json& call) const {
  if (!has_lengths(call)) return false;
  for (const Relation& relation : relations_) relation(call);
  for (std::size_t i = 0; i < arguments_.size(); ++i) {
    const ArgumentTraits& argument = arguments_[i];
    for (const Json* leaf : parts_at(call[i], argument, argument.levels.size())) {
      if (!argument.allows_leaf(*leaf)) return false;
    }
    // From the inside, as the order of the rows depends on the order within them.
    for (std::size_t depth = argument.levels.size(); depth > 0; --depth) {
      for (Json* sequence : parts_at(call[i], argument, depth - 1)) {
        if (!mend_order(*sequence, argument.levels[depth - 1])) return false;
      }
    }
  }
  return true;
}

Json Traits::spelled_out(const Json& call) const {
  Json spelled = call;
  for (std::size_t i = 0; i < arguments_.size(); ++i) {
    const ArgumentTraits& argument = arguments_[i];
    if (argument.type.element != Element::kString) continue;
    for (Json* text : parts_at(spelled[i], argument, argument.type.depth))
      *text = characters_of(text->get_ref<const std::string&>());
  }
  return spelled;
}

Json Traits::joined(Json call) const {
  for (std::size_t i = 0; i < arguments_.size(); ++i) {
    const ArgumentTraits& argument = arguments_[i];
    if (argument.type.element != Element::kString) continue;
    for (Json* characters : parts_at(call[i], argument, argument.type.depth)) {
      std::string text;
      for (const Json& character : *characters) text += character.get_ref<const std::string&>();
      *characters = std::move(text);
    }
  }
  return call;
}

}  // namespace wsjudge
