#include "judge/cases/json_cases.h"

#include <algorithm>
#include <utility>

#include "judge/base/signals.h"
#include "judge/base/text.h"
#include "judge/cases/answers.h"
#include "judge/cases/syntax/prose.h"
#include "judge/cases/text_cases.h"
#include "judge/cases/unwrap/unwrap.h"

namespace wsjudge {
namespace {

struct JsonAnswer {
  Role role;
  Cursor value;
};

// A case, or the part of one that an object holds.
struct JsonCase {
  std::vector<Item> inputs;
  std::optional<Cursor> text;  // A string under `input`, which is read as a file is.
  std::vector<JsonAnswer> answers;
  bool is_wrong_answer = false;

  bool has_input() const { return !inputs.empty() || text.has_value(); }
};

using JsonCases = std::vector<JsonCase>;

bool is_in_key(char c) { return is_alnum(c) || c == '_'; }

bool at_object(Cursor cursor) {
  if (!cursor.take('{')) return false;
  cursor.skip_gap();
  const bool has_key =
      at_quote(cursor) ? skip_literal(cursor) : !cursor.take_while(is_in_key).empty();
  cursor.skip(" ");
  return has_key && cursor.at(":");
}

void skip_json_value(Cursor& cursor) {
  if (skip_literal(cursor)) return;
  take_literal(cursor);  // For the reason why it has no end.
}

// Whether a list has as many items as a case has values. If it `must_mix`, it also needs both lists
// and other values among them, as no list that a function takes has.
bool is_case_tuple(Cursor cursor, bool must_mix, const CaseShape& shape) {
  if (!cursor.take('[')) return false;
  std::size_t items = 0;
  std::size_t lists = 0;
  for (cursor.skip_gap(); !cursor.at("]"); cursor.skip_gap()) {
    if (at_object(cursor)) return false;
    if (at_list(cursor)) ++lists;
    if (++items > shape.parameters.size() + 1 || !skip_literal(cursor)) return false;
    cursor.skip_gap();
    cursor.take(',');
  }
  const bool mixes = lists > 0 && lists < items;
  return items >= std::max<std::size_t>(shape.required, 2) && (mixes || !must_mix);
}

class JsonReader {
 public:
  JsonReader(Cursor& cursor, const CaseShape& shape)
      : cursor_(cursor), shape_(shape), notation_(notation_of(shape)) {}

  // The cases in any value. `holds_cases` is whether its key says that it does.
  JsonCases read_value(bool holds_cases) {
    check_interrupt();
    if (++depth_ > kMaxDepth) {
      cursor_.refuse("lists and objects are nested more than " + std::to_string(kMaxDepth) +
                     " deep");
    }
    JsonCases cases;
    if (at_object(cursor_)) {
      cases = read_object(/*is_input=*/false);
    } else if (cursor_.at("[")) {
      cases = read_list(holds_cases);
    } else {
      skip_json_value(cursor_);
    }
    --depth_;
    return cases;
  }

  JsonCase read_tuple() {
    JsonCase tuple;
    std::size_t index = 0;
    for (ListReader list(cursor_); list.next(); ++index) {
      if (index == shape_.parameters.size()) {
        read_answer(Role::kOutput, tuple);
      } else {
        read_input("", tuple);
      }
    }
    return tuple;
  }

 private:
  JsonCases read_list(bool holds_cases) {
    JsonCases cases;
    for (ListReader list(cursor_); list.next();) {
      if (holds_cases && is_case_tuple(cursor_, /*must_mix=*/false, shape_)) {
        cases.push_back(read_tuple());
      } else if (holds_cases && !at_json_object(cursor_)) {
        const ReadError error = cursor_.error("this is no case: write its inputs, then its answer");
        cases.emplace_back().inputs.push_back(faulty_item(cursor_, error));
        skip_json_value(cursor_);
      } else {
        for (JsonCase& inner : read_value(false)) cases.push_back(std::move(inner));
      }
    }
    return cases;
  }

  // In the object under `input`, every key is the name of an input.
  JsonCases read_object(bool is_input) {
    JsonCase own;
    JsonCases inner;
    for (ListReader members(cursor_); members.next();) {
      const std::string key = take_key();
      const std::optional<Role> role = role_of(key);
      const bool names_input =
          is_parameter(key, shape_) && !(role == Role::kInput && at_object(cursor_));
      const bool is_any_name =
          is_input && shape_.notation == nullptr && !(role && is_answer(*role));
      if (names_input || is_any_name) {
        read_input(key, own);
      } else if (role == Role::kInput) {
        read_inputs(key, own);
      } else if (role && is_answer(*role) && !at_object(cursor_)) {
        read_answer(canonical(key) == "result" && has_answer(own) ? Role::kActual : *role, own);
      } else {
        if (at_quote(cursor_) && says_wrong_answer()) own.is_wrong_answer = true;
        const bool holds_cases = canonical(key).ends_with("cases") || canonical(key) == "tests";
        for (JsonCase& found : read_value(holds_cases)) inner.push_back(std::move(found));
      }
    }
    return combined(std::move(own), std::move(inner));
  }

  static bool has_answer(const JsonCase& found) { return !found.answers.empty(); }

  bool says_wrong_answer() const {
    Cursor end = cursor_;
    skip_literal(end);
    return is_wrong_answer_title({cursor_.document(), end.since(cursor_)});
  }

  // An object's values serve every case inside it, and a part of a case completes the object's.
  JsonCases combined(JsonCase own, JsonCases inner) const {
    if (inner.size() == 1 && !inner[0].has_input()) {
      own.answers.insert(own.answers.end(), inner[0].answers.begin(), inner[0].answers.end());
      inner.clear();
    }
    if (inner.size() == 1 && !has_answer(inner[0]) && own.inputs.size() < shape_.required) {
      inner[0].answers = std::exchange(own.answers, {});
    }
    for (JsonCase& found : inner) {
      found.is_wrong_answer = found.is_wrong_answer || own.is_wrong_answer;
      if (found.inputs.empty() || found.inputs.size() >= shape_.parameters.size()) continue;
      const std::size_t lacking = shape_.parameters.size() - found.inputs.size();
      const auto served =
          std::ssize(own.inputs) - std::max<std::ptrdiff_t>(std::ssize(own.inputs) - lacking, 0);
      found.inputs.insert(found.inputs.begin(), own.inputs.begin(), own.inputs.begin() + served);
    }
    const bool is_whole = own.text || (own.has_input() && own.inputs.size() >= shape_.required);
    if (has_answer(own) || is_whole || (own.has_input() && inner.empty())) {
      inner.insert(inner.begin(), std::move(own));
    }
    return inner;
  }

  std::string take_key() {
    const Cursor start = cursor_;
    std::string key =
        at_quote(cursor_) ? take_string(cursor_) : std::string(cursor_.take_while(is_in_key));
    cursor_.skip_gap();
    if (!cursor_.take(':')) start.refuse("this is not valid JSON: a key and a colon belong here");
    cursor_.skip_gap();
    return key;
  }

  void read_input(const std::string& key, JsonCase& found) {
    const Cursor start = cursor_;
    skip_json_value(cursor_);
    Cursor value(cursor_.document(), cursor_.since(start));
    Name name;
    name.text = key;
    try {
      notation_.take_input(value, name, Gap::kSameLine, found.inputs);
    } catch (const ReadError& error) {
      found.inputs.push_back(faulty_item(start, error));
      found.inputs.back().written.name = key;
    }
  }

  // What stands under `input` or `args`.
  void read_inputs(const std::string& key, JsonCase& found) {
    const bool is_argument_list = shape_.parameters.size() > 1 || !canonical(key).starts_with("in");
    if (at_object(cursor_)) {
      if (++depth_ > kMaxDepth) cursor_.refuse("objects are nested too deep");
      for (JsonCase& part : read_object(/*is_input=*/true)) {
        for (Item& input : part.inputs) found.inputs.push_back(std::move(input));
        found.answers.insert(found.answers.end(), part.answers.begin(), part.answers.end());
      }
      --depth_;
    } else if (at_quote(cursor_) && !cursor_.document().is_in_string()) {
      found.text = cursor_;
      skip_json_value(cursor_);
    } else if (at_list(cursor_) && is_argument_list) {
      for (ListReader list(cursor_); list.next();) read_input("", found);
    } else {
      read_input("", found);
    }
  }

  void read_answer(Role role, JsonCase& found) {
    const Cursor start = cursor_;
    skip_json_value(cursor_);
    found.answers.push_back({role, {cursor_.document(), cursor_.since(start)}});
  }

  Cursor& cursor_;
  const CaseShape& shape_;
  const Notation& notation_;
  int depth_ = 0;
};

// Where the input is a text, so is an answer in a string.
std::vector<Item> answers_of(JsonAnswer answer, bool is_text, const Notation& notation) {
  if (!is_text || !at_quote(answer.value)) {
    return {take_answer(answer.value, answer.role, notation)};
  }
  const Place place = answer.value.place();
  const Document document(answer.value.document().file(), take_string(answer.value), place);
  return read_answers(document, notation);
}

void add_text_input(Cursor string, Assembler& assembler) {
  const Cursor start = string;
  Document document(string.document().file(), take_string(string), start.place());
  if (trimmed(document.text()).empty()) return;
  unwrap(document, assembler.shape());
  assembler.begin_labelled_run(start.place());
  read_text_cases(Cursor(document), assembler);
}

void add_json_case(JsonCase found, Assembler& assembler) {
  if (found.text) add_text_input(*found.text, assembler);
  for (Item& input : found.inputs) assembler.add_input(std::move(input));
  const Notation& notation = notation_of(assembler.shape());
  for (const Role role : {Role::kOutput, Role::kExpected}) {
    std::vector<Item> answers;
    std::optional<Cursor> first;
    for (const JsonAnswer& answer : found.answers) {
      if (answer.role != role) continue;
      if (!first) first = answer.value;
      for (Item& item : answers_of(answer, found.text.has_value(), notation)) {
        answers.push_back(std::move(item));
      }
    }
    const bool is_wrong = role == Role::kOutput && found.is_wrong_answer;
    if (first) assembler.add_answers(is_wrong ? Role::kActual : role, std::move(answers), *first);
  }
}

}  // namespace

bool at_json_object(Cursor cursor) {
  if (cursor.take('[')) cursor.skip_gap();
  return at_object(cursor);
}

bool at_json_case_list(Cursor cursor, const CaseShape& shape) {
  if (shape.required < 2 || !cursor.at("[")) return false;
  Cursor first = cursor;
  first.advance();
  first.skip_gap();
  return is_case_tuple(cursor, /*must_mix=*/true, shape) ||
         is_case_tuple(first, /*must_mix=*/true, shape);
}

void read_json_cases(Cursor& cursor, Assembler& assembler) {
  const bool is_case_list = !at_json_object(cursor);
  const bool is_one_case =
      is_case_list && is_case_tuple(cursor, /*must_mix=*/true, assembler.shape());
  JsonReader reader(cursor, assembler.shape());
  for (JsonCase& found :
       is_one_case ? JsonCases{reader.read_tuple()} : reader.read_value(is_case_list)) {
    const bool goes_under_label = assembler.is_under_input_label() && assembler.inputs().empty();
    if (!goes_under_label) assembler.end_run();
    add_json_case(std::move(found), assembler);
  }
}

}  // namespace wsjudge
