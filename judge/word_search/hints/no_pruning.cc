// Tells from an attempt's processor time whether it follows paths that no longer match the word.
//
// No two letters of a probe's word are neighbours, so a search that prunes takes one step from one
// cell. One that does not tries every self-avoiding walk, and those multiply by four or more from
// each size of probe to the next. The sizes go up only while the time does so too, and only until
// it is too long to be noise.
#include <algorithm>
#include <array>
#include <cstddef>
#include <limits>

#include "judge/word_search/hints/hints.h"
#include "judge/word_search/hints/probes.h"

namespace wsjudge {
namespace {

struct ProbeSize {
  int rows, columns, letters;
};

constexpr ProbeSize kTrivialSize = {1, 3, 2};  // Its time is what any call costs.
constexpr std::array<ProbeSize, 5> kGrowingSizes = {
    {{3, 3, 4}, {3, 4, 9}, {4, 4, 12}, {4, 5, 15}, {6, 6, 15}}};

constexpr double kExponentialGrowth = 3;     // Work for each pair of cells doubles at first.
constexpr double kConclusiveSeconds = 1e-4;  // A search that prunes takes a few microseconds.
constexpr int kTimings = 5;                  // Noise only adds time, so the least of them counts.

// The word takes the black squares of a chessboard, and then the white ones.
Case scattered_word(ProbeSize size) {
  Case c = alphabet_board(size.rows, size.columns);
  for (const int colour : {0, 1}) {
    for (int row = 0; row < size.rows; ++row) {
      for (int column = 0; column < size.columns; ++column) {
        if ((row + column) % 2 == colour) c.word += c.board[row][column];
      }
    }
  }
  c.word.resize(size.letters);
  return c;
}

// The time of each case, or nothing unless each was answered at least once.
std::optional<std::vector<double>> least_seconds(const std::vector<Case>& cases, const Ask& ask) {
  std::vector<Case> calls;
  for (int i = 0; i < kTimings; ++i) calls.insert(calls.end(), cases.begin(), cases.end());
  const std::vector<Reply> replies = ask(calls);
  if (replies.size() < cases.size()) return std::nullopt;
  std::vector<double> seconds(cases.size(), std::numeric_limits<double>::infinity());
  for (std::size_t i = 0; i < replies.size(); ++i) {
    double& least = seconds[i % cases.size()];
    least = std::min(least, replies[i].cpu_seconds);
  }
  return seconds;
}

// Or nothing if that is beyond the attempt, as a row so long is beyond LeetCode's limits.
std::optional<double> seconds_in_one_row(const Case& c, const Ask& ask) {
  Case one_row = {{""}, c.word};
  for (const std::string& row : c.board) one_row.board[0] += row;
  const std::optional<std::vector<double>> seconds = least_seconds({one_row}, ask);
  return seconds ? std::optional(seconds->front()) : std::nullopt;
}

}  // namespace

std::optional<Hint> find_missing_pruning(const Ask& ask) {
  for (std::size_t i = 1; i < kGrowingSizes.size(); ++i) {
    const Case probe = scattered_word(kGrowingSizes[i]);
    const std::optional<std::vector<double>> seconds = least_seconds(
        {scattered_word(kTrivialSize), scattered_word(kGrowingSizes[i - 1]), probe}, ask);
    if (!seconds) break;
    const double overhead = (*seconds)[0];
    const double smaller = std::max(0.0, (*seconds)[1] - overhead);
    const double larger = (*seconds)[2] - overhead;
    if (larger <= kExponentialGrowth * smaller) break;
    if (larger < std::max(kConclusiveSeconds, overhead)) continue;

    // A single row has hardly any paths. So if the same cells take as long there, the time goes on
    // something else, such as a table of all sets of cells.
    const std::optional<double> in_one_row = seconds_in_one_row(probe, ask);
    if (in_one_row && larger <= kExponentialGrowth * (*in_one_row - overhead)) break;
    return Hint{"no-pruning",
                "Your search takes exponential time even where no path matches two letters. A "
                "path must be dropped at its first wrong letter."};
  }
  return std::nullopt;
}

}  // namespace wsjudge
