// The seam between judging and a problem. To judging, a case is an input and an answer that it
// never looks inside. word_search/ and any_function/ implement this, and cli/choose.cc picks one.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <utility>
#include <vector>

#include "judge/engine/runner.h"

namespace wsjudge {

using Json = nlohmann::ordered_json;

// Beside these, a Test encodes its input and says whether an answer is right.
class TestCase : public Test {
 public:
  // Where it begins in its file.
  virtual std::size_t line() const = 0;

  // Only compared, so that the smallest failures are shown.
  using Size = std::pair<std::size_t, std::size_t>;
  virtual Size size() const = 0;

  // Cases beyond the statement's limits run last.
  virtual bool within_limits() const { return true; }

  virtual Json expected() const = 0;
  virtual Json actual(const std::string& answer) const = 0;

  // Why the solution failed here. A search for evidence may take `seconds`.
  virtual std::string explain(const Outcome& failure, double seconds) const = 0;
};
using CasePtr = std::shared_ptr<const TestCase>;

struct CaseText {
  std::string file;  // For messages.
  std::string bytes;
};

// A case as a pair of files holds it.
struct WrittenPair {
  std::string input, answer;
};

// A case that the problem made, and that its reference answers.
class MadeCase;
using MadePtr = std::shared_ptr<const MadeCase>;
class MadeCase : public TestCase {
 public:
  // Each case that is one step smaller, the boldest first. Steps run out in the end.
  virtual std::vector<MadePtr> smaller() const = 0;

  // Checks the reference's answer by other means, and throws if it is wrong.
  virtual void confirm() const = 0;

  virtual WrittenPair written() const = 0;
  virtual std::string picture() const = 0;  // For a person.
  virtual Json to_json() const = 0;
};

// Endless, small cases first.
using CaseStream = std::function<MadePtr()>;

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

// Runs more tests in one fresh process. Fewer outcomes come back after a death, or once the time
// for hints is used up.
using Probe = std::function<std::vector<Outcome>(Tests)>;

class Problem {
 public:
  virtual ~Problem() = default;

  virtual Harness harness() const = 0;

  // At least one case. `answers` is empty where the input holds its own. Throws
  // std::runtime_error with the file, the place and the cause. Two threads may call it at once.
  virtual std::vector<CasePtr> read(const CaseText& input,
                                    const std::vector<CaseText>& answers) const = 0;

  // A seed always gives the same stream. Throws if the problem cannot make cases.
  virtual CaseStream generate(std::uint64_t seed) const = 0;

  // From the calls so far, in their order. The likeliest comes first.
  virtual std::vector<Hint> hints(const std::vector<Call>& /*calls*/,
                                  const Probe& /*probe*/) const {
    return {};
  }
};

}  // namespace wsjudge
