// Settles which method of a file is judged.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/any_function/compare.h"
#include "judge/any_function/methods.h"
#include "judge/judging/attempt.h"

namespace wsjudge::any_function {

struct Request {
  std::string method;  // Empty if it is to be found.
  Order order = Order::kExact;
  bool needs_answers = true;
  std::vector<Sample> samples;
  Setup setup;  // The run's own, so that it finds what was compiled here in the cache.
};

// The public one that fits the cases and that no other calls. Nothing if errors in the file may
// hide it. Throws a sentence if there is none that can be judged, or there are several.
std::optional<Method> choose_method(const Source& source, const Request& request);

}  // namespace wsjudge::any_function
