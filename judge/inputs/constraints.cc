#include "judge/inputs/constraints.h"

#include <algorithm>

#include "judge/base/text.h"
#include "judge/cases/syntax/labels.h"
#include "judge/inputs/line_kinds.h"

namespace wsjudge::legal {
namespace {

constexpr std::size_t kLongestLine = 300;

// A statement names the items of a row as in `edges[i] = [ai, bi]`.
void add_column_names(std::string_view statement, std::size_t i, Domain& domain, Names& names) {
  Argument& argument = domain.arguments[i];
  if (argument.is_text() || argument.levels.empty()) return;
  const std::string start = argument.name + (argument.levels.size() > 1 ? "[i] = [" : " = [");
  const std::size_t at = statement.find(start);
  if (at == statement.npos) return;
  const std::string_view row = statement.substr(at + start.size(), kLongestLine);
  argument.columns = 0;
  for (const std::string_view name : split(row.substr(0, row.find(']')), ',')) {
    if (!trimmed(name).empty() && is_letter(trimmed(name)[0]))
      names.emplace(trimmed(name), Quantity{i, argument.levels.size(), argument.columns++});
  }
}

// A browser's copy has 105 for 10^5, and 231 for 2^31.
bool may_lack_a_power(const std::string& line) {
  return contains_any(line + ' ',
                      {" 103 ", " 104 ", " 105 ", " 106 ", " 107 ", " 108 ", " 109 ", " 231 "});
}

Names names_in(const std::string& statement, Domain& domain) {
  Names names;
  for (std::size_t i = 0; i < domain.arguments.size(); ++i) {
    const Type type = domain.arguments[i].type;
    names.emplace(domain.arguments[i].name, Quantity{i});
    add_column_names(statement, i, domain, names);
    if (type.element == Element::kTree || type.element == Element::kList)
      names.emplace("Node", Quantity{i, domain.leaves_of(i).depth - 1});
  }
  return names;
}

std::string without_bullet(std::string_view line) {
  line = trimmed(line);
  for (const std::string_view bullet : {"- ", "* ", "• ", "# ", "// "}) {
    if (line.starts_with(bullet)) line = trimmed(line.substr(bullet.size()));
  }
  return tokens_of(line).empty() ? "" : std::string(line);
}

}  // namespace

void read_constraints(const std::string& statement, const std::vector<Assignment>& examples,
                      Domain& domain, Constraints& constraints) {
  const std::vector<std::string_view> all = lines_of(statement);
  const auto heading = std::ranges::find_if(all, is_constraints_heading);
  const bool has_heading = heading != all.end();
  const std::string above =
      lower_case(has_heading ? statement.substr(0, heading->data() - statement.data()) : statement);
  if (contains_any(above, {"sorted", "ascending", "search tree", "升序", "有序", "搜索树"}))
    constraints.speaks_of_order = true;

  std::vector<std::string> lines;
  for (auto line = has_heading ? heading + 1 : all.begin(); line != all.end(); ++line) {
    const std::string text = without_bullet(*line);
    const bool ends_paragraph = text.empty() && !lines.empty();
    if (has_heading && (ends_paragraph || lower_case(text).starts_with("follow"))) break;
    if (!text.empty()) lines.push_back(text);
  }

  Names names = names_in(statement, domain);
  const auto try_to_read = [&](const std::string& line) {
    Names more_names = names;
    Domain narrower = domain;
    try {
      if (line.size() > kLongestLine) return false;
      read_line(line, more_names, narrower);
    } catch (const Unreadable&) {
      return false;
    }
    if (!narrower.allows(examples)) return false;
    names = std::move(more_names);
    domain = std::move(narrower);
    constraints.coverage.has_constraints = true;
    return true;
  };
  if (!contains(statement, "^") && std::ranges::any_of(lines, may_lack_a_power))
    constraints.coverage.may_lack_powers = true;
  // A line may use a name that a later one defines.
  std::erase_if(lines, try_to_read);
  std::erase_if(lines, try_to_read);
  for (const std::string& line : lines) {
    // Without a heading, most lines are prose.
    if (has_heading || contains(line, "<=")) constraints.coverage.unread.push_back(line);
  }
}

}  // namespace wsjudge::legal
