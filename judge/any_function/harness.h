// How a method is joined to the driver, and what only the compiler can say about it.
#pragma once

#include <string>

#include "judge/any_function/methods.h"
#include "judge/judging/attempt.h"

namespace wsjudge::any_function {

Harness harness_for(const Method& method, const Outline& outline);

// One that calls nothing. It is only good for getting the file's own errors.
Harness idle_harness();

// Whether the file has errors of its own. Its outline cannot be trusted then.
bool has_errors(const Source& source, const Setup& setup);

// Where the text of the types leaves a doubt, as an alias or a macro does, this asks the compiled
// solution for them. They stay as they are if that fails to compile or to start, which the run
// will report. False if a type is not supported.
bool settle_types(Method& method, const Source& source, const Setup& setup);

std::string unsupported_sentence(const Method& method);

}  // namespace wsjudge::any_function
