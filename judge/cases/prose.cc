#include "judge/cases/prose.h"

#include <algorithm>
#include <span>

#include "judge/cases/answers.h"
#include "judge/cases/kinds.h"

namespace wsjudge {
namespace {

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
  return !is_in_identifier(cursor.previous()) && !contains("]^.", cursor.previous());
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
      if (at_record()) return cursor_;
      if (take_separator()) continue;
      const std::span<const Item> inputs = std::span(run_).last(notation_.last_inputs(run_));
      if (!inputs.empty() && at_answer_to(inputs)) return inputs[0].start;
      if (take_answer_label()) {
        says_answer_ = true;
        continue;
      }
      follows_words_ = !take_value();
      if (follows_words_) take_word();
      says_answer_ = false;
    }
    return std::nullopt;
  }

 private:
  // The head of a table with answers, or the key of an answer in JSON.
  bool at_record() const {
    if (cursor_.previous() == '\n' &&
        table_head_at(cursor_, notation_).value_or(TableHead()).has_answers)
      return true;
    Cursor value = cursor_;
    return value.take('"') && is_answer(role_of(value.take_while(is_in_identifier))) &&
           value.take("\":") && at_answer(value.after(" "), notation_);
  }

  bool take_separator() {
    // A label in another encoding must not hide its value.
    if (first_code_point(cursor_.rest()).bytes == 0) {
      cursor_.take_while([](char c) { return !is_ascii(c); });
      return true;
    }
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

  bool take_answer_label() {
    if (is_answer(label_at(cursor_).role)) return static_cast<bool>(take_label(cursor_));
    return cursor_.take_any({"->", "=>", "→", "gives ", "give ", "answer is ", "output is ",
                             "result is ", "should be "}) ||
           (first_argument_ && cursor_.take("=="));
  }

  bool take_value() try {
    Cursor value = cursor_;
    const Name name = take_input_name(value, notation_);
    const bool is_parameter = notation_.parameter_named(name.text).has_value();
    const bool is_form = !name && value.at_line_start() && notation_.at_input(value, run_, false);
    if (!stands_apart(cursor_) || !(is_parameter || at_literal(value) || is_form)) return false;
    if (follows_words_ || says_answer_) first_after_words_ = run_.size();
    notation_.take_input(value, {cursor_, name}, run_);
    const bool is_assigned_elsewhere = name && !is_parameter && !name.has_colon;
    if (is_assigned_elsewhere) first_after_words_ = run_.size();
    cursor_ = value;
    return true;
  } catch (const ReadError&) {
    return false;
  }

  void take_word() {
    if (cursor_.at_text(notation_.shape.function + '(') &&
        !cursor_.at_text(notation_.shape.function + "()"))
      first_argument_ = run_.size();
    skip_unreadable(cursor_);
  }

  // Whether the last values make a case with an answer that stands here.
  bool at_answer_to(std::span<const Item> inputs) const {
    Cursor end = cursor_;
    if (name_at(end).has_colon) take_name(end);
    if (!stands_apart(cursor_) || !at_answer(end, notation_)) return false;
    notation_.take_answer(end);
    end.skip(" ;|`*)/");

    const std::size_t first = run_.size() - inputs.size();
    const bool are_named = std::ranges::all_of(inputs, [&](const Item& item) {
      return notation_.parameter_named(item.name.text).has_value();
    });
    if (are_named && says_answer_) return true;
    const bool ends_clause = end.at_line_end() || end.at(".(");
    if (first < first_after_words_ || !ends_clause) return false;

    const bool are_numbers = std::ranges::all_of(inputs, &Json::is_number, &Item::value);
    const bool is_listed = first == first_argument_ || (inputs.size() > 1 && !are_numbers);
    if (is_listed && says_answer_ && first >= first_in_line_) return true;

    // Drawings, tables of other things and lines such as `Likes: 12` are made of numbers too, and
    // the definition of a node has `left: None`.
    const bool is_field =
        inputs[0].name.has_colon && (are_numbers || (inputs[0].value->is_null() && !says_answer_));
    const bool is_among_numbers = are_numbers && (first > first_after_words_ || is_below_row_);
    return begins_line(inputs[0].start) && !follows_words_ &&
           (are_named || !(is_field || is_among_numbers));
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
    const Cursor start = text;
    try {
      if (stands_apart(text) && at_literal(text)) {
        values.push_back({.start = start, .value = make_value(take_literal(text))});
        continue;
      }
    } catch (const ReadError&) {
      text = start;
    }
    skip_unreadable(text);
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

void pass_over(const Cursor& prose, const Notation& notation, const std::string& advice,
               Reading& reading) {
  reading.statement.append(prose.rest()) += '\n';
  const std::optional<Cursor> stray = StrayFinder(prose, notation).find();
  if (!stray) return;
  prose.document().require_utf8(stray->line_before());
  reading.examples.push_back(
      {.place = stray->place(),
       .fault = stray->fault(stray->excerpt() + " looks like a case, but would not be judged; " +
                             advice)});
}

}  // namespace wsjudge
