#include "judge/inputs/line_kinds.h"

#include <algorithm>

#include "judge/base/text.h"

namespace wsjudge::legal {
namespace {

constexpr Number kMostCalls = 1e6;

const std::map<std::string, Relation> kRelations = {{"<", Relation::kLess},
                                                    {"<=", Relation::kAtMost},
                                                    {"≤", Relation::kAtMost},
                                                    {"==", Relation::kEqual},
                                                    {"!=", Relation::kUnequal}};

// Items can be held against one number, or against the items of their own row.
void add_comparison(const Expression& left, Relation relation, const Expression& right,
                    Domain& domain) {
  std::vector<Quantity> several;
  for (const Expression* side : {&left, &right})
    several.insert(several.end(), side->uses.begin(), side->uses.end());
  std::erase_if(several, [&](Quantity one) { return domain.is_single(one); });
  const auto is_in_one_row = [&](Quantity one) {
    return one.column && one.argument == several[0].argument &&
           std::ranges::count(several, one) == 1;
  };
  if (several.size() > 1 && !std::ranges::all_of(several, is_in_one_row)) throw Unreadable();
  domain.comparisons.push_back({left, relation, right});
}

// A length that equals something is the same in all rows. In `n == grid[i].length` and in
// `grid[i].length == n`, an `n` that is no parameter becomes its name.
void name_a_length(std::string_view text, Names& names, Domain& domain) {
  Line line(text, names, domain);
  std::string name;
  if (!line.at_subject() && line.peek(1) == "==") {
    name = line.take();
    line.take();
  }
  if (!line.at_subject() || !line.has("==")) return;
  const Quantity length = line.take_subject().quantities[0];
  if (name.empty() && line.take("==") && !line.at_subject()) name = line.take();
  if (!domain.is_length(length)) return;
  if (is_letter(name[0])) names.emplace(name, length);
  domain.level_of(length).is_uniform = true;
}

void read_chain(Line& line, Domain& domain) {
  // Each operand so far, with its relation to what comes next.
  std::vector<std::pair<Expression, Relation>> earlier;
  for (;;) {
    std::vector<Expression> operands;
    do {
      std::ranges::move(line.take_operand(), std::back_inserter(operands));
    } while (line.take(","));
    for (const auto& [before, relation] : earlier) {
      for (const Expression& operand : operands) {
        const bool is_definition =
            before.alone && before.alone == operand.alone && domain.is_single(*before.alone);
        if (!is_definition) add_comparison(before, relation, operand, domain);
      }
    }
    if (line.done()) return;

    if (!kRelations.contains(line.peek())) throw Unreadable();
    const Relation next = kRelations.at(line.take());
    for (auto& [before, relation] : earlier) relation = std::min(relation, next);
    for (const Expression& operand : operands) earlier.emplace_back(operand, next);
  }
}

std::vector<Quantity> all_nodes(const Names& names) {
  std::vector<Quantity> nodes;
  for (const auto& [name, quantity] : names) {
    if (name == "Node") nodes.push_back(quantity);
  }
  return nodes;
}

// "The number of nodes in the tree is in the range [0, 100]", or "... is n".
void read_size(Line& line, Names& names, Domain& domain) {
  std::vector<Quantity> sizes = all_nodes(names);
  while (!line.take("is be")) {
    if (line.at_subject()) {
      sizes = line.take_subject().quantities;
    } else {
      line.require(
          "the total number of nodes in each both linked list lists tree trees binary will");
    }
  }
  if (sizes.empty()) throw Unreadable();
  if (is_letter(line.peek()[0]) && line.peek(1).empty() && !line.at_subject()) {
    names.emplace(line.take(), sizes[0]);
    return;
  }
  while (!line.take("[")) line.require("in the range between");
  const Expression low = line.take_sum();
  line.require(",");
  const Expression high = line.take_sum();
  line.require("]");
  for (const Quantity size : sizes) {
    add_comparison(low, Relation::kAtMost, variable(size), domain);
    add_comparison(variable(size), Relation::kAtMost, high, domain);
  }
}

Number take_number(Line& line) {
  const Number number = line.take_sum().value({});
  if (!std::isfinite(number)) throw Unreadable();
  return number;
}

// "At most 10^4 calls will be made to add."
void read_calls(Line& line, Domain& domain) {
  line.require("at");
  line.require("most");
  domain.most_calls = std::min(std::abs(take_number(line)), domain.most_calls.value_or(kMostCalls));
  while (!line.done()) line.take();
}

// "All the values of nums are unique", "nums is sorted in non-decreasing order", or both at once.
void read_order(Line& line, const Names& names, Domain& domain) {
  std::vector<Quantity> sequences;
  while (!line.done()) {
    const bool follows_of = line.take("of in");
    if (line.at_subject()) {
      const Subject subject = line.take_subject();
      for (Quantity quantity : subject.quantities) {
        // In "All words[i] are unique" the items are named, and their sequence is meant.
        const bool names_items =
            quantity.depth > 0 && !(subject.is_sequence && (follows_of || line.has("sorted")));
        if (names_items)
          quantity = {quantity.argument,
                      quantity.column && line.has("pairs by") ? 0 : quantity.depth - 1};
        if (names_items && quantity.depth > 0) throw Unreadable();
        sequences.push_back(quantity);
      }
    } else {
      line.require(
          "all each the a an given values value integers elements numbers strings words characters "
          "points pairs nodes node tree list linked is are has have will be guaranteed to for and "
          "both consist contains unique distinct sorted by strictly non - ascending increasing "
          "descending decreasing order ( ) [ ] ,");
    }
  }
  if (sequences.empty()) sequences = all_nodes(names);
  if (sequences.empty()) throw Unreadable();
  const bool falls = line.has("descending decreasing") != line.has("non");
  for (const Quantity quantity : sequences) {
    if (!domain.is_length(quantity)) throw Unreadable();
    Level& level = domain.level_of(quantity);
    if (line.has("sorted")) (falls ? level.descends : level.ascends) = true;
    if (line.has("unique distinct strictly")) level.is_distinct = true;
  }
}

// The characters that the next word stands for, or the next quoted text.
std::string take_characters(Line& line) {
  std::string lower = "abcdefghijklmnopqrstuvwxyz";
  std::string upper = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
  std::string digits = "0123456789";
  std::string symbols = R"(!"#$%&'()*+,-./:;<=>?@[\]^_`{|}~)";
  const auto is_quoted = [&](std::size_t ahead) {
    return line.peek(ahead).find_first_of("'\"") == 0;
  };
  if (is_quoted(0)) {
    const std::string text = line.take();
    if (contains(text, "\\")) throw Unreadable();
    return text.substr(1, text.size() - 2);
  }
  if (line.take("lowercase lower")) return lower;
  if (line.take("uppercase upper")) return upper;
  if (line.take("letter letters"))
    return line.has("lowercase lower uppercase upper") ? "" : lower + upper;
  if (line.take("space spaces")) return " ";
  if (line.take("symbol symbols")) return symbols;
  if (line.take("printable ascii")) return lower + upper + digits + symbols + ' ';
  if (!is_quoted(1) && line.take("digit digits")) return digits;
  // Any other word can only be a name for what is quoted, as in "dot '.'".
  if ((!is_quoted(1) && !is_quoted(2)) || line.has("to range not least except separated") ||
      is_digit(line.take()[0]))
    throw Unreadable();
  return "";
}

// "s and t consist of lowercase English letters", or "grid[i][j] is either 0 or 1".
void read_alphabet(Line& line, Domain& domain) {
  std::vector<Quantity> subjects;
  while (!line.take("consist consists contain contains is")) {
    if (line.take("both and , only will")) continue;
    std::ranges::copy(line.take_subject().quantities, std::back_inserter(subjects));
  }
  if (subjects.empty() || subjects[0].column) throw Unreadable();
  std::set<Number> alphabet;
  while (!line.done()) {
    if (line.take(
            "only of and or either both the a an english case character characters , / ( ) [ ] :"))
      continue;
    if (!domain.arguments[subjects[0].argument].is_text()) {
      alphabet.insert(take_number(line));
    } else if (!line.take("-")) {
      for (const char c : take_characters(line)) alphabet.insert(c);
    }
  }
  if (alphabet.empty()) throw Unreadable();
  for (const Quantity subject : subjects)
    domain.arguments[subject.argument].alphabet.assign(alphabet.begin(), alphabet.end());
}

}  // namespace

void read_line(std::string_view text, Names& names, Domain& domain) {
  Line line(text, names, domain);
  if (line.has("< <= ≤ == !=")) {
    name_a_length(text, names, domain);
    read_chain(line, domain);
  } else if (line.has("unique distinct sorted")) {
    read_order(line, names, domain);
  } else if (line.has("nodes")) {
    read_size(line, names, domain);
  } else if (line.has("calls")) {
    read_calls(line, domain);
  } else {
    read_alphabet(line, domain);
  }
  if (!line.done()) throw Unreadable();
}

}  // namespace wsjudge::legal
