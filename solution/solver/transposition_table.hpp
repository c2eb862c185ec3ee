// A transposition table: a hash table of the states that a search has already refuted.
//
// A slot holds one entry, and a newer entry replaces it. Forgetting a state only costs time. States
// are compared in full, so a collision can never change an answer.
#pragma once

#include <vector>

#include "bits.hpp"

namespace word_search::detail {

// An Entry has hash() and is_same_state(). A default Entry must match no real state.
template <class Entry>
class TranspositionTable {
 public:
  // The stored entry for the same state as `wanted`, or null.
  const Entry* find(const Entry& wanted) const {
    const Entry& entry = slots_[index_in(slots_, wanted.hash())];
    return entry.is_same_state(wanted) ? &entry : nullptr;
  }

  void store(const Entry& entry) {
    ++stored_;
    const bool is_crowded = 2 * stored_ > size_of(slots_);
    if (is_crowded && size_of(slots_) < kMaxSlots) grow();
    slots_[index_in(slots_, entry.hash())] = entry;
  }

 private:
  static constexpr int kMinSlots = 1 << 8;  // A short search does not pay to clear a large table.
  static constexpr int kMaxSlots = 1 << 20;

  void grow() {
    std::vector<Entry> old(4 * slots_.size());
    old.swap(slots_);
    for (const Entry& entry : old) slots_[index_in(slots_, entry.hash())] = entry;
  }

  std::vector<Entry> slots_ = std::vector<Entry>(kMinSlots);
  Budget stored_ = 0;
};

}  // namespace word_search::detail
