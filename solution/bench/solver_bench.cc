// Measures word_search.hpp beside the two baselines, and checks every answer. Takes Google
// Benchmark's flags, such as --benchmark_filter=traps.
#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdlib>
#include <functional>
#include <iostream>

#include "solution/bench/isolated.h"
#include "solution/bench/table.h"
#include "solution/support/baselines.h"
#include "solution/support/families.h"

namespace word_search::bench {
namespace {

using support::fast;
using support::Puzzle;
using support::Solver;
using Workload = std::vector<Puzzle>;

// Seconds a case. The baselines' cap is lower, because they reach it some 200 times.
constexpr double kOurCap = 2, kBaselineCap = 0.25;

constexpr std::array<Solver, 3> kSolvers{fast, support::in_place, support::pruned};

void check(const Puzzle& puzzle, bool answer) {
  if (puzzle.answer.value_or(answer) == answer) return;
  std::cerr << "wrong answer on " << puzzle.name << '\n';
  std::exit(1);
}

// The time of the slowest case, taking the best of a few runs of each.
double slowest_case(Solver solver, Workload& puzzles) {
  using Clock = std::chrono::steady_clock;
  Clock::duration slowest{};
  for (Puzzle& puzzle : puzzles) {
    auto best = Clock::duration::max();
    for (int i = 0; i < 5; ++i) {
      const auto start = Clock::now();
      check(puzzle, solver(puzzle.board, puzzle.word));
      best = std::min(best, Clock::now() - start);
    }
    slowest = std::max(slowest, best);
  }
  return std::chrono::duration<double>(slowest).count();
}

// For inputs that every solver finishes: many passes in this process.
void in_a_loop(benchmark::State& state, Solver solver, Workload puzzles) {
  while (state.KeepRunning()) {
    for (Puzzle& puzzle : puzzles) check(puzzle, solver(puzzle.board, puzzle.word));
  }
  state.counters["cases"] = static_cast<double>(puzzles.size());
  if (solver == fast) state.counters["slowest"] = slowest_case(solver, puzzles);
}

// For the rest: one pass, with a process for each case.
void with_a_cap(benchmark::State& state, Solver solver, Workload puzzles) {
  auto& counters = state.counters;
  while (state.KeepRunning()) {
    double total = 0;
    for (Puzzle& puzzle : puzzles) {
      const Outcome outcome = run_isolated(solver, puzzle, solver == fast ? kOurCap : kBaselineCap);
      if (outcome.end == Outcome::kAnswered) check(puzzle, outcome.answer);
      total += outcome.seconds;
      counters["cases"] += 1;
      counters["capped"] += outcome.end == Outcome::kCapped;
      counters["crashed"] += outcome.end == Outcome::kCrashed;
      counters["slowest"] = std::max(counters["slowest"].value, outcome.seconds);
      counters["heap"] = std::max<double>(counters["heap"], outcome.heap_bytes);
    }
    state.SetIterationTime(total);
  }
}

enum class Method { kLoop, kCapped, kOursAlone };

void add(const std::string& name, Method method, const std::function<Workload()>& make) {
  for (std::size_t i = 0; i < (method == Method::kOursAlone ? 1 : kSolvers.size()); ++i) {
    const auto run = [=](benchmark::State& state) {
      (method == Method::kLoop ? in_a_loop : with_a_cap)(state, kSolvers[i], make());
    };
    auto* entry = benchmark::RegisterBenchmark((name + '/' + kSolverNames[i]).c_str(), run);
    if (method == Method::kLoop) {
      entry->UseRealTime()->MinTime(0.15)->Repetitions(5);
    } else {
      entry->UseManualTime()->Iterations(1);
    }
  }
}

void add_file(const std::string& name, Method method) {
  add(name, method, [=] { return support::read_workload(name); });
}

// Where the construction gives no answer, the mirrored board with the reversed word must agree.
Workload with_answers(Workload puzzles) {
  for (Puzzle& puzzle : puzzles) {
    if (puzzle.answer) continue;
    Puzzle other = support::disguised(puzzle, 13);
    const Outcome outcome = run_isolated(fast, other, kOurCap);
    if (outcome.end == Outcome::kAnswered) puzzle.answer = outcome.answer;
  }
  return puzzles;
}

void add_fresh(const std::string& name, Workload (*make)(int seed, int rounds), int rounds) {
  add(name + ", other seed", Method::kOursAlone, [=] { return with_answers(make(1, rounds)); });
}

// Where the solver starts to struggle.
void add_square(const std::string& name, Puzzle (*make)(support::Random&, int, int), int side,
                int count) {
  add(name, Method::kOursAlone, [=] {
    support::Random random(1);
    Workload puzzles(count);
    for (Puzzle& puzzle : puzzles) puzzle = make(random, side, side);
    return with_answers(puzzles);
  });
}

void add_huge(int rows, int cols) {
  const std::string size = std::to_string(rows) + 'x' + std::to_string(cols) + ' ';
  for (const auto& [name, make] : support::kHugeFamilies) {
    add(size + name, Method::kCapped, [=, make = make] { return Workload{make(rows, cols)}; });
  }
}

}  // namespace
}  // namespace word_search::bench

int main(int argc, char** argv) {
  using namespace word_search::bench;
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  for (const char* name : {"typical", "traps", "slowest", "slowest-pruned"})
    add_file(name, Method::kLoop);
  for (const char* name : {"hard", "large"}) add_file(name, Method::kCapped);
  add_file("stubborn", Method::kOursAlone);
  add_fresh("hard", word_search::support::fresh_hard, 500);
  add_fresh("large", word_search::support::fresh_large, 48);
  add_square("12x12 near miss", word_search::support::near_miss, 12, 1000);
  add_square("12x12 maze", word_search::support::maze, 12, 200);
  add_square("16x16 planted", word_search::support::planted, 16, 10);
  for (const auto& [rows, cols] :
       {std::pair{316, 316}, {1000, 1000}, {1, 100'000}, {1, 1'000'000}}) {
    add_huge(rows, cols);
  }
  Table table;
  if (benchmark::RunSpecifiedBenchmarks(&table) == 0) return 2;
  std::cout
      << "\nTimes are totals over the cases; slowest and heap are our worst case. The speed-up\n"
      << "is over the better baseline. A case is capped at " << kOurCap << " s for ours and "
      << kBaselineCap << " s for a\nbaseline, on an 8 MB stack. Every answer given was checked.\n";
}
