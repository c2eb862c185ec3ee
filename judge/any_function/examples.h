// Reads case files into values and answers, whatever the function: NAME.in with NAME.out, leetgo's
// testcases.txt, and a statement's examples as pasted.
#pragma once

#include <cstddef>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "judge/any_function/scanner.h"
#include "judge/judging/problem.h"

namespace wsjudge::any_function {

struct Example {
  std::string file;
  std::size_t line = 0;
  std::vector<WrittenValue> values;
  std::string answer_file;
  std::optional<WrittenValue> answer;
};

// "FILE:LINE: CAUSE".
std::runtime_error error_at(const std::string& file, std::size_t line, const std::string& cause);

// At least one. Throws an error_at().
std::vector<Example> read_examples(const CaseText& input, const std::vector<CaseText>& answers);

}  // namespace wsjudge::any_function
