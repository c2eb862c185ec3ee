#include "judge/function/statement.h"

#include <algorithm>
#include <array>
#include <initializer_list>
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
    if (contains(".,;:!?", c)) words += ". ";
  }
  return words + ' ';
}

// Without blanks and emphasis, and with a '.' at the end of each clause.
std::string chinese_characters(std::string_view statement) {
  std::string text;
  while (!statement.empty()) {
    const std::string_view c = statement.substr(0, character_bytes(statement));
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

// A question allows nothing, and so is left out.
std::vector<std::string_view> sentences_of(std::string_view text) {
  constexpr std::array<std::string_view, 6> kEnds = {".", "!", "?", "。", "？", "\n\n"};
  std::vector<std::string_view> sentences;
  std::size_t start = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const auto end =
        std::ranges::find_if(kEnds, [&](auto mark) { return text.substr(at).starts_with(mark); });
    if (end == kEnds.end()) continue;
    if (*end != "?" && *end != "？")
      sentences.push_back(text.substr(start, std::max(at, start) - start));
    start = at + end->size();
  }
  sentences.push_back(text.substr(start));
  return sentences;
}

// What follows the last of these phrases.
std::string_view after_last(std::string_view text, Phrases phrases) {
  for (const std::string_view phrase : phrases) {
    const std::size_t at = text.rfind(phrase);
    if (at != text.npos) text.remove_prefix(at + phrase.size() - (phrase.ends_with(' ') ? 1 : 0));
  }
  return text;
}

bool english_allows_any_order(std::string_view sentence) {
  constexpr std::string_view kEnding = " in any order ";
  std::string words = english_words(sentence);
  words.erase(words.find_last_not_of(' ') + 1) += ' ';
  if (contains_any(words, {" if ", " when ", " unless ", " as long as ", " provided "}))
    return false;
  if (contains_any(words, {" does not matter ", " doesn't matter "})) {
    return contains_any(words, {" order of output ", " order of the output ",
                                " order of the answer ", " order of the result "});
  }
  if (!words.ends_with(kEnding)) return false;
  words.resize(words.size() - kEnding.size() + 1);
  const std::string_view clause = after_last(words, {" . ", " and "});
  // Each of these denies it, or speaks of a part of the answer or of another action.
  if (contains_any(clause, {" not ", " cannot ", "n't ", " never ", " tie ", " ties ", " equal ",
                            " same ", " each ", " in ", " within ", " inside ", " inner ",
                            " after ", " by ", " that ", " which ", " where ", " while "})) {
    return false;
  }
  const bool is_of_answer =
      clause.ends_with(" be ") && contains_any(clause, {" answer", " output ", " result"});
  return is_of_answer || clause.ends_with(" be returned ") || contains(clause, " return ");
}

bool chinese_allows_any_order(std::string_view sentence) {
  const std::string text = chinese_characters(sentence);
  if (contains_any(text, {"如果", "若", "只要"})) return false;
  if (contains_any(text, {"不考虑输出结果的顺序", "不考虑答案输出的顺序", "输出顺序无关紧要",
                          "输出的顺序不重要"}))
    return true;
  const std::string_view after = after_last(text, {"任意顺序", "任何顺序", "任意次序"});
  if (after.size() == text.size()) return false;
  const std::string_view before =
      after_last(std::string_view(text).substr(0, text.size() - after.size()), {"."});
  const bool goes_on = after.find('.', 1) < after.find_last_not_of('.');
  if (goes_on || contains_any(before, {"不能", "不可", "不得", "相同", "每个"})) return false;
  const auto is_next = [&](std::string_view phrase) { return after.starts_with(phrase); };
  const bool answer_is_subject =
      contains_any(before, {"返回", "答案"}) && !contains_any(before, {"你", "通过"});
  const bool says_arranged =
      after.empty() || std::ranges::any_of(Phrases{"排列", "组织", "的", "."}, is_next);
  return std::ranges::any_of(Phrases{"返回", ".返回", "输出"}, is_next) ||
         (answer_is_subject && says_arranged);
}

// Whether one clause has the answer returned in any order. "In any order" said of something else,
// such as the order of visits, does not count.
bool allows_any_order(std::string_view statement) {
  return std::ranges::any_of(sentences_of(statement), [](std::string_view sentence) {
    if (!contains_any(lower_case(sentence), {"order", "序"})) return false;
    return english_allows_any_order(sentence) || chinese_allows_any_order(sentence);
  });
}

// This only ever leads to advice.
bool allows_several_answers(std::string_view statement) {
  return contains_any(
             english_words(statement),
             {" return any ", " any of them ", " any valid ", " any one of ", " any answer ",
              " multiple answers ", " multiple solutions ", " multiple valid ", " many valid ",
              " also a valid answer ", " also accepted "}) ||
         contains_any(chinese_characters(statement), {"任意一个", "任何一个", "任意一种", "任一",
                                                      "多个答案", "多个有效", "多种答案"});
}

}  // namespace

ComparisonMode mode_under(std::string_view statement, Order given, bool is_sequence) {
  for (const Order saved : {Order::kAny, Order::kAnyWithin}) {
    if (statement.starts_with(order_comment(saved))) given = std::max(given, saved);
  }
  const bool frees_order = given == Order::kExact && is_sequence && allows_any_order(statement);
  return {frees_order ? Order::kAny : given, frees_order, allows_several_answers(statement)};
}

std::string order_comment(Order order) {
  if (order == Order::kExact) return "";
  return order == Order::kAny ? "# --any-order\n" : "# --any-order-within\n";
}

}  // namespace wsjudge
