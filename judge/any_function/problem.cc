#include "judge/any_function/problem.h"

#include <fmt/format.h>

#include <optional>

#include "judge/any_function/binding.h"
#include "judge/any_function/harness.h"
#include "judge/any_function/values.h"
#include "judge/base/text.h"

namespace wsjudge::any_function {
namespace {

class FunctionCase final : public TestCase {
 public:
  FunctionCase(Binding binding, std::size_t line, Type answer_type, Order order)
      : binding_(std::move(binding)), line_(line), type_(std::move(answer_type)), order_(order) {}

  std::string input() const override { return binding_.input; }
  std::size_t line() const override { return line_; }
  Size size() const override { return {binding_.input.size(), binding_.picture.size()}; }
  Json expected() const override { return binding_.expected; }

  // Only bytes that are not UTF-8 keep an answer from being JSON.
  bool accepts(std::string_view answer) const override {
    return Json::accept(answer) &&
           is_same_answer(binding_.expected, value_of(answer), type_, order_);
  }
  Json actual(const std::string& answer) const override { return value_of(decode_text(answer)); }

  std::string explain(const Outcome& failure, double /*seconds*/) const override {
    const std::string text =
        fmt::format("{}expected {}\ngot      ", binding_.picture, shown(binding_.expected));
    if (!failure.answered()) return text + "no answer\n" + failure.cause;
    const Json given = actual(failure.answer);
    const std::string where = Json::accept(failure.answer)
                                  ? difference(binding_.expected, given, type_, order_)
                                  : "The answer has bytes that are not UTF-8.";
    return text + shown(given) + (where.empty() ? "" : '\n' + where);
  }

 private:
  Json value_of(std::string_view answer) const {
    Json value = Json::parse(answer, nullptr, false);
    if (value.is_discarded()) return nullptr;
    if (!binding_.expects_node) return value;
    return value.empty() ? Json() : value[0];
  }

  Binding binding_;
  std::size_t line_;
  Type type_;
  Order order_;
};

// With no signature the solution is known to fail before any call, and the cases only lead to that.
class FunctionProblem final : public Problem {
 public:
  FunctionProblem(Harness harness, std::optional<Signature> signature, const Request& request)
      : harness_(std::move(harness)),
        signature_(std::move(signature)),
        order_(request.order),
        needs_answers_(request.needs_answers) {}

  Harness harness() const override { return harness_; }

  std::vector<CasePtr> read(const CaseText& input,
                            const std::vector<CaseText>& answers) const override {
    std::vector<CasePtr> cases;
    for (const Example& example : read_examples(input, answers)) {
      if (needs_answers_ && !example.answer)
        throw error_at(example.file, example.line, "this case has no `Output:` with its answer");
      cases.push_back(std::make_shared<FunctionCase>(
          signature_ ? bind_example(example, *signature_) : Binding(), example.line,
          signature_ ? signature_->answer() : Type(), order_));
    }
    return cases;
  }

  CaseStream generate(std::uint64_t /*seed*/) const override {
    throw std::runtime_error(
        "stress is not supported for this problem: it can only make cases for Word Search.");
  }

 private:
  Harness harness_;
  std::optional<Signature> signature_;
  Order order_;
  bool needs_answers_;
};

}  // namespace

std::unique_ptr<Problem> function_problem(const Source& source, const Request& request) {
  const std::optional<Method> method = choose_method(source, request);
  if (!method) return std::make_unique<FunctionProblem>(idle_harness(), std::nullopt, request);
  const Signature& signature = method->signature;
  return std::make_unique<FunctionProblem>(
      harness_for(*method, source.outline),
      signature.is_known() ? std::optional(signature) : std::nullopt, request);
}

}  // namespace wsjudge::any_function
