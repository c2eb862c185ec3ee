#include "judge/word_search/hints/wording.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <utility>

#include "judge/word_search/hints/illegal_path.h"

namespace wsjudge {
namespace {

// Each follows "Check".
const std::map<std::string_view, std::string_view>& things_to_check() {
  static const std::map<std::string_view, std::string_view> kChecks = {
      {"not-freed", "that the mark is undone before returning false"},
      {"reused",
       "that every cell of the path, the first too, is marked before its neighbours are tried and "
       "stays marked until they all have been"},
      {"diagonal", "that each step changes the row or the column, never both"},
      {"wraps", "the row and the column against their own bounds, with no % and no flat index"},
      {"missing-direction", "that up, down, left and right each appear once among the steps"},
      {"edge", "that the loops and the bounds test allow every index from 0 to size - 1"},
      {"case", "that letters are compared as they are: 'a' and 'A' differ"},
      {"first-only",
       "that a failed try goes on to the next one: inside a loop, return or break only on success"},
      {"word-end",
       "the base case: the word is found as soon as its last letter has matched, and no sooner"},
      {"memo",
       "for a cache of failures, and remove it: whether a cell leads on depends on the cells that "
       "the path has used"},
  };
  return kChecks;
}

struct NamedViolation {
  RuleViolations bits;
  const char* kind;
  const char* habit;
};

constexpr std::array<NamedViolation, 6> kNamedViolations = {{
    {kAnyDiagonal, "diagonal", "steps diagonally"},
    {kAnyWrap, "wraps", "steps over an edge to the other side of the board"},
    {kFoldsCase, "case", "takes a small letter and its capital for the same"},
    {kSkipsLast, "word-end", "ignores the word's last letter"},
    {kSkipsFirst, "word-end", "ignores the word's first letter"},
    {kAnyReuse, "reused", "lets a path use a cell twice"},
}};

const char* reuse_detail(RuleViolations taken) {
  if (taken == kReusesStart) return " (the cell at one of its ends)";
  return taken == kCrosses ? " (it blocks only the cell that it has just left)" : "";
}

// All that was found of one kind.
struct Finding {
  std::string kind;
  std::map<std::string, std::vector<std::string>> objects;  // For each verb.
  RuleViolations violations = 0;
  int weight = 0;

  std::string habits() const {
    std::string text;
    for (const auto& [verb, list] : objects) {
      text += text.empty() ? verb : " and " + verb;
      for (const std::string& object : list) text += (object == list[0] ? " " : " or ") + object;
    }
    return text;
  }
};

Finding& finding_of(std::vector<Finding>& findings, const std::string& kind, int weight) {
  auto found = std::ranges::find(findings, kind, &Finding::kind);
  if (found == findings.end()) found = findings.insert(found, {kind});
  found->weight = std::max(found->weight, weight);
  return *found;
}

std::pair<std::string, std::string> kind_and_habit(const Diagnosis& diagnosis) {
  const Cause cause = diagnosis.dead_ends;
  if (cause == Cause::kMemo) return {"memo", "remembers failures by cell and position in the word"};
  if (cause == Cause::kNotFreed) return {"not-freed", "leaves cells marked after a dead end"};
  if (!diagnosis.drops_neighbours) return {"first-only", "tries only one of several start cells"};
  if (!diagnosis.drops_starts)
    return {"first-only", "tries only one of several fitting neighbours"};
  return {"first-only", "gives up at its first dead end"};
}

std::vector<Finding> findings_in(const Diagnosis& diagnosis) {
  std::vector<Finding> findings;
  for (const NamedViolation& named : kNamedViolations) {
    const RuleViolations taken = diagnosis.violations & named.bits;
    if (taken == 0) continue;
    Finding& finding = finding_of(findings, named.kind, diagnosis.due_to_violations);
    finding.objects.try_emplace(std::string(named.habit) + reuse_detail(taken));
    finding.violations |= taken;
  }
  if (diagnosis.dead_ends != Cause::kBlindSpot) {
    const auto [kind, habit] = kind_and_habit(diagnosis);
    finding_of(findings, kind, diagnosis.due_to_dead_ends).objects.try_emplace(habit);
  }
  for (const BlindSpot& spot : diagnosis.blind_spots) {
    auto& list = finding_of(findings, spot.kind, diagnosis.due_to_blind_spots).objects[spot.verb];
    if (std::ranges::find(list, spot.object) == list.end()) list.push_back(spot.object);
  }
  // A diagonal step is often a missing one mistyped, and so behind its wrong answers too.
  const auto diagonal = std::ranges::find(findings, "diagonal", &Finding::kind);
  const auto missing = std::ranges::find(findings, "missing-direction", &Finding::kind);
  if (diagonal != findings.end() && missing != findings.end()) diagonal->weight += missing->weight;
  std::ranges::stable_sort(findings, std::greater(), &Finding::weight);
  return findings;
}

}  // namespace

std::vector<Mistake> mistakes_in(const Diagnosis& diagnosis) {
  const std::vector<Finding> findings = findings_in(diagnosis);
  const char* const opening =
      findings.size() == 1 ? "Every wrong answer fits" : "Some wrong answers fit";
  std::vector<Mistake> mistakes;
  for (const Finding& finding : findings) {
    Mistake mistake = {finding.kind,
                       fmt::format("{} a search that {}. Check {}.", opening, finding.habits(),
                                   things_to_check().at(finding.kind))};
    if (finding.violations != 0) {
      mistake.illegal_path = [all = diagnosis.violations, own = finding.violations](const Case& c) {
        return illegal_path(c, all, own);
      };
    }
    mistakes.push_back(std::move(mistake));
  }
  return mistakes;
}

Mistake state_mistake() {
  return {"state",
          "The same case gets different answers, depending on the calls before it. Check that each "
          "call starts by resetting every static or global variable, and that no variable is read "
          "before it is set."};
}

}  // namespace wsjudge
