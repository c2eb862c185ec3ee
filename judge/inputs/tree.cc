#include "judge/inputs/tree.h"

#include <deque>
#include <list>

namespace wsjudge::legal {

Json::array_t values_in_order(const Json& tree) {
  // A missing child is a gap between two values, and a node that fills one leaves a gap on each
  // side.
  std::list<Json> row = {nullptr};
  std::deque gaps = {row.begin()};
  for (const Json& value : tree) {
    if (!value.is_null()) {
      gaps.push_back(row.emplace(gaps.front()));
      row.insert(gaps.front(), value);
      gaps.push_back(gaps.front());
    }
    if (!gaps.empty()) gaps.pop_front();
  }
  row.remove(nullptr);
  Json::array_t values(row.begin(), row.end());
  return values;
}

Json tree_of(const Json::array_t& values, const std::function<int(int)>& choose_root) {
  Json::array_t tree;
  std::deque<std::pair<int, int>> subtrees = {{0, values.size()}};  // Its first value, and its end.
  for (; !subtrees.empty(); subtrees.pop_front()) {
    const auto [first, end] = subtrees.front();
    Json& node = tree.emplace_back();
    if (first == end) continue;
    const int root = first + choose_root(end - first);
    node = values[root];
    subtrees.insert(subtrees.end(), {{first, root}, {root + 1, end}});
  }
  while (!tree.empty() && tree.back().is_null()) tree.pop_back();
  return tree;
}

}  // namespace wsjudge::legal
