// What a case gives to the code under judgement, and what it must get back. A function is one kind
// of contract, and a design class the other.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "judge/cases/reader.h"
#include "judge/engine/outcome.h"
#include "judge/function/compare.h"
#include "judge/function/values.h"

namespace wsjudge {

// A case whose values fit the contract.
struct BoundCase {
  Values inputs;   // As LeetCode's console takes them.
  Value expected;  // Null if the case came without an answer.
};

class Contract {
 public:
  virtual ~Contract() = default;

  // Of the function or the class.
  virtual const std::string& name() const = 0;

  virtual CaseShape shape() const = 0;
  virtual std::string input_name(std::size_t i) const = 0;

  // Whether whatever fits the other contract can be encoded by this one, with a like answer.
  virtual bool takes_cases_of(const Contract& other) const = 0;

  // Throws a ReadError that names the function and the parameter.
  virtual BoundCase bind(const Example& example, const std::string& file) const = 0;

  // The bytes for the solution's process.
  virtual std::string encode(const Values& inputs) const = 0;

  // What the process answered, in the form of the expected answer.
  virtual Json actual(const BoundCase& bound, std::string_view answer) const;

  virtual bool is_right(const BoundCase& bound, const Json& actual, Order order) const = 0;

  // Whether the order within an answer is something that a statement could leave open.
  virtual bool returns_a_sequence() const = 0;

  // For a person: a line for each input.
  virtual std::string picture(const Values& inputs) const = 0;

  // The inputs, and what was expected beside what came.
  virtual std::string explain(const BoundCase& bound, const Outcome& failure, Order order,
                              bool advises_on_order) const = 0;
};

// The answer of the solution's process. Bytes that are not UTF-8 give a value that equals none.
Json parse_answer(std::string_view answer);

}  // namespace wsjudge
