// Traits that tie values to each other: a number that is at most a length, edges that stay within
// their graph, a symmetric matrix. Calls are held as traits.h describes.
#pragma once

#include <functional>
#include <vector>

#include "judge/base/json.h"
#include "judge/function/type.h"

namespace wsjudge {

// Changes a call so that it has the trait, and leaves alone one that already has it.
using Relation = std::function<void(Json& call)>;

// Those that every example has.
std::vector<Relation> shared_relations(const std::vector<Type>& types,
                                       const std::vector<Json>& examples);

}  // namespace wsjudge
