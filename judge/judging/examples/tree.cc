#include "judge/judging/examples/tree.h"

#include <array>
#include <nlohmann/json.hpp>

namespace wsjudge {
namespace {

constexpr std::size_t kNoNode = -1;

// For each place of the written tree, the places of its left and right child.
using Children = std::vector<std::array<std::size_t, 2>>;

Children children_of(const Json& tree) {
  Children children(tree.size(), {kNoNode, kNoNode});
  std::size_t next = 1;
  for (std::size_t place = 0; place < tree.size(); ++place) {
    if (tree[place].is_null()) continue;
    for (std::size_t& child : children[place]) {
      if (next < tree.size() && !tree[next].is_null()) child = next;
      ++next;
    }
  }
  return children;
}

// The tree below place 0, but with `replacement` in the place of `removed`.
Json written_tree(const Json& values, const Children& children, std::size_t removed = kNoNode,
                  std::size_t replacement = kNoNode) {
  Json tree = Json::array();
  std::vector<std::size_t> queue = {0};
  for (std::size_t i = 0; i < queue.size(); ++i) {
    const std::size_t place = queue[i] == removed ? replacement : queue[i];
    tree.push_back(place == kNoNode ? Json() : values[place]);
    if (place != kNoNode) queue.insert(queue.end(), children[place].begin(), children[place].end());
  }
  while (!tree.empty() && tree.back().is_null()) tree.erase(tree.size() - 1);
  return tree;
}

}  // namespace

std::vector<std::size_t> places_in_order(const Json& tree) {
  const Children children = children_of(tree);
  std::vector<std::size_t> places;
  std::vector<std::size_t> ancestors;
  std::size_t place = tree.empty() || tree[0].is_null() ? kNoNode : 0;
  while (place != kNoNode || !ancestors.empty()) {
    for (; place != kNoNode; place = children[place][0]) ancestors.push_back(place);
    places.push_back(ancestors.back());
    ancestors.pop_back();
    place = children[places.back()][1];
  }
  return places;
}

Json random_tree(std::size_t nodes, word_search::Random& random) {
  if (nodes == 0) return Json::array();
  Children children(nodes, {kNoNode, kNoNode});
  for (std::size_t node = 1; node < nodes; ++node) {
    // From a random node, a random way down leads to a free link.
    std::size_t parent = random.one_in(2) ? 0 : random.below(static_cast<int>(node));
    int side = random.below(2);
    while (children[parent][side] != kNoNode) {
      parent = children[parent][side];
      side = random.below(2);
    }
    children[parent][side] = node;
  }
  return written_tree(Json(nodes, 0), children);
}

std::vector<Json> smaller_trees(const Json& tree) {
  const Children children = children_of(tree);
  std::vector<Json> trees;
  for (std::size_t place = 0; place < tree.size(); ++place) {
    if (tree[place].is_null()) continue;
    trees.push_back(written_tree(tree, children, place, kNoNode));
    for (const std::size_t child : children[place]) {
      if (child != kNoNode) trees.push_back(written_tree(tree, children, place, child));
    }
  }
  return trees;
}

}  // namespace wsjudge
