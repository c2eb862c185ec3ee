// Tells from an attempt's allocations whether it copies something at each step.
//
// Two boards differ in one cell, which opens many more dead ends. What is allocated for a call or a
// start cell is the same on both, so the difference is what the extra steps cost. A set's node or a
// list of directions costs the same everywhere; a copy costs more on a larger board or longer word.
#include <fmt/format.h>

#include <algorithm>
#include <cstddef>

#include "judge/word_search/hints/hints.h"

namespace wsjudge {
namespace {

constexpr std::int64_t kFewestExtraSteps = 40;  // Opening the cell adds more than this.
constexpr std::int64_t kLeastGrowth = 8;        // In bytes a step.
constexpr int kSmallSide = 4;
constexpr int kSideBeyondOneWord = 12;  // A vector<bool> grows only past 64 cells.
constexpr std::size_t kCallsPerSetting = 4;

// From S a search wanders among the As, and never reaches Z. The small letters are a path to S.
Case block_of_one_letter(int side, const std::string& word) {
  Case c = {{"AAABsr", "AAACtq", "AASvup", "DEFZno", "bcfgml", "adehij"}, word};
  c.board.resize(side);
  for (std::string& row : c.board) row.resize(side, 'Y');
  return c;
}

// Each end of the word gets its turn at S, with the middle of the block open and closed.
std::vector<Case> calls_for(const std::vector<Case>& settings) {
  std::vector<Case> calls = {settings.front()};  // The first call may set things up.
  for (const Case& setting : settings) {
    for (const int view : {0, word_search::kReversedWord}) {
      calls.push_back(viewed(setting, view));
      calls.push_back(calls.back());
      calls.back().board[1][1] = 'B';
    }
  }
  return calls;
}

struct StepCost {
  std::int64_t allocations = 0;
  std::int64_t bytes = 0;
  bool known = true;

  bool outgrows(const StepCost& base) const {
    const std::int64_t growth = bytes - base.bytes;
    return known && base.known && allocations >= kFewestExtraSteps &&
           growth >= kLeastGrowth * kFewestExtraSteps && growth >= base.bytes / 10;
  }
};

// What the extra steps cost in each setting, from the costlier end of the word.
std::vector<StepCost> step_costs(const std::vector<Case>& settings, const Ask& ask) {
  const std::vector<Reply> replies = ask(calls_for(settings));
  std::vector<StepCost> costs(settings.size());
  for (std::size_t i = 1; i < 1 + kCallsPerSetting * settings.size(); i += 2) {
    StepCost& highest = costs[(i - 1) / kCallsPerSetting];
    if (i + 1 >= replies.size() || replies[i].answer || replies[i + 1].answer) {
      highest.known = false;
    }
    if (!highest.known) continue;
    const Reply& open = replies[i];
    const Reply& closed = replies[i + 1];
    const StepCost cost = {
        static_cast<std::int64_t>(open.allocations - closed.allocations),
        static_cast<std::int64_t>(open.allocated_bytes - closed.allocated_bytes)};
    if (cost.bytes > highest.bytes) highest = cost;
  }
  return costs;
}

}  // namespace

std::optional<Hint> find_copying(const Ask& ask) {
  const std::string word = "SAAAAAAAZF";
  // A short string needs no heap, so the last two words are longer than LeetCode's.
  const std::vector<StepCost> costs =
      step_costs({block_of_one_letter(kSmallSide, word), block_of_one_letter(kMaxSide, word),
                  block_of_one_letter(kMaxSide, word + "abcdefghijlmnopqrstuv"),
                  block_of_one_letter(kMaxSide, "abcdefghijlmnopqrstuv" + word)},
                 ask);
  const StepCost& small = costs[0];
  const StepCost& large = costs[1];
  bool copies_table = large.outgrows(small);
  const bool copies_string = costs[2].outgrows(large) || costs[3].outgrows(large);

  // A larger board crashes many a right solution, so it is tried only on this suspicion.
  const bool one_word_a_step = large.allocations >= kFewestExtraSteps &&
                               large.bytes == large.allocations * std::int64_t{sizeof(std::size_t)};
  if (one_word_a_step) {
    copies_table =
        step_costs({block_of_one_letter(kSideBeyondOneWord, word)}, ask)[0].outgrows(large);
  }

  if (!copies_table && !copies_string) return std::nullopt;
  const char* const copied =
      copies_table ? "the board or a table as large" : "the word or the path so far";
  return Hint{"copies", fmt::format("Your search copies {} at each step. To be fast, all steps "
                                    "must share one, by reference (&).",
                                    copied)};
}

}  // namespace wsjudge
