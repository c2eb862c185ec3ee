#include "judge/judging/examples/generator.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <functional>
#include <set>

#include "judge/function/design_contract.h"
#include "judge/function/testing.h"
#include "judge/judging/examples/tree.h"

namespace wsjudge {
namespace {

using Numbers = std::vector<int>;
using InputCheck = std::function<bool(const Values&)>;

class ExampleInputs : public testing::Test {
 protected:
  void learn(std::shared_ptr<const Contract> contract, const std::string& text) {
    problem_ = std::make_shared<Problem>(std::move(contract));
    std::vector<CasePtr> examples;
    for (const ReadCase& one : problem_->read({{"a.txt", text}}, Answers::kOptional))
      examples.push_back(one.test);
    generator = make_example_generator(problem_->contract(), examples, 1);
  }

  void learn(const std::vector<Type>& types, const std::string& text) {
    Signature signature = {.name = "f", .result = kIntType};
    for (const Type type : types) signature.inputs.push_back({"x", type});
    learn(std::make_shared<FunctionContract>(signature), text);
  }

  // Of inputs as they are drawn, and at every step of shrinking some to the end.
  void expect_always(const InputCheck& holds) {
    constexpr int kInputs = 150;
    constexpr int kInputsPerShrinking = 30;
    for (int i = 1; i <= kInputs; ++i) {
      Values inputs = generator->next().value();
      ASSERT_TRUE(holds(inputs)) << problem_->picture(inputs);
      while (i % kInputsPerShrinking == 0) {
        const std::vector<Values> steps = generator->smaller(inputs);
        for (const Values& step : steps) ASSERT_TRUE(holds(step)) << problem_->picture(step);
        if (steps.empty()) break;
        inputs = steps[0];
      }
    }
  }

  void expect_sometimes(const InputCheck& holds) const {
    constexpr int kMostInputs = 2000;
    int tried = 0;
    while (tried < kMostInputs && !holds(generator->next().value())) ++tried;
    EXPECT_LT(tried, kMostInputs);
  }

  std::unique_ptr<Generator> generator;

 private:
  std::shared_ptr<Problem> problem_;
};

bool ascends_strictly(const Numbers& numbers) {
  return std::ranges::adjacent_find(numbers, std::greater_equal()) == numbers.end();
}

TEST_F(ExampleInputs, StaySortedAndDistinctWithinTheLengthsAndRanges) {
  learn({kIntsType, kIntType}, "Input: [-3,0,4,9,20] 4\nInput: [1,7] 9");
  expect_always([](const Values& inputs) {
    const auto numbers = inputs[0]->get<Numbers>();
    return ascends_strictly(numbers) && !numbers.empty() && numbers.size() <= 5 &&
           numbers.front() >= -3 && numbers.back() <= 20 && *inputs[1] >= 4 && *inputs[1] <= 9;
  });
}

TEST_F(ExampleInputs, DropWhatOnlySomeExamplesHave) {
  learn({kIntsType}, "Input: [1,2,3,8]\nInput: [5,5,1]");
  expect_sometimes([](const Values& inputs) { return inputs[0]->size() == 1; });
  expect_sometimes([](const Values& inputs) { return *inputs[0] == Json({8, 8, 8}); });
}

TEST_F(ExampleInputs, KeepASquareEqualLengthsAndANumberThatIsALength) {
  learn({kIntType, kGridType, kStringType},
        R"(Input: 2, [[1,0],[0,0]], "ab"
           Input: 3, [[1,0,1],[2,2,0],[1,0,1]], "aéa")");
  expect_always([](const Values& inputs) {
    const auto n = inputs[0]->get<std::size_t>();
    const auto text = inputs[2]->get<std::string>();
    const auto has_n_cells = [&](const Json& row) { return row.size() == n; };
    return inputs[1]->size() == n &&
           std::all_of(inputs[1]->begin(), inputs[1]->end(), has_n_cells) &&
           text.size() - std::ranges::count(text, '\xc3') == n &&
           text.find_first_not_of("abé") == std::string::npos;
  });
}

TEST_F(ExampleInputs, KeepASearchTreeAndNameTwoOfItsNodes) {
  learn({kTreeType, kTreeType, kTreeType},
        "Input: [6,2,8,0,4,7,9] 2 8\nInput: [2,1,5,null,null,3] 3 1");
  expect_always([](const Values& inputs) {
    Numbers values;
    for (const std::size_t place : places_in_order(*inputs[0]))
      values.push_back((*inputs[0])[place].get<int>());
    const auto is_node = [&](int i) {
      return std::ranges::count(values, inputs[i]->get<int>()) == 1;
    };
    return misfit(*inputs[0], kTreeType).empty() && ascends_strictly(values) && is_node(1) &&
           is_node(2) && *inputs[1] != *inputs[2];
  });
}

TEST_F(ExampleInputs, KeepEdgesWithinTheGraphAndACountWithinItsList) {
  learn({kIntType, kGridType, kIntType},
        "Input: 6, [[0,5],[3,1],[2,2],[4,0]], 3\nInput: 2, [[1,0]], 1");
  expect_always([](const Values& inputs) {
    const auto is_within = [&](const Json& edge) {
      return edge.size() == 2 && edge[0] < *inputs[0] && edge[1] < *inputs[0];
    };
    return std::all_of(inputs[1]->begin(), inputs[1]->end(), is_within) &&
           *inputs[2] <= inputs[1]->size();
  });
}

TEST_F(ExampleInputs, KeepAMatrixSymmetric) {
  learn({kGridType}, "Input: [[7,1,9],[1,1,0],[9,0,4]]");
  expect_always([](const Values& inputs) {
    const Json& rows = *inputs[0];
    return rows.front().back() == rows.back().front();
  });
}

TEST_F(ExampleInputs, ComeOnceEachAndRunOut) {
  learn({kIntType}, "Input: 2\nInput: 6");
  std::multiset<int> numbers;
  while (const std::optional<Values> inputs = generator->next())
    numbers.insert(inputs->at(0)->get<int>());
  EXPECT_EQ(numbers, (std::multiset<int>{3, 4, 5}));
}

TEST_F(ExampleInputs, CallADesignClassAsItsExamplesDo) {
  const auto contract = std::make_shared<DesignContract>(
      "Set", std::vector<Signature>{{"Set", {}, kVoidType},
                                    {"add", {{"word", kStringType}}, kVoidType},
                                    {"size", {}, kIntType}});
  learn(contract, R"(Input: ["Set","add","add","size","add"] [[],["ab"],["bca"],[],["c"]])");
  expect_always([&](const Values& inputs) {
    return (*inputs[0])[0] == "Set" && inputs[0]->size() <= 5 && !contract->encode(inputs).empty();
  });
}

}  // namespace
}  // namespace wsjudge
