// Calls that have the traits of the examples. Both take and give calls as they are written.
#pragma once

#include <optional>
#include <vector>

#include "judge/judging/examples/traits.h"
#include "solution/cases/random.h"

namespace wsjudge {

// No sequence is longer than `longest`, unless the examples demand it. Nothing if this try failed.
std::optional<Json> random_call(const Traits& traits, std::size_t longest,
                                word_search::Random& random);

// Those with fewer items come first, and then those with one simpler value.
std::vector<Json> smaller_calls(const Traits& traits, const Json& call);

}  // namespace wsjudge
