#include "judge/cases/prose.h"

#include <algorithm>
#include <array>

#include "judge/base/signals.h"
#include "judge/cases/answers.h"
#include "judge/cases/syntax/literal.h"
#include "judge/cases/table_cases.h"

namespace wsjudge {
namespace {

constexpr std::array kGives = {"->",         "=>",         "→",          "gives ",    "give ",
                               "answer is ", "output is ", "result is ", "should be "};

// Whether only marks, or the number of a list's item, stand before this on its line.
bool begins_line(const Cursor& cursor) {
  const std::string_view before = cursor.line_before();
  const std::string_view text = before.substr(0, before.find_last_not_of(" \t*/#>|`-+(") + 1);
  const bool is_garbled = utf8_prefix_length(before) < before.size();
  return is_garbled ||
         (cursor.at_line_start() && (text.empty() || text.ends_with('.') || text.ends_with(')')));
}

// Not the [0] of `nums[0]`, the 's of a word or the 2 of `x^2`.
bool stands_apart(const Cursor& cursor) {
  const char before = cursor.previous();
  return !is_alnum(before) && !contains("]_^.", {&before, 1});
}

// Passes a list that cannot be read, or else a token, so that no part of it is tried twice.
void skip_unreadable(Cursor& cursor) {
  if (cursor.at("[{")) return cursor.skip("[{ ");
  skip_token(cursor);
}

// Looks through prose for values that fit the function's parameters and then its answer.
// Statements, explanations and programs are full of values, so such values count as a case in two
// layouts only: where they fill whole lines, and where one line says that these inputs give that
// answer.
class StrayFinder {
 public:
  StrayFinder(const Cursor& prose, const Notation& notation)
      : cursor_(prose), notation_(notation) {}

  std::optional<Cursor> find() {
    while (!cursor_.done()) {
      check_interrupt();
      if (at_record()) return cursor_;
      if (take_separator()) continue;
      if (const std::optional<Cursor> start = case_that_ends_here()) return start;
      if (!take_answer_label() && !take_value()) take_word();
    }
    return std::nullopt;
  }

 private:
  // The head of a table with answers, or the key of an answer in JSON.
  bool at_record() const {
    if (cursor_.previous() == '\n' && at_head_with_answers(cursor_, notation_)) return true;
    Cursor value = cursor_;
    if (!value.take('"')) return false;
    const std::optional<Role> role = role_of(value.take_while(is_in_identifier));
    const bool is_key = role && is_answer(*role) && value.take("\":");
    value.skip(" ");
    return is_key && at_answer(value, notation_);
  }

  bool take_separator() {
    // A label in another encoding must not hide its value.
    const bool is_garbled = first_code_point(cursor_.rest()).bytes == 0;
    if (is_garbled) return !cursor_.take_while([](char c) { return (c & 0x80) != 0; }).empty();
    if (!run_.empty() && !run_.back().value->is_number() && cursor_.take("and ")) return true;
    const bool is_margin = cursor_.at("*/#>") && run_.size() == first_in_line_;
    if (!is_margin && !cursor_.at(" \n,;|`()")) return false;
    if (cursor_.at("\n")) {
      first_in_line_ = run_.size();
      first_argument_.reset();
      is_below_row_ = contains_any(cursor_.line_before(), {"\t", "|"});
    }
    cursor_.advance();
    return true;
  }

  // As in `Output:`, `return`, `the answer is` and `->`.
  bool take_answer_label() {
    const std::optional<Label> label = label_at(cursor_);
    if (label && is_answer(label->role)) take_label(cursor_);
    const auto take = [&](const char* phrase) { return cursor_.take(phrase); };
    const bool is_taken = (label && is_answer(label->role)) || std::ranges::any_of(kGives, take) ||
                          (first_argument_ && take("=="));
    says_answer_ = says_answer_ || is_taken;
    return is_taken;
  }

  bool take_value() {
    Item item = {cursor_};
    Cursor value = cursor_;
    item.name = take_input_name(value, notation_);
    const bool is_parameter = notation_.parameter_named(item.name.text).has_value();
    const bool is_assigned_elsewhere =
        !item.name.text.empty() && !is_parameter && !item.name.has_colon;
    const bool is_form =
        item.name.text.empty() && value.at_line_start() && notation_.at_input(value, run_, false);
    const bool is_value = is_parameter || at_literal(value) || is_form;
    if (!is_value || !stands_apart(cursor_) || value.document().is_in_heading(value.position()))
      return false;
    if (follows_words_ || says_answer_) first_after_words_ = run_.size();
    try {
      notation_.take_input(value, std::move(item), run_);
    } catch (const ReadError&) {
      return false;
    }
    if (is_assigned_elsewhere) first_after_words_ = run_.size();
    follows_words_ = false;
    cursor_ = value;
    says_answer_ = false;
    return true;
  }

  void take_word() {
    const Cursor start = cursor_;
    skip_unreadable(cursor_);
    const bool is_call = cursor_.since(start) == notation_.shape().function && cursor_.at("(");
    if (is_call && !cursor_.at_text("()")) first_argument_ = run_.size();
    follows_words_ = true;
    says_answer_ = false;
  }

  std::optional<Cursor> case_that_ends_here() const {
    const std::size_t size = notation_.last_inputs(run_);
    if (size == 0 || !stands_apart(cursor_)) return std::nullopt;
    Cursor end = cursor_;
    if (const std::optional<Name> label = take_name(end); !label || !label->has_colon)
      end = cursor_;
    if (!at_answer(end, notation_)) return std::nullopt;
    const std::size_t first = run_.size() - size;
    const std::span<const Item> inputs = std::span(run_).last(size);
    const bool are_named = std::ranges::all_of(inputs, [&](const Item& item) {
      return notation_.parameter_named(item.name.text).has_value();
    });
    const bool are_numbers = std::ranges::all_of(inputs, &Json::is_number, &Item::value);
    const bool has_words = first < first_after_words_;

    notation_.take_answer(end);
    end.skip(" ;|`*)/");
    const bool ends_clause = end.at_line_end() || end.at(".(");
    // Drawings, tables of other things and lines such as `Likes: 12` are made of numbers too.
    const bool is_among_numbers =
        are_numbers && !are_named &&
        (first > first_after_words_ || is_below_row_ || inputs[0].name.has_colon);
    // As `left: None,` in the definition of a node.
    const bool is_empty_field =
        inputs[0].value->is_null() && inputs[0].name.has_colon && !are_named && !says_answer_;
    const bool fills_lines = begins_line(inputs[0].start) && !has_words && !follows_words_ &&
                             ends_clause && !is_among_numbers && !is_empty_field;
    const bool is_listed = (first == first_argument_ || (size > 1 && !are_numbers)) && !has_words &&
                           first >= first_in_line_ && ends_clause;
    const bool is_stated = says_answer_ && (are_named || is_listed);
    return fills_lines || is_stated ? std::optional(inputs[0].start) : std::nullopt;
  }

  Cursor cursor_;
  const Notation& notation_;
  Items run_;  // The values so far. The next three members are indices into it.
  std::size_t first_after_words_ = 0;
  std::size_t first_in_line_ = 0;
  std::optional<std::size_t> first_argument_;  // Where this line calls the function.
  bool follows_words_ = false;                 // Words stand after the last value.
  bool is_below_row_ = false;                  // The line above is a row of a table.
  bool says_answer_ = false;                   // The last thing passed was the label of an answer.
};

}  // namespace

Items values_in(Cursor text) {
  Items values;
  while (!text.done()) {
    Cursor end = text;
    try {
      if (stands_apart(text) && at_literal(text)) {
        values.push_back({.start = text, .value = take_literal(end)});
      } else {
        skip_token(end);
      }
      text = end;
    } catch (const ReadError&) {
      skip_unreadable(text);
    }
  }
  return values;
}

bool has_several_words(const Cursor& line) {
  int long_words = 0;
  int short_words = 0;
  for (Cursor rest = line.glimpse(); !rest.done(); rest.advance()) {
    const std::size_t letters = rest.take_while(is_alnum).size();
    if (letters > 1 || (letters == 0 && rest.at_letter())) ++long_words;
    if (letters == 1) ++short_words;
  }
  return long_words > std::max(short_words, 1);
}

void pass_over(const Cursor& prose, const Notation& notation, const char* advice,
               Reading& reading) {
  reading.statement.append(prose.rest()) += '\n';
  const std::optional<Cursor> stray = StrayFinder(prose, notation).find();
  if (!stray) return;
  const std::string_view above = stray->since(prose);
  prose.document().require_utf8(above.substr(above.rfind('\n') + 1));
  const ReadError error =
      stray->error(stray->excerpt() + " looks like a case, but would not be judged; " + advice);
  reading.examples.push_back({.place = stray->place(), .fault = error.what()});
}

}  // namespace wsjudge
