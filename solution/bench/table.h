// Prints the runs named WORKLOAD/SOLVER as one table, with a row for each workload.
#pragma once

#include <benchmark/benchmark.h>

#include <array>
#include <string>
#include <vector>

namespace word_search::bench {

// The columns: ours, then the baselines.
inline constexpr std::array<const char*, 3> kSolverNames{"ours", "in-place", "pruned"};

// Reads the counters `cases`, `capped`, `crashed`, `slowest` (seconds) and `heap` (bytes).
class Table : public benchmark::BenchmarkReporter {
 public:
  bool ReportContext(const Context& context) override;
  void ReportRuns(const std::vector<Run>& runs) override;
  void Finalize() override;

 private:
  struct Cell {
    double seconds = 0;  // For one pass over the workload; the best of the repetitions.
    benchmark::UserCounters counters;
  };
  void print_row();
  void print_line(const std::array<std::string, 8>& texts);

  std::string workload_;
  std::array<Cell, kSolverNames.size()> cells_;
};

}  // namespace word_search::bench
