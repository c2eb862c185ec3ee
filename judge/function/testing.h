// For tests: problems and cases without a compiler.
#pragma once

#include <string>

#include "judge/function/function_problem.h"

namespace wsjudge {

inline constexpr Type kIntType = {Element::kInt};
inline constexpr Type kIntsType = {Element::kInt, 1};
inline constexpr Type kGridType = {Element::kInt, 2};
inline constexpr Type kStringType = {Element::kString};
inline constexpr Type kTreeType = {Element::kTree};
inline constexpr Type kVoidType = {Element::kVoid};

// The first case of a text in the file a.txt.
inline TestCase bound_case(const Problem& problem, const std::string& text) {
  return problem.bind(read_cases({"a.txt", text}, {}, problem.notation()).examples.at(0), "a.txt");
}

}  // namespace wsjudge
