#include "judge/word_search/hints/wording.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <string>
#include <string_view>

#include "judge/word_search/hints/illegal_path.h"

namespace wsjudge {
namespace {

// Each holds for any right solution, however it is written, and names no line of code to change.
std::string_view requirement_of(std::string_view kind, bool accepts) {
  static const std::map<std::string_view, std::string_view> kRequirements = {
      {"not-freed", "Only the cells of the current path may count as used."},
      {"memo", "Each path must get its own try: the cells used differ."},
      {"first-only", "One success must be enough, whatever else fails."},
      {"missing-direction", "All four neighbours of the current cell must be tried."},
      {"edge", "A path must be able to start on, and step onto, any cell."},
      {"word-end", "A word must count as found as soon as its last letter matches."},
      {"reused", "Every cell of the current path must count as used."},
      {"diagonal", "Each step must go from the current cell to one that shares a side with it."},
      {"wraps", "Each step must stay within the rows and within the columns."},
      {"case", "Letters must be compared as they are: 'a' and 'A' differ."},
  };
  if (kind == "word-end" && accepts) return "Every letter of the word must be matched by a cell.";
  return kRequirements.at(kind);
}

// "Your search accepts words that VERB OBJECT", or "misses" them if it accepts no violation.
struct Symptom {
  std::string kind, verb, object;
  RuleViolations violations = 0;
  bool backwards = false;  // It holds for the word read from its last letter.

  bool accepts() const { return violations != 0; }
};

const char* reused_cell(RuleViolations violations) {
  const RuleViolations reuse = violations & kAnyReuse;
  if (reuse == kReusesStart) return "the cell at one end of the path twice";
  return reuse == kCrosses ? "a cell twice by going round a loop" : "a cell twice";
}

Symptom dead_end_symptom(const Diagnosis& diagnosis) {
  if (diagnosis.dead_ends == Cause::kMemo) {
    return {"memo", "need", "a cell where another path failed at the same letter"};
  }
  if (diagnosis.dead_ends == Cause::kNotFreed) {
    return {"not-freed", "need", "a cell which another, failed path has visited"};
  }
  std::vector<std::string> ways;
  if (diagnosis.drops_starts) ways.emplace_back("start at");
  if (diagnosis.drops_neighbours) ways.emplace_back("step to");
  return {"first-only", fmt::format("could also {}", fmt::join(ways, " or ")),
          "a cell which leads nowhere"};
}

std::vector<Symptom> symptoms_in(const Diagnosis& diagnosis) {
  const std::array<Symptom, 6> of_violations = {{
      {"diagonal", "need", "a diagonal step", kAnyDiagonal},
      {"wraps", "cross", "an edge to the other side of the board", kAnyWrap},
      {"case", "differ from the board in", "upper or lower case", kFoldsCase},
      {"word-end", "have a wrong", "first letter", kSkipsFirst},
      {"word-end", "have a wrong", "last letter", kSkipsLast},
      {"reused", "use", reused_cell(diagnosis.violations), kAnyReuse},
  }};
  std::vector<Symptom> symptoms;
  for (const Symptom& symptom : of_violations) {
    if (diagnosis.violations & symptom.violations) symptoms.push_back(symptom);
  }
  for (const BlindSpot& spot : diagnosis.blind_spots) {
    symptoms.push_back({spot.kind, spot.verb, spot.object, 0, spot.backwards});
  }
  if (diagnosis.dead_ends != Cause::kBlindSpot) symptoms.push_back(dead_end_symptom(diagnosis));
  return symptoms;
}

// To stay short, a hint adds to its leading symptom only those that differ in their object alone.
Hint mistake_of(const Symptom& lead, const std::vector<Symptom>& symptoms, RuleViolations allowed) {
  std::vector<std::string> objects;
  RuleViolations shown = 0;
  for (const Symptom& other : symptoms) {
    const bool shares_sentence =
        other.kind == lead.kind && other.verb == lead.verb && other.backwards == lead.backwards;
    if (!shares_sentence) continue;
    if (std::ranges::find(objects, other.object) == objects.end()) objects.push_back(other.object);
    shown |= other.violations & allowed;
  }
  Hint mistake = {
      lead.kind,
      fmt::format("Your search {} words that{} {} {}. {}", lead.accepts() ? "accepts" : "misses",
                  lead.backwards ? ", read backwards," : "", lead.verb, fmt::join(objects, " or "),
                  requirement_of(lead.kind, lead.accepts()))};
  if (lead.accepts()) {
    mistake.evidence = [=](const Values& inputs) {
      return illegal_path(case_of(inputs), allowed, shown);
    };
  }
  return mistake;
}

}  // namespace

Hints mistakes_in(const Diagnosis& diagnosis, bool wrong_answer) {
  std::vector<Symptom> symptoms = symptoms_in(diagnosis);
  std::stable_partition(symptoms.begin(), symptoms.end(),
                        [&](const Symptom& symptom) { return symptom.accepts() == wrong_answer; });
  Hints mistakes;
  std::set<std::string> kinds;
  for (const Symptom& symptom : symptoms) {
    const bool is_new_kind = kinds.insert(symptom.kind).second;
    if (is_new_kind) mistakes.push_back(mistake_of(symptom, symptoms, diagnosis.violations));
  }
  return mistakes;
}

Hint state_mistake() {
  return {"state",
          "Your search gives one case different answers in different calls. Each call must set "
          "every variable that it reads, static and global too."};
}

Hint constant_mistake(bool answer) {
  return {"constant",
          answer ? "Your search answers true on every board tried, even without the word. If no "
                   "path spells the word, the result must be false."
                 : "Your search answers false on every board tried, even with the word. If one "
                   "path spells the word, the result must be true."};
}

}  // namespace wsjudge
