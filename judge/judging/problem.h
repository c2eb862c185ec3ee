// A contract, and how its cases are read, compared and explained. This serves any function or
// design class as it is. word_search/problem.h overrides the virtual parts.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "judge/cases/files.h"
#include "judge/function/checker.h"
#include "judge/judging/test_case.h"

namespace wsjudge {

// The mistake that a solution behaves as if it made.
struct Hint {
  std::string kind, text;
  // More to say under a case with a wrong answer, or "". May be unset.
  std::function<std::string(const TestCase&)> evidence;
};

struct Call {
  const TestCase* test;
  const Outcome* outcome;
};

// Runs more tests in one fresh process. Fewer outcomes come back after a crash, or once the time
// for hints is used up.
using Probe = std::function<std::vector<Outcome>(Tests)>;

// What a file says around its cases.
struct Statement {
  std::string text;
  std::vector<std::string> input_names;  // In its first case. Any may be empty.
};

// A case of a file, or why it is unusable.
struct ReadCase {
  Place place;
  CasePtr test;
  std::string fault;
  std::shared_ptr<const Statement> statement;
};

enum class Answers { kRequired, kOptional };

class Problem : public std::enable_shared_from_this<Problem> {
 public:
  explicit Problem(std::shared_ptr<const Contract> contract)
      : contract_(std::move(contract)), notation_(contract_->shape()) {}
  virtual ~Problem() = default;

  const Contract& contract() const { return *contract_; }

  // What the user's flags allow. Set them before any case is read.
  void allow(Order order) { order_ = order; }
  void use_checker(std::unique_ptr<Checker> checker) { checker_ = std::move(checker); }
  Order order() const { return order_; }

  // At least one. Throws ReadError if the file as a whole is unusable.
  std::vector<ReadCase> read(const CaseTexts& texts, Answers answers) const;

  bool is_right(const TestCase& test, const Json& actual) const;

  virtual const Notation& notation() const { return notation_; }
  virtual CaseSize size(const Values& inputs) const;

  // Cases beyond the statement's limits run last.
  virtual bool within_limits(const Values& /*inputs*/) const { return true; }

  virtual std::string console_form(const Values& inputs) const;
  virtual std::string picture(const Values& inputs) const { return contract_->picture(inputs); }

  // Why the solution failed here. A search for evidence may take `seconds`.
  virtual std::string explain(const TestCase& test, const Outcome& failure, double seconds) const;

  // From the calls so far, in their order. The likeliest comes first.
  virtual std::vector<Hint> hints(const std::vector<Call>& /*calls*/,
                                  const Probe& /*probe*/) const {
    return {};
  }

 private:
  Leeway leeway_under(const std::string& statement) const;

  std::shared_ptr<const Contract> contract_;
  Notation notation_;
  Order order_ = Order::kExact;
  std::unique_ptr<Checker> checker_;
};

}  // namespace wsjudge
