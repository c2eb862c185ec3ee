#include "judge/word_search/harness.h"

#include <array>
#include <cstdint>

namespace wsjudge {

Harness harness() {
  return {.header = "judge/word_search/entry/entry.h",
          .source = "judge/word_search/entry/entry.cc",
          // It has no word that a macro of the user's would change. After a class with no
          // semicolon, the first line makes the compiler say just that.
          .trailer =
              [](const std::string& class_name) {
                return "static_assert(1);\nWsjudgeEntry wsjudge_entry = &wsjudge_call< " +
                       class_name + ">;\n";
              },
          .no_entry =
              "no entry point: it needs a class Solution with a public "
              "bool exist(vector<vector<char>>& board, string word)."};
}

Test test_for(const Case& c, bool expected) {
  const std::array<std::uint32_t, 2> size = {static_cast<std::uint32_t>(c.rows()),
                                             static_cast<std::uint32_t>(c.columns())};
  Test test = {.expected = answer_form(expected)};
  test.input.reserve(sizeof size + c.cells() + c.word.size());
  test.input.append(reinterpret_cast<const char*>(size.data()), sizeof size);
  for (const std::string& row : c.board) test.input += row;
  test.input += c.word;
  return test;
}

}  // namespace wsjudge
