// For tests: contracts and cases without a compiler.
#pragma once

#include <nlohmann/json.hpp>
#include <string>

#include "judge/function/function_contract.h"

namespace wsjudge {

inline constexpr Type kIntType = {Element::kInt};
inline constexpr Type kIntsType = {Element::kInt, 1};
inline constexpr Type kGridType = {Element::kInt, 2};
inline constexpr Type kStringType = {Element::kString};
inline constexpr Type kTreeType = {Element::kTree};
inline constexpr Type kVoidType = {Element::kVoid};

// The first case of a text in the file a.txt.
inline BoundCase bound_case(const Contract& contract, const std::string& text) {
  return contract.bind(read_cases({"a.txt", text}, {}, Notation(contract.shape())).examples.at(0),
                       "a.txt");
}

}  // namespace wsjudge
