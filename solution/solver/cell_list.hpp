// A sparse set of cells, as a sorted list, for a few cells on a large board. It has the interface
// of CellSet, and each operation costs O(its cells).
#pragma once

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <vector>

#include "basics.hpp"

namespace word_search::detail {

class CellList {
 public:
  static constexpr int kCapacity = INT32_MAX / 2;

  void add(int bit) {
    if (!has(bit)) bits_.insert(std::lower_bound(begin(), end(), bit), bit);
  }
  bool has(int bit) const {
    if (empty() || bit < first() || bit > bits_.back()) return false;
    return std::binary_search(begin(), end(), bit);
  }
  bool empty() const { return bits_.empty(); }
  int size() const { return size_of(bits_); }
  int first() const { return bits_[0]; }

  CellList operator&(const CellList& other) const {
    CellList both;
    std::set_intersection(begin(), end(), other.begin(), other.end(), both.appender());
    return both;
  }
  CellList operator|(const CellList& other) const {
    CellList either;
    either.bits_.reserve(size() + other.size());
    std::set_union(begin(), end(), other.begin(), other.end(), either.appender());
    return either;
  }
  CellList operator-(const CellList& other) const {
    CellList rest;
    std::set_difference(begin(), end(), other.begin(), other.end(), rest.appender());
    return rest;
  }
  CellList operator<<(int by) const {
    CellList moved = *this;
    for (int& bit : moved.bits_) bit += by;
    return moved;
  }
  CellList operator>>(int by) const { return *this << -by; }

 private:
  using List = std::vector<int>;
  List::const_iterator begin() const { return bits_.begin(); }
  List::const_iterator end() const { return bits_.end(); }
  std::back_insert_iterator<List> appender() { return std::back_inserter(bits_); }

  List bits_;
};

}  // namespace word_search::detail
