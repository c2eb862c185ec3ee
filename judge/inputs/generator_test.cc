#include "judge/inputs/generator.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <functional>
#include <set>

#include "judge/function/design_problem.h"
#include "judge/function/testing.h"
#include "judge/function/values.h"
#include "judge/inputs/tree.h"
#include "judge/judging/load_cases.h"

namespace wsjudge {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using Numbers = std::vector<int>;
using InputCheck = std::function<bool(const Values&)>;

class LegalInputs : public testing::Test {
 protected:
  void learn(std::shared_ptr<Problem> problem, const std::string& text) {
    problem_ = std::move(problem);
    generator = make_legal_generator(*problem_,
                                     load_inputs({{.input = "a.txt", .text = text}}, *problem_), 1);
  }

  void learn(const std::vector<Type>& types, const std::string& text) {
    Signature signature = {.name = "f", .result = kIntType};
    for (const Type type : types)
      signature.inputs.push_back({"x" + std::to_string(signature.inputs.size()), type});
    learn(std::make_shared<FunctionProblem>(signature), text);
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

  // Each of the largest inputs must hold too. Returns their descriptions.
  std::vector<std::string> expect_of_the_largest(const InputCheck& holds) const {
    std::vector<std::string> descriptions;
    while (const std::optional<LargeInput> large = generator->next_large()) {
      EXPECT_TRUE(holds(large->inputs)) << large->description;
      descriptions.push_back(large->description);
    }
    return descriptions;
  }

  std::vector<std::string> unread() const { return generator->coverage.unread; }

  void expect_sometimes(const InputCheck& holds) const {
    constexpr int kMostInputs = 2000;
    int tried = 0;
    while (tried < kMostInputs && !holds(generator->next().value())) ++tried;
    EXPECT_LT(tried, kMostInputs);
  }

  std::shared_ptr<Generator> generator;

 private:
  std::shared_ptr<Problem> problem_;
};

bool ascends_strictly(const Numbers& numbers) {
  return std::ranges::adjacent_find(numbers, std::greater_equal()) == numbers.end();
}

TEST_F(LegalInputs, StaySortedAndDistinctWithinTheLengthsAndRanges) {
  learn({kIntsType, kIntType}, "Input: [-3,0,4,9,20] 4\nInput: [1,7] 9");
  expect_always([](const Values& inputs) {
    const auto numbers = inputs[0]->get<Numbers>();
    return ascends_strictly(numbers) && !numbers.empty() && numbers.size() <= 5 &&
           numbers.front() >= -3 && numbers.back() <= 20 && *inputs[1] >= 4 && *inputs[1] <= 9;
  });
}

TEST_F(LegalInputs, NeverHoldPartOfACharacter) {
  learn({kStringType}, R"(Input: "abcdé abcdefg")");
  expect_always(
      [](const Values& inputs) { return Json::parse(one_line(*inputs[0])) == *inputs[0]; });
}

TEST_F(LegalInputs, DropWhatOnlySomeExamplesHave) {
  learn({kIntsType}, "Input: [1,2,3,8]\nInput: [5,5,1]");
  expect_sometimes([](const Values& inputs) { return inputs[0]->size() == 1; });
  expect_sometimes([](const Values& inputs) { return *inputs[0] == Json({8, 8, 8}); });
}

TEST_F(LegalInputs, KeepASquareEqualLengthsAndANumberThatIsALength) {
  learn({kIntType, kGridType, kStringType},
        R"(Input: 2, [[1,0],[0,0]], "ab"
           Input: 3, [[1,0,1],[2,2,0],[1,0,1]], "aba")");
  expect_always([](const Values& inputs) {
    const auto n = inputs[0]->get<std::size_t>();
    const auto text = inputs[2]->get<std::string>();
    const auto has_n_cells = [&](const Json& row) { return row.size() == n; };
    return inputs[1]->size() == n &&
           std::all_of(inputs[1]->begin(), inputs[1]->end(), has_n_cells) && text.size() == n &&
           text.find_first_not_of("ab") == std::string::npos;
  });
}

TEST_F(LegalInputs, KeepASearchTreeAndNameTwoOfItsNodes) {
  learn({kTreeType, kTreeType, kTreeType},
        "Input: [6,2,8,0,4,7,9] 2 8\nInput: [2,1,5,null,null,3] 3 1\n\nConstraints:\nx1 != x2");
  expect_always([](const Values& inputs) {
    const Numbers values = Json(legal::values_in_order(*inputs[0]));
    const auto is_node = [&](int i) {
      return std::ranges::count(values, inputs[i]->get<int>()) == 1;
    };
    return misfit(*inputs[0], kTreeType).empty() && ascends_strictly(values) && is_node(1) &&
           is_node(2) && *inputs[1] != *inputs[2];
  });
}

TEST_F(LegalInputs, ObeyChainsAndReachTheirEdges) {
  const std::string page = R"(Input: nums = [2,4,7], k = 1

      Constraints:
      - `1 <= k <= nums.length <= 2 * 10^3`
      - `-2^31 <= nums[i] <= 2^31 - 1`
      - The values first rise and then fall.
      - `nums[i] <= 5`

      Follow-up: 1 <= k <= 1)";
  learn({kIntsType, kIntType}, page);
  EXPECT_THAT(unread(), ElementsAre("The values first rise and then fall.", "`nums[i] <= 5`"));
  const auto is_legal = [](const Values& inputs) {
    return *inputs[1] >= 1 && *inputs[1] <= inputs[0]->size();
  };
  expect_always(is_legal);
  for (const Json& edge : {Json::array({INT32_MIN}), Json::array({INT32_MAX}), Json({0, 0})}) {
    learn({kIntsType, kIntType}, page);
    expect_sometimes([&](const Values& inputs) { return *inputs[0] == edge; });
  }
  EXPECT_THAT(
      expect_of_the_largest(is_legal),
      ElementsAre(testing::EndsWith("(random)"), "x0 has 2000 items, x1 is 2000 (all equal)",
                  testing::EndsWith("(rising)"), testing::EndsWith("(falling)")));
}

TEST_F(LegalInputs, KeepNamedColumnsWithinTheirGraph) {
  learn({kIntType, kGridType}, R"(There are edges[i] = [ai, bi, wi].
      Input: n = 2, edges = [[0,1,7]]
      Constraints:
      2 <= n <= 50
      0 <= edges.length <= n * (n - 1) / 2
      edges[i].length == 3
      0 <= ai, bi < n
      ai != bi
      5 <= wi <= 9
      All the pairs [ai, bi] are distinct.)");
  EXPECT_THAT(unread(), IsEmpty());
  const auto is_legal = [](const Values& inputs) {
    const int n = *inputs[0];
    const std::vector<Numbers> edges = *inputs[1];
    const auto is_edge = [&](const Numbers& e) {
      return e.size() == 3 && e[0] != e[1] && std::min(e[0], e[1]) >= 0 &&
             std::max(e[0], e[1]) < n && e[2] >= 5 && e[2] <= 9;
    };
    return std::ranges::all_of(edges, is_edge) && std::ssize(edges) <= n * (n - 1) / 2 &&
           std::set(edges.begin(), edges.end()).size() == edges.size();
  };
  expect_always(is_legal);
  expect_sometimes([](const Values& inputs) { return inputs[1]->empty(); });
  EXPECT_THAT(expect_of_the_largest(is_legal),
              testing::Contains("x0 is 50, x1 has 1225 items (random)"));
}

TEST_F(LegalInputs, ShareTheNamesOfLengths) {
  learn({kGridType},
        "Input: grid = [[1]]\nConstraints:\n1 <= m, n <= 30\nm == grid.length\ngrid[i].length == "
        "n\n1 <= m * n <= 200\ngrid[i][j] is either -1, 0, or 1.");
  EXPECT_THAT(unread(), IsEmpty());
  const auto is_legal = [](const Values& inputs) {
    const std::vector<Numbers> rows = *inputs[0];
    return rows.size() * rows[0].size() <= 200 &&
           std::ranges::all_of(rows, [&](const Numbers& row) {
             return row.size() == rows[0].size() && std::ranges::min(row) >= -1 &&
                    std::ranges::max(row) <= 1;
           });
  };
  expect_always(is_legal);
  EXPECT_THAT(expect_of_the_largest(is_legal), testing::SizeIs(4));
}

TEST_F(LegalInputs, UseTheWholeAlphabetAndNoMore) {
  const std::vector<std::pair<std::string, std::size_t>> alphabets = {
      {"consists of only lower-case English letters.", 26},
      {"consists of English letters, digits and spaces ' '.", 63},
      {"contains only digits '0' and '1', dot '.' or \"ab\"", 5},
      {"consists of printable ASCII characters.", 95}};
  for (const auto& [words, size] : alphabets) {
    learn({kStringType}, "Input: s = \"a\"\nConstraints:\n0 <= s.length <= 3000\ns " + words);
    const std::string text = *generator->next_large().value().inputs[0];
    EXPECT_EQ(std::set(text.begin(), text.end()).size(), size) << words;
    expect_sometimes([](const Values& inputs) { return *inputs[0] == Json(std::string()); });
  }
}

TEST_F(LegalInputs, AreSortedOrDistinctWhereALineSaysSo) {
  learn({kIntsType, kIntsType},
        "Input: a = [3,1], b = [2,1]\nConstraints:\n1 <= a.length, b.length <= 40\n1 <= a[i] <= "
        "a.length + 2\n0 <= b[i] <= 3\nAll the values of a are unique.\nb is sorted in "
        "non-increasing order.");
  EXPECT_THAT(unread(), IsEmpty());
  const auto is_legal = [](const Values& inputs) {
    const Numbers a = *inputs[0];
    const Numbers b = *inputs[1];
    return std::set(a.begin(), a.end()).size() == a.size() && std::is_sorted(b.rbegin(), b.rend());
  };
  expect_always(is_legal);
  EXPECT_THAT(expect_of_the_largest(is_legal), testing::SizeIs(3));
}

TEST_F(LegalInputs, GrowATreeAndKeepItASearchTreeOnlyWhereTheStatementSaysSo) {
  const std::string page =
      "Input: root = [2,1,3]\nConstraints:\nThe number of nodes in the tree is in the range [0, "
      "100].\n-999 <= Node.val <= 999";
  const auto is_search_tree = [](const Values& inputs) {
    return ascends_strictly(Json(legal::values_in_order(*inputs[0])));
  };
  learn({kTreeType}, page);
  expect_sometimes([](const Values& inputs) { return inputs[0]->empty(); });
  expect_sometimes(std::not_fn(is_search_tree));
  learn({kTreeType}, "Given a binary search tree.\n" + page);
  expect_always(is_search_tree);
  EXPECT_THAT(expect_of_the_largest(is_search_tree),
              testing::Contains("x0 has 100 items (rising)"));
}

TEST_F(LegalInputs, KeepASortedGrid) {
  learn({kGridType}, "The grid is sorted.\nInput: [[1,3],[4,9]]\nInput: [[0,2,5]]");
  expect_always([](const Values& inputs) {
    return inputs[0]->size() < 2 || (*inputs[0])[0].back() < (*inputs[0])[1][0];
  });
}

TEST_F(LegalInputs, TakeLinesBelowPlainValuesAndSeeALostPower) {
  learn({kIntType}, "3 9\n4 16\n\n1 <= x0 <= 105\n");
  int inputs = 2;
  while (generator->next()) ++inputs;
  EXPECT_EQ(inputs, 105);
  EXPECT_TRUE(generator->coverage.has_made_all);
  EXPECT_TRUE(generator->coverage.may_lack_powers);
}

TEST_F(LegalInputs, BoundAMethodByItsConstructor) {
  const auto problem = std::make_shared<DesignProblem>(std::vector<Signature>{
      {"Row", {{"nums", kIntsType}}, kVoidType}, {"at", {{"index", kIntType}}, kIntType}});
  learn(problem, R"(Input: ["Row","at"] [[[5,6]],[1]]
      Constraints:
      1 <= nums.length <= 30
      0 <= index < nums.length
      At most 5 * 10^2 calls will be made to at.)");
  const auto is_legal = [](const Values& inputs) {
    const Json& calls = *inputs[1];
    return std::all_of(calls.begin() + 1, calls.end(),
                       [&](const Json& call) { return call[0] < calls[0][0].size(); });
  };
  expect_always(is_legal);
  EXPECT_THAT(expect_of_the_largest(is_legal),
              testing::Each(testing::StartsWith("calls has 501 items")));
}

TEST_F(LegalInputs, ComeOnceEachAndRunOut) {
  learn({kIntType}, "Input: 2\nInput: 6");
  std::multiset<int> numbers;
  while (const std::optional<Values> inputs = generator->next())
    numbers.insert(inputs->at(0)->get<int>());
  EXPECT_EQ(numbers, (std::multiset<int>{3, 4, 5}));
  EXPECT_FALSE(generator->coverage.has_made_all);
}

TEST_F(LegalInputs, CallADesignClassAsItsExamplesDo) {
  const auto problem = std::make_shared<DesignProblem>(std::vector<Signature>{
      {"Set", {}, kVoidType}, {"add", {{"word", kStringType}}, kVoidType}, {"size", {}, kIntType}});
  learn(problem, R"(Input: ["Set","add","add","size","add"] [[],["ab"],["bca"],[],["c"]])");
  expect_always([&](const Values& inputs) {
    return (*inputs[0])[0] == "Set" && inputs[0]->size() <= 5 && !problem->encode(inputs).empty();
  });
}

}  // namespace
}  // namespace wsjudge
