// What a file's outline and the named cases tell about its functions.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "judge/any_function/examples.h"
#include "judge/any_function/type.h"
#include "judge/compile/outline.h"

namespace wsjudge::any_function {

// One of the files of cases that the user named.
struct Sample {
  CaseText input;
  std::vector<CaseText> answers;
};

// The functions that take a value, and that are not just another public method's helper. They may
// be private, free, or of any class that stands outside the others.
std::vector<const Function*> outer_functions(const Outline& outline);

struct Method {
  const Function* function;
  Signature signature;
};

// What the samples say of a method.
class Fitting {
 public:
  explicit Fitting(const std::vector<Sample>& samples);

  // A parameter with a default value is left out, unless the cases give it.
  Method method_of(const Function& function) const;

  bool fits(const Method& method) const { return examples_fitted(method) > 0; }

  // Those that fit the most examples, or else those that take as many values, or else all.
  std::vector<Method> best_of(const std::vector<Method>& methods) const;

 private:
  std::size_t examples_fitted(const Method& method) const;

  std::vector<Example> examples_;
  std::size_t values_ = 0;  // In the first example.
};

// Whether a Solution needs arguments to be made.
bool needs_constructing(const Outline& outline);

// One sentence on a file that has no public method of Solution to call, or none of this name.
std::string why_no_method(const Outline& outline, const std::string& name, const Fitting& fitting);

}  // namespace wsjudge::any_function
