// What a case gives to the code under judgement, and what it must get back. A problem is a function
// or a design class. word_search/problem.cc adds what the kit knows of Word Search.
#pragma once

#include "judge/cases/reader.h"
#include "judge/compile/compile.h"
#include "judge/engine/outcome.h"
#include "judge/function/compare.h"

namespace wsjudge {

// Only compared, so that small cases run first and the smallest failures are shown.
struct CaseSize {
  bool is_beyond_limits = false;  // Of the statement.
  std::size_t parts = 0;
  std::size_t tie_break = 0;

  auto operator<=>(const CaseSize&) const = default;
};

// What a file says around its cases.
struct Statement {
  std::string text;
  std::vector<std::string> input_names;  // In its first case. Any may be empty.
};

// A case whose values fit the problem.
struct TestCase {
  Values inputs;   // As LeetCode's console takes them.
  Value expected;  // Null if the case came without an answer.
  ComparisonMode mode;

  // The rest is set only for a case from a file.
  std::string name, file;
  std::string address;              // What resolve_address() turns into this case alone.
  std::optional<std::size_t> line;  // If the file holds several cases.
  std::size_t index = 0;            // Among all the cases of the run.
  CaseSize size;
  bool in_suite = false;
  std::shared_ptr<const Statement> statement;
  std::string fault;  // Why the case or its file is unusable. It then has no values.
};

using TestCases = std::span<const TestCase>;

struct CaseResult {
  TestCase test;
  Outcome outcome;
  std::string message;  // Why it failed. Of many failures, only the smallest may have one.
  std::vector<TestCase> earlier;  // Of a counterexample: the calls that must come before it.
  bool answer_file_looks_wrong = false;
};

// The mistake that a solution behaves as if it made.
struct Hint {
  std::string kind;  // As in "not-freed".
  std::string text;

  // For inputs that got a wrong answer: how this mistake leads to it, or "". May be unset.
  std::function<std::string(const Values&)> evidence;
};

using Hints = std::vector<Hint>;

class Generator;
class Reference;
struct Runner;

class Problem {
 public:
  explicit Problem(std::shared_ptr<const Notation> notation) : notation_(std::move(notation)) {}
  virtual ~Problem() = default;

  const Notation& notation() const { return *notation_; }
  const std::string& name() const { return notation_->shape.function; }
  const std::string& input_name(std::size_t i) const { return notation_->shape.parameters[i].name; }

  // Whether whatever fits the other problem can be encoded by this one, with a like answer.
  virtual bool takes_cases_of(const Problem& other) const = 0;

  // For the cases below this statement. A sentence about order could speak of any one method of a
  // class.
  virtual ComparisonMode mode_for(std::string_view statement) const;

  // Throws a ReadError that names the function and the parameter.
  virtual TestCase bind(const Example& example, const std::string& file) const = 0;

  // The bytes for the solution's process.
  virtual std::string encode(const Values& inputs) const = 0;

  // What the process answered, in the form of the expected answer.
  virtual Json actual(const TestCase& test, std::string_view answer) const;

  // The one comparison. The case must have an answer.
  virtual bool accepts(const TestCase& test, std::string_view answer) const = 0;

  virtual CaseSize size(const Values& inputs) const;
  virtual std::string console_form(const Values& inputs) const;

  // For a person: a line for each input.
  virtual std::string picture(const Values& inputs) const;

  // Why the solution failed on a case that has an answer. A search for evidence may take `seconds`.
  virtual std::string explain(const CaseResult& failure, const Hints& hints,
                              double seconds) const = 0;

  // Only a problem with a suite has these four. The pointers are otherwise null.
  virtual std::shared_ptr<Generator> generator(std::uint64_t /*seed*/) const { return nullptr; }
  virtual std::shared_ptr<Reference> reference(double /*seconds*/) const { return nullptr; }

  // From the failures so far, of which the smallest comes first, and so does the likeliest hint.
  virtual Hints hints(const std::vector<CaseResult*>& /*failures*/,
                      const Runner& /*runner*/) const {
    return {};
  }

  // The time of a plain solution for all the cases. Nothing if it fails, or needs over
  // `most_seconds`.
  virtual std::optional<double> time_baseline(TestCases /*cases*/, BuildStyle /*style*/,
                                              double /*most_seconds*/) const {
    return {};
  }

  fs::path suite;               // The folder of the kit's cases. Empty if it has none.
  Order order = Order::kExact;  // What the user's flags allow. Set it before any case is read.

 private:
  std::shared_ptr<const Notation> notation_;
};

// The answer of the solution's process. Bytes that are not UTF-8 give a value that equals none.
Json parse_answer(std::string_view answer);

}  // namespace wsjudge
