// How a Word Search solution is joined to the driver, and what to say if it cannot be.
#pragma once

#include <string>

#include "judge/compile/compile.h"
#include "judge/word_search/case.h"

namespace wsjudge {

// Whether some online judge calls its Word Search function by this name.
bool is_entry_name(const std::string& name);

// Whether it takes a board of characters and a word.
bool takes_board_and_word(const Function& function);

Harness word_search_harness(const Outline& outline);

// The bytes that entry/entry.cc decodes.
std::string encoded(const Case& c);

}  // namespace wsjudge
