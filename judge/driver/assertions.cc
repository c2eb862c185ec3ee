#include "judge/driver/assertions.h"

#include "judge/driver/call.h"

namespace wsjudge::assertions {

void fail_index(std::size_t index, std::size_t size) {
  // An index of -1 has become a huge unsigned number on its way here.
  fail_call("index out of range: the index is " +
            std::to_string(static_cast<std::ptrdiff_t>(index)) + " and the size is " +
            std::to_string(size));
}

void fail_assertion(const char* function, const char* condition) {
  const std::string name = function;
  std::string meaning = "the standard library was misused";
  if (name == "operator[]") meaning = "index out of range";
  if (std::string_view(condition).find("empty") != std::string_view::npos)
    meaning = "an empty container was used";
  fail_call(meaning + ": " + name + " requires " + condition);
}

}  // namespace wsjudge::assertions
