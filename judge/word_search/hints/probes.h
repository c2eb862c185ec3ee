// Small cases within LeetCode's limits, each of which few mistakes get wrong.
#pragma once

#include <vector>

#include "judge/word_search/case.h"

namespace wsjudge {

// Each group gets a process of its own, as an attempt may not get through the last two.
struct Probes {
  std::vector<Case> essential;       // Quick even for a search that prunes and marks nothing.
  std::vector<Case> single_letters;  // A word of one letter crashes some attempts.
  std::vector<Case> larger;          // Shortest word first.
};

// Always the same.
Probes make_probes();

// A probe that the attempt answered.
struct Observation {
  Case c;
  bool expected = false;
  bool answer = false;
};
using Observations = std::vector<Observation>;

// No letter comes twice on it, so a word has one walk at most and a search meets no dead end.
Case alphabet_board(int rows, int columns, char first_letter = 'A');

}  // namespace wsjudge
