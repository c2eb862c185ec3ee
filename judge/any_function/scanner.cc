#include "judge/any_function/scanner.h"

#include <algorithm>
#include <array>
#include <utility>

#include "judge/base/text.h"

namespace wsjudge::any_function {
namespace {

constexpr std::size_t kExcerptBytes = 40;
constexpr int kDeepestList = 100;  // The JSON library copies and prints by recursion.
constexpr std::string_view kBlanksAndMarkdown = " \t*`>\\";

// A word stands before any that it begins with.
constexpr std::array<std::pair<std::string_view, Label>, 11> kLabels = {
    {{"example", Label::kHeading},
     {"示例", Label::kHeading},
     {"input", Label::kInput},
     {"输入", Label::kInput},
     {"output", Label::kOutput},
     {"输出", Label::kOutput},
     {"expected output", Label::kExpected},
     {"expected", Label::kExpected},
     {"预期结果", Label::kExpected},
     {"explanation", Label::kExplanation},
     {"解释", Label::kExplanation}}};

bool in_name(char c) { return is_alnum(c) || c == '_'; }
bool in_bare_value(char c) { return in_name(c) || c == '-' || c == '+' || c == '.'; }
bool is_in_numbers(char c) { return is_digit(c) || c == ',' || c == ' ' || c == '-'; }
bool is_quote(char c) { return c == '"' || c == '\''; }

bool is_bare_value(std::string_view word) {
  if (word.starts_with('-')) word.remove_prefix(1);
  return word == "true" || word == "false" || word == "null" ||
         (!word.empty() && is_digit(word[0]));
}

}  // namespace

std::string_view Scanner::take(std::size_t count) {
  const std::string_view taken = rest_.substr(0, count);
  rest_.remove_prefix(taken.size());
  line_ += std::ranges::count(taken, '\n');
  return taken;
}

std::string_view Scanner::take_while(bool (*belongs)(char)) {
  return take(std::ranges::find_if_not(rest_, belongs) - rest_.begin());
}

void Scanner::skip_any(std::string_view characters) { take(rest_.find_first_not_of(characters)); }

bool Scanner::skip(std::string_view word) {
  if (lower_case(rest_.substr(0, word.size())) != word) return false;
  take(word.size());
  return true;
}

std::string Scanner::excerpt() const {
  const std::string_view start = rest_.substr(0, 2 * kExcerptBytes);
  return clipped(trimmed(start.substr(0, start.find('\n'))), kExcerptBytes);
}

bool Scanner::at_end_of_line() const {
  Scanner ahead = *this;
  ahead.skip_any(" \t*`.,;");
  return ahead.done() || ahead.skip("\n") || ahead.skip("(") || ahead.skip("//") ||
         ahead.skip("#") || ahead.take_label() != Label::kNone;
}

void Scanner::skip_gap() {
  while (!done()) {
    Scanner fence = *this;  // As in "```text".
    if (fence.skip("```") && !is_bare_value(fence.take_while(is_letter)) && fence.skip("\n")) {
      *this = fence;
    } else if (contains(kBlanksAndMarkdown, rest_.substr(0, 1)) ||
               contains("\n,;", rest_.substr(0, 1))) {
      take(1);
    } else {
      return;
    }
  }
}

void Scanner::skip_prose() {
  while (!done() && take(1) != "\n") {
    if (rest_.starts_with("Example ") || rest_.starts_with("示例")) return;
  }
}

Label Scanner::take_label() {
  Scanner ahead = *this;
  ahead.skip_any(" \t*`>_#/-");
  for (const auto& [word, label] : kLabels) {
    if (!ahead.skip(word)) continue;
    if (label == Label::kHeading) ahead.skip_any(" 0123456789");
    ahead.skip_any(" \t*`_");
    if (!ahead.skip(":") && !ahead.rest_.starts_with('\n')) break;
    ahead.skip("__");
    *this = ahead;
    return label;
  }
  return Label::kNone;
}

std::string Scanner::take_name() {
  Scanner ahead = *this;
  const std::string_view name = ahead.take_while(in_name);
  ahead.skip_any(kBlanksAndMarkdown);
  if (name.empty() || is_digit(name[0]) || !ahead.skip("=")) return "";
  ahead.skip_gap();
  *this = ahead;
  return std::string(name);
}

// One in single quotes gets double ones.
void Scanner::copy_string(WrittenValue& value) {
  const std::string_view quote = take(1);
  value.json += '"';
  while (!done() && rest_[0] != '\n') {
    const std::string_view piece = take(rest_[0] == '\\' ? 2 : 1);
    if (piece == quote) {
      value.json += '"';
      return;
    }
    if (piece == "\"") value.json += '\\';
    value.json += piece == "\\'" ? "'" : piece;
  }
  value.fault = "has a string that does not end on its line";
}

void Scanner::copy_list(WrittenValue& value) {
  int depth = 0;
  while (!done() && rest_[0] != ':' && value.fault.empty()) {
    if (is_quote(rest_[0])) {
      copy_string(value);
      continue;
    }
    if (is_in_numbers(rest_[0])) {
      value.json += take_while(is_in_numbers);
      continue;
    }
    const std::string_view piece = take(1);
    value.json += contains(kBlanksAndMarkdown, piece) ? " " : lower_case(piece);
    if (piece == "[") ++depth;
    if (piece == "]") --depth;
    if (depth == 0) return;
    if (depth > kDeepestList)
      value.fault = "has lists more than " + std::to_string(kDeepestList) + " deep";
  }
  if (value.fault.empty()) value.fault = "has a '[' that is never closed";
}

std::optional<WrittenValue> Scanner::take_value() {
  Scanner ahead = *this;
  WrittenValue value = {.name = ahead.take_name()};
  value.line = ahead.line_;
  if (ahead.rest_.starts_with('[')) {
    ahead.copy_list(value);
  } else if (!ahead.done() && is_quote(ahead.rest_[0])) {
    ahead.copy_string(value);
  } else {
    value.json = lower_case(ahead.take_while(in_bare_value));
    if (value.json.ends_with('.')) value.json.pop_back();  // It ends a sentence.
    if (!is_bare_value(value.json)) {
      if (value.name.empty()) return std::nullopt;
      value.line = line_;
      value.fault = "has no JSON value after its '='; a string needs quotes, and a list [ and ]";
    }
  }
  *this = ahead;
  return value;
}

}  // namespace wsjudge::any_function
