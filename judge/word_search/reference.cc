#include "judge/word_search/reference.h"

#include <unistd.h>

#include <sstream>
#include <stdexcept>

#include "judge/process/child.h"
#include "solution/word_search.hpp"

namespace wsjudge {
namespace {

Search search_here(const Case& c) {
  std::optional<Path> path = word_search::find_path(to_grid(c), c.word);
  return {path.has_value(), std::move(path).value_or(Path())};
}

}  // namespace

Search search(const Case& c, double seconds) {
  if (broken_limit(c).empty()) return search_here(c);
  if (seconds <= 0) return {};
  const auto body = [&] {
    const Search found = search_here(c);
    std::ostringstream out;
    out << *found.answer;
    for (const auto& [row, column] : found.path) out << ' ' << row << ' ' << column;
    write_all(STDOUT_FILENO, out.str(), "the judge");
  };
  const Finished finished = finish(Child(body), seconds);
  if (!finished.ending) return {};
  if (!finished.ok()) throw std::runtime_error("the kit's solver failed\n" + finished.output);

  std::istringstream in(finished.output);
  Search found = {.answer = false};
  in >> *found.answer;
  for (int row = 0, column = 0; in >> row >> column;) found.path.emplace_back(row, column);
  return found;
}

bool reference_answer(const Case& c) { return *search_here(c).answer; }

}  // namespace wsjudge
