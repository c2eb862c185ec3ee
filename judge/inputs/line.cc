#include "judge/inputs/line.h"

#include <algorithm>

#include "judge/base/text.h"

namespace wsjudge::legal {
namespace {

// The length of the token that begins the text.
std::size_t token_length(std::string_view text) {
  for (const std::string_view mark : {"<=", ">=", "==", "!="}) {
    if (text.starts_with(mark)) return mark.size();
  }
  if (text[0] == '\'' || text[0] == '"')
    return std::min(text.find(text[0], 2), text.size() - 1) + 1;
  if (is_letter(text[0])) return std::ranges::find_if_not(text, is_in_identifier) - text.begin();
  if (is_digit(text[0]))
    return text.find_last_not_of('.', text.find_first_not_of("0123456789.e") - 1) + 1;
  return character_bytes(text);
}

struct Operator {
  int precedence;
  std::function<Number(Number, Number)> apply;
};

const std::map<std::string, Operator> kOperators = {{"+", {0, std::plus()}},
                                                    {"-", {0, std::minus()}},
                                                    {"*", {1, std::multiplies()}},
                                                    {"/", {1, std::divides()}},
                                                    {"^", {2, powl}}};

}  // namespace

std::vector<std::string> tokens_of(std::string_view text) {
  std::vector<std::string> tokens;
  while (!text.empty()) {
    const std::string_view token = text.substr(0, token_length(text));
    const bool is_blank =
        is_exotic_space(first_code_point(token).value) || contains(" \t`$\\", token);
    text.remove_prefix(token.size());
    if (!is_blank) tokens.emplace_back(token);
  }
  return tokens;
}

Line::Line(std::string_view text, const Names& names, const Domain& domain)
    : tokens_(tokens_of(text)), names_(names), domain_(domain) {
  if (!tokens_.empty() && tokens_.back() == ".") tokens_.pop_back();
}

std::string Line::peek(std::size_t ahead) const {
  return next_ + ahead < tokens_.size() ? tokens_[next_ + ahead] : "";
}

std::string Line::take() {
  if (done()) throw Unreadable();
  return tokens_[next_++];
}

bool Line::take(std::string_view words) {
  const bool is_next = is_among(lower_case(peek()), words);
  if (is_next) ++next_;
  return is_next;
}

void Line::require(std::string_view words) {
  if (!take(words)) throw Unreadable();
}

bool Line::has(std::string_view words) const {
  return std::ranges::any_of(
      tokens_, [&](const std::string& token) { return is_among(lower_case(token), words); });
}

Subject Line::take_subject() {
  if (!at_subject()) throw Unreadable();
  const auto [first, end] = names_.equal_range(take());
  std::vector<std::string> indices;
  while (take("[")) {
    // As in graph[i][i] and image[x][y], which speak of some items only.
    if (at_subject() || std::ranges::count(indices, peek()) != 0) throw Unreadable();
    indices.push_back(take());
    require("]");
  }
  const bool has_member = take(".");
  const bool means_values = has_member && take("val");
  if (has_member && !means_values) require("length");

  Subject subject;
  for (auto entry = first; entry != end; ++entry) {
    Quantity quantity = entry->second;
    quantity.depth += indices.size() + (means_values ? 1 : 0);
    if (quantity.depth > domain_.leaves_of(quantity.argument).depth) throw Unreadable();
    const bool is_leaf = !domain_.is_length(quantity);
    if (has_member && is_leaf != means_values) throw Unreadable();
    if (is_leaf && !indices.empty() && is_digit(indices.back()[0])) throw Unreadable();
    subject.quantities.push_back(quantity);
    subject.is_sequence = !is_leaf && !has_member;
  }
  return subject;
}

// `m` may name a length, but `nums` alone is no number.
std::vector<Expression> Line::take_variables() {
  const bool is_argument = std::ranges::count(domain_.arguments, peek(), &Argument::name) != 0;
  const Subject subject = take_subject();
  if (is_argument && subject.is_sequence) throw Unreadable();
  std::vector<Expression> variables;
  std::ranges::transform(subject.quantities, std::back_inserter(variables), variable);
  return variables;
}

std::vector<Expression> Line::take_operand() {
  return names_.count(peek()) > 1 ? take_variables() : std::vector{take_sum()};
}

Expression Line::take_sum(int least_precedence) {
  Expression result = peek() == "-" && least_precedence == 0 ? constant(0) : take_atom();
  while (kOperators.contains(peek()) && kOperators.at(peek()).precedence >= least_precedence) {
    const Operator& next = kOperators.at(take());
    const Expression right = take_sum(next.precedence + 1);
    result.uses.insert(right.uses.begin(), right.uses.end());
    result = {
        [=](const Known& known) { return next.apply(result.value(known), right.value(known)); },
        result.uses};
  }
  return result.uses.empty() ? constant(result.value({})) : result;  // A power is slow to work out.
}

Expression Line::take_atom() {
  if (is_digit(peek()[0])) return constant(std::strtold(take().c_str(), nullptr));
  if (take("(")) {
    Expression inside = take_sum();
    require(")");
    return inside;
  }
  if (names_.count(peek()) > 1) throw Unreadable();
  return take_variables()[0];
}

}  // namespace wsjudge::legal
