// The functions and lambdas that the user wrote, under the names that the user gave them. Debug
// information alone would not do: it has no name for a lambda, and lists what the compiler wrote.
#pragma once

#include <cstddef>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace wsjudge {

struct Definition {
  std::string name;    // For a lambda, that of the variable that it is put in, or else "lambda".
  std::string symbol;  // The last word of its name in the program: "operator" for a lambda.
  bool is_constructor = false;
  std::size_t file = 0;
  std::size_t first_line = 0;
  std::size_t last_head_line = 0;  // The head ends before the body or a constructor's initialisers.
  std::size_t brace_line = 0;
  bool head_stands_alone = false;    // No code follows it on its last line.
  std::set<std::string> head_words;  // The names of its parameters are among them.
};

// In the order of the source. `file` is only passed on.
std::vector<Definition> definitions_in(std::string_view source, std::size_t file);

}  // namespace wsjudge
