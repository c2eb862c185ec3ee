// Measures the solutions beside the two baselines, in CPU time, and checks every answer. Takes
// Google Benchmark's flags, such as --benchmark_filter=traps.
#include <benchmark/benchmark.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <exception>
#include <functional>
#include <iostream>
#include <memory>

#include "solution/bench/isolated.h"
#include "solution/bench/lag.h"
#include "solution/bench/table.h"
#include "solution/solver/solution.hpp"
#include "solution/support/baselines.h"
#include "solution/support/families.h"
#include "solution/support/frontier.h"

namespace word_search::bench {
namespace {

using support::Puzzle;
using support::read_workload;
using support::Solver;
using support::Workload;

// Seconds a case. The baselines' cap is lower, because they reach it some 200 times.
constexpr double kOurCap = 1;
constexpr double kBaselineCap = 0.05;

// Short runs are repeated, with the solvers taking turns so that a busy machine slows all alike.
constexpr int kRounds = 10;
constexpr double kSecondsARound = 0.02;

bool fast(Board& board, const std::string& word) { return Solution().exist(board, word); }

void check(const Puzzle& puzzle, bool answer) {
  if (puzzle.answer.value_or(answer) == answer) return;
  std::cerr << "wrong answer on " << puzzle.name << '\n';
  std::exit(1);
}

// The time of the slowest case, taking the best of a few rounds of each.
double slowest_case(Solver solver, const Workload& puzzles) {
  constexpr int kRunsARound = 4;  // Reading the clock takes longer than most cases do.
  double slowest = 0;
  for (const Puzzle& puzzle : puzzles) {
    Board board = to_grid(puzzle);
    double best = INFINITY;
    for (int round = 0; round < 3 && best > slowest; ++round) {
      const double start = cpu_seconds();
      for (int run = 0; run < kRunsARound; ++run) check(puzzle, solver(board, puzzle.word));
      best = std::min(best, (cpu_seconds() - start) / kRunsARound);
    }
    slowest = std::max(slowest, best);
  }
  return slowest;
}

// The ways to measure. Each returns the seconds for the row, and sets its other counters.
using Counters = benchmark::UserCounters;
using Method = double (*)(Solver solver, bool is_ours, const Workload& puzzles, Counters& counters);

// For inputs that every solver finishes: many passes in this process.
double in_a_loop(Solver solver, bool is_ours, const Workload& puzzles, Counters& counters) {
  if (is_ours) counters["slowest"] = slowest_case(solver, puzzles);
  std::vector<Board> boards;
  for (const Puzzle& puzzle : puzzles) boards.push_back(to_grid(puzzle));
  const double start = cpu_seconds();
  int passes = 0;
  while (cpu_seconds() - start < kSecondsARound) {
    for (int batch = 1 + passes / 2; batch > 0; --batch) {
      for (std::size_t i = 0; i < boards.size(); ++i) {
        check(puzzles[i], solver(boards[i], puzzles[i].word));
      }
      ++passes;
    }
  }
  return (cpu_seconds() - start) / passes;
}

double own_worst_case(Solver solver, bool /*is_ours*/, const Workload& puzzles, Counters&) {
  return slowest_case(solver, puzzles);
}

// For the rest: one pass, with a process for each case.
double with_a_cap(Solver solver, bool is_ours, const Workload& puzzles, Counters& counters) {
  double total = 0;
  for (const Puzzle& puzzle : puzzles) {
    const Outcome outcome = run_isolated(solver, puzzle, is_ours ? kOurCap : kBaselineCap);
    if (outcome.end == Outcome::kAnswered) check(puzzle, outcome.answer);
    total += outcome.seconds;
    counters["capped"] += outcome.end == Outcome::kCapped;
    counters["crashed"] += outcome.end == Outcome::kCrashed;
    counters["slowest"] = std::max(counters["slowest"].value, outcome.seconds);
    counters["heap"] = std::max<double>(counters["heap"], outcome.heap_bytes);
  }
  return total;
}

struct Row {
  std::string name;
  std::function<Workload()> make;
  Method method = with_a_cap;
  bool has_baselines = true;
  Solver ours = fast;
};

void add(const Row& row) {
  const auto puzzles = std::make_shared<Workload>();  // Made once, and only if the row is run.
  const Solver solvers[] = {row.ours, support::in_place, support::pruned};
  for (int round = 0; round < (row.method == in_a_loop ? kRounds : 1); ++round) {
    for (std::size_t i = 0; i < (row.has_baselines ? kSolverNames.size() : 1); ++i) {
      const auto run = [=, solver = solvers[i]](benchmark::State& state) {
        if (puzzles->empty()) *puzzles = row.make();
        state.counters["cases"] = static_cast<double>(puzzles->size());
        while (state.KeepRunning()) {
          state.SetIterationTime(row.method(solver, i == 0, *puzzles, state.counters));
        }
      };
      const std::string name = row.name + '/' + kSolverNames[i];
      benchmark::RegisterBenchmark(name.c_str(), run)->UseManualTime()->Iterations(1);
    }
  }
}

std::function<Workload()> file(const std::string& name) {
  return [=] { return read_workload(name); };
}

// Where the construction gives no answer, the mirrored board with the reversed word must agree.
Workload with_answers(Workload puzzles) {
  for (Puzzle& puzzle : puzzles) {
    if (puzzle.answer) continue;
    const Case other = viewed(puzzle, kReversedWord + kMirrored + kTransposed);
    const Outcome outcome = run_isolated(fast, other, kOurCap);
    if (outcome.end == Outcome::kAnswered) puzzle.answer = outcome.answer;
  }
  return puzzles;
}

void add_alone(const std::string& name, const std::function<Workload()>& make) {
  add({name, [=] { return with_answers(make()); }, with_a_cap, false});
}

Workload seeded(int count, const std::function<Puzzle(Random&)>& make) {
  Random random(1);
  Workload puzzles(count);
  for (Puzzle& puzzle : puzzles) puzzle = make(random);
  return puzzles;
}

void add_legal_rows() {
  for (const std::string name : {"typical", "traps"}) {
    add({name + ", pruned.hpp", file(name), in_a_loop, true, support::pruned_file});
    add({name + ", bitboard.hpp", file(name), in_a_loop, true, support::bitboard_file});
    add({name, file(name), in_a_loop});
  }
  add({"slowest", file("slowest"), in_a_loop});
  const auto climbed = [] {
    Workload all;
    for (const char* name : {"slowest", "climbed", "slowest-pruned"}) {
      for (const Puzzle& puzzle : read_workload(name)) all.push_back(puzzle);
    }
    return all;
  };
  add({"each one's worst", climbed, own_worst_case});
}

void add_near_misses(int side, int count) {
  const auto make = [=](Random& random) { return support::near_miss(random, side, side); };
  const std::string size = std::to_string(side) + 'x' + std::to_string(side);
  add_alone(size + " near miss", [=] { return seeded(count, make); });
}

void add_hard_rows() {
  for (const char* name : {"hard", "large", "easy-for-backtracking"}) add({name, file(name)});
  add({"periodic row", [] { return Workload{support::periodic_row(33'334, 2731)}; }});
  for (const char* name : {"stubborn", "small-stalls", "slow-8x8", "climbed-small", "rare-letters",
                           "slow-9x9", "frontier"})
    add_alone(name, file(name));
  add_alone("frontier, other seed", [] { return support::fresh_frontier(1, 10); });
  add_alone("hard, other seed", [] { return support::fresh_hard(1, 100, fast); });
  add_alone("large, other seed", [] { return support::fresh_large(1, 16); });
  add_near_misses(12, 300);
  add_near_misses(14, 100);
}

// Only the words that pruned backtracking finds within its cap.
void add_walks(int side, int letters) {
  const auto make = [=] {
    Workload puzzles = seeded(40, [=](Random& random) {
      return support::random_walk(random, side, letters, random.between(side, 8 * side));
    });
    std::erase_if(puzzles, [](const Puzzle& puzzle) {
      return run_isolated(support::pruned, puzzle, kBaselineCap).end != Outcome::kAnswered;
    });
    return puzzles;
  };
  const std::string size = std::to_string(side) + 'x' + std::to_string(side);
  add({size + " walks, " + std::to_string(letters) + " letters", make});
}

// The baselines try the directions in another order, so here pruned.hpp has a row of its own.
void add_beside_pruned_file(const std::string& name, const std::function<Workload()>& make) {
  add({name + ", pruned.hpp", make, with_a_cap, false, support::pruned_file});
  add({name, make, with_a_cap, false});
}

void add_rows_behind_pruned() {
  add_beside_pruned_file("behind-pruned", file("behind-pruned"));
  add_beside_pruned_file("worst lag", [] {
    constexpr int kCases = 2000;
    static const Puzzle worst = furthest_behind_pruned(fast, seeded(kCases, any_walk));
    return Workload{worst};
  });
}

void add_huge(int rows, int cols) {
  const std::string size = std::to_string(rows) + 'x' + std::to_string(cols) + ' ';
  for (const support::HugeFamily& family : support::kHugeFamilies) {
    add({size + family.name, [=] { return Workload{family.make(rows, cols)}; }});
  }
}

}  // namespace
}  // namespace word_search::bench

int main(int argc, char** argv) try {
  using namespace word_search::bench;
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  add_legal_rows();
  add_hard_rows();
  add_rows_behind_pruned();
  for (const int side : {64, 128}) {
    for (const int letters : {3, 4}) add_walks(side, letters);
  }
  add_huge(1000, 1000);
  add_huge(1, 1'000'000);
  Table table;
  if (benchmark::RunSpecifiedBenchmarks(&table) == 0) return 2;
  std::cout << "\nCPU times, as totals over the cases; slowest and heap are our worst case. The\n"
            << "speed-up is over the better baseline. A case is capped at " << kOurCap
            << " s for ours and\n"
            << kBaselineCap << " s for a baseline, on an 8 MB stack. Every answer was checked.\n";
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
