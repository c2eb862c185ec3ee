#include "judge/judging/test_case.h"

#include <nlohmann/json.hpp>

#include "judge/judging/problem.h"

namespace wsjudge {

TestCase::TestCase(const Problem& problem, BoundCase bound, Leeway leeway)
    : problem_(problem.shared_from_this()), bound_(std::move(bound)), leeway_(leeway) {}

std::string TestCase::input() const { return problem_->contract().encode(inputs()); }

bool TestCase::accepts(std::string_view answer) const {
  return !bound_.expected || problem_->is_right(*this, actual(answer));
}

Json TestCase::actual(std::string_view answer) const {
  return problem_->contract().actual(bound_, answer);
}

WrittenPair TestCase::written() const {
  return {problem_->console_form(inputs()), one_line(expected()) + '\n'};
}

CaseSize TestCase::size() const { return problem_->size(inputs()); }
bool TestCase::within_limits() const { return problem_->within_limits(inputs()); }
std::string TestCase::picture() const { return problem_->picture(inputs()); }

std::string TestCase::explain(const Outcome& failure, double seconds) const {
  if (!bound_.expected) return picture() + '\n' + failure.cause;
  return problem_->explain(*this, failure, seconds);
}

}  // namespace wsjudge
