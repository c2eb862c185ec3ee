// A recording as text: a line for each call, loop and pass, indented by its depth.
#pragma once

#include "judge/trace/recording.h"

namespace wsjudge::trace {

// No line is wider than `columns`, and none has a control character. `failure` is written after the
// innermost frame that did not end.
std::string tree_text(const Recording& recording, const std::string& failure, std::size_t columns);

}  // namespace wsjudge::trace
