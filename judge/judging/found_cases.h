// The cases of a run: all that its files hold, or those that were picked.
#pragma once

#include <string>
#include <vector>

#include "judge/cases/files.h"
#include "judge/judging/problem.h"

namespace wsjudge {

// A case, or a case or a file that is unusable.
struct FoundCase {
  std::string name;
  std::string file;
  Place place;
  std::size_t number = 0;  // From 1, if the file holds several cases.
  bool first_on_line = true;
  CasePtr test;       // Null if unusable.
  std::string fault;  // Why.
  std::shared_ptr<const Statement> statement;

  // What resolve_address() turns into this case alone.
  std::string address() const;
};

// Those of one file, already read. Throws if a case that was picked does not exist.
std::vector<FoundCase> picked_cases(const CaseSource& source, std::vector<ReadCase> cases);

// Likewise, for each file in turn.
std::vector<FoundCase> load_cases(const std::vector<CaseSource>& sources, const Problem& problem,
                                  Answers answers = Answers::kRequired);

// Throws the fault of the first that is unusable.
void require_usable(const std::vector<FoundCase>& cases);

}  // namespace wsjudge
