#include "judge/function/statement.h"

#include <algorithm>
#include <initializer_list>
#include <set>
#include <string>
#include <vector>

#include "judge/base/text.h"

namespace wsjudge {
namespace {

using Phrases = std::initializer_list<std::string_view>;

// In lower case, with one blank before and after each word, and a " . " at the end of each clause.
std::string english_words(std::string_view statement) {
  std::string words = " ";
  for (const char c : lower_case(statement)) {
    const bool is_in_word = is_alnum(c) || c == '\'';
    if (is_in_word) words += c;
    if (!is_in_word && words.back() != ' ') words += ' ';
    if (contains(".,;:!?", {&c, 1})) words += ". ";
  }
  return words + ' ';
}

// Without blanks and emphasis, and with a '.' at the end of each clause.
std::string chinese_characters(std::string_view statement) {
  std::string text;
  while (!statement.empty()) {
    const std::string_view c =
        statement.substr(0, std::max<std::size_t>(first_code_point(statement).bytes, 1));
    statement.remove_prefix(c.size());
    const bool ends_a_phrase = c == "，" && text.ends_with("中");  // As in "in the answer, ...".
    if (ends_a_phrase) continue;
    if (contains("。，；：.,;:\n", c)) {
      text += '.';
    } else if (!contains(" \t*_", c) && !is_exotic_space(first_code_point(c).value)) {
      text += c;
    }
  }
  return text;
}

// For each place of the phrase, its clause up to there, and all that follows.
struct Context {
  std::string_view before, after;
};

std::vector<Context> contexts_of(std::string_view text, Phrases phrases) {
  constexpr std::size_t kLongestClause = 400;
  std::vector<Context> contexts;
  for (const std::string_view phrase : phrases) {
    for (std::size_t at = text.find(phrase); at != text.npos; at = text.find(phrase, at + 1)) {
      const std::size_t reach = std::min(at, kLongestClause);
      const std::string_view before = text.substr(at - reach, reach);
      contexts.push_back({before.substr(before.rfind('.') + 1), text.substr(at + phrase.size())});
    }
  }
  return contexts;
}

bool is_about_the_answer(std::string_view words_before) {
  const std::string clause = std::string(words_before) + ' ';
  if (contains_any(clause, {" not ", " cannot ", "n't ", " never "})) return false;
  for (const char* subject : {" answer", " answers", " output", " result", " results"}) {
    for (const char* verb : {" can be ", " may be ", " can be given ", " may be given "}) {
      if (clause.ends_with(subject + std::string(verb))) return true;
    }
  }
  if (clause.ends_with(" be returned ")) return true;
  const std::size_t verb = clause.rfind(" return ");
  if (verb == std::string::npos) return false;
  // Each of these begins another clause, to which the phrase may belong.
  return !contains_any(clause.substr(verb), {" after ", " and ", " are ", " be ", " by ", " can ",
                                             " could ", " if ", " is ", " may ", " that ", " when ",
                                             " where ", " which ", " while ", " you "});
}

bool english_allows_any_order(std::string_view statement) {
  const std::string words = english_words(statement);
  for (const Context& context : contexts_of(words, {" in any order "})) {
    if (is_about_the_answer(context.before)) return true;
  }
  for (const Context& context : contexts_of(words, {" does not matter ", " doesn't matter "})) {
    const std::string clause = std::string(context.before) + ' ';
    if (contains_any(clause, {" order of output ", " order of the output ", " order of the answer ",
                              " order of the result "})) {
      return true;
    }
  }
  return false;
}

bool chinese_allows_any_order(std::string_view statement) {
  const std::string text = chinese_characters(statement);
  for (const Context& context : contexts_of(text, {"任意顺序", "任何顺序", "任意次序"})) {
    if (contains_any(context.before, {"不能", "不可", "不得"})) continue;
    const auto is_next = [&](std::string_view phrase) { return context.after.starts_with(phrase); };
    const bool says_return = std::ranges::any_of(Phrases{"返回", ".返回", "输出"}, is_next);
    const bool answer_is_subject = contains_any(context.before, {"返回", "答案"}) &&
                                   !contains_any(context.before, {"你", "如果", "通过"});
    const bool says_arranged = std::ranges::any_of(Phrases{"排列.", "组织.", "的.", "."}, is_next);
    if (says_return || (answer_is_subject && says_arranged)) return true;
  }
  return contains_any(text, {"不考虑输出结果的顺序", "不考虑答案输出的顺序", "输出顺序无关紧要",
                             "输出的顺序不重要"});
}

}  // namespace

bool allows_any_order(std::string_view statement) {
  return english_allows_any_order(statement) || chinese_allows_any_order(statement);
}

bool allows_several_answers(std::string_view statement) {
  return contains_any(
             english_words(statement),
             {" return any ", " any of them ", " any valid ", " any one of ", " any answer ",
              " multiple answers ", " multiple solutions ", " multiple valid ", " many valid ",
              " also a valid answer ", " also accepted "}) ||
         contains_any(chinese_characters(statement), {"任意一个", "任何一个", "任意一种", "任一",
                                                      "多个答案", "多个有效", "多种答案"});
}

}  // namespace wsjudge
