#include "judge/word_search/entry_point.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdint>

#include "judge/base/text.h"

namespace wsjudge {
namespace {

// In the order in which entry/entry.h prefers them.
constexpr std::array kEntryNames = {"exist", "isWordExist", "wordPuzzle", "hasPath", "present"};

// The function that is likeliest meant to be called, or null.
const Function* likeliest_entry(const Outline& outline) {
  for (const bool must_fit : {true, false}) {
    for (const char* name : kEntryNames) {
      for (const Function& function : outline.functions) {
        if (function.name == name && (!must_fit || takes_board_and_word(function)))
          return &function;
      }
    }
  }
  return nullptr;
}

std::string parameter_types(const Function& function) {
  std::string text;
  for (const Parameter& parameter : function.parameters) {
    text += (text.empty() ? "" : ", ") + parameter.type;
  }
  return text;
}

// A sentence on what comes closest to an entry point, or "".
std::string near_miss(const Outline& outline) {
  if (const Function* const entry = likeliest_entry(outline)) {
    if (!entry->owner.empty() && entry->owner != "Solution") {
      return fmt::format("`{}` is in class {}; rename that class to Solution.", entry->name,
                         entry->owner);
    }
    if (!entry->is_public)
      return fmt::format("`{}` is private; put `public:` above it.", entry->name);
    return fmt::format("`{}` takes ({}) and returns {}.", entry->name, parameter_types(*entry),
                       entry->result);
  }
  const auto misnamed = std::ranges::find_if(outline.functions, takes_board_and_word);
  if (misnamed != outline.functions.end())
    return fmt::format("Rename `{}` to `exist`.", misnamed->name);
  const bool has_main = std::ranges::count(outline.functions, "main", &Function::name) != 0;
  if (has_main && outline.solution_classes.empty()) {
    return "There is only a main(), which is never called: the judge passes the case to a "
           "function.";
  }
  return "";
}

}  // namespace

bool is_entry_name(const std::string& name) { return std::ranges::count(kEntryNames, name) != 0; }

bool takes_board_and_word(const Function& function) {
  if (function.parameters.size() != 2) return false;
  const std::string& board = function.parameters[0].type;
  const std::string& word = function.parameters[1].type;
  const bool is_board = contains(board, "vector<char>>") || contains(board, "vector<string>") ||
                        contains(board, "vector<std::string>");
  return is_board && contains(word, "string") && !contains(word, "vector");
}

Harness word_search_harness(const Outline& outline) {
  const Function* const entry = likeliest_entry(outline);
  const std::string miss = near_miss(outline);
  return {.header = "judge/word_search/entry/entry.h",
          .source = "judge/word_search/entry/entry.cc",
          // It has no word that a macro of the user's would change. After a class with no
          // semicolon, the first line makes the compiler say just that.
          .trailer =
              [](const std::string& class_name) {
                return "static_assert(1);\nWsjudgeEntry wsjudge_entry = &wsjudge_call< " +
                       class_name + ">;\n";
              },
          .no_entry = "no entry point. " + (miss.empty() ? "" : miss + ' ') +
                      "It needs a class Solution with a public "
                      "bool exist(vector<vector<char>>& board, string word).",
          .entry_name = entry != nullptr ? entry->full_name() : kEntryNames[0]};
}

std::string encoded(const Case& c) {
  const std::array<std::uint32_t, 2> size = {static_cast<std::uint32_t>(c.rows()),
                                             static_cast<std::uint32_t>(c.columns())};
  std::string input;
  input.reserve(sizeof size + c.cells() + c.word.size());
  input.append(reinterpret_cast<const char*>(size.data()), sizeof size);
  for (const std::string& row : c.board) input += row;
  return input + c.word;
}

}  // namespace wsjudge
