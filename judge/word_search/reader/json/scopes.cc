#include "judge/word_search/reader/json/scopes.h"

#include <algorithm>
#include <memory>
#include <utility>

#include "judge/word_search/reader/grammar/answers.h"
#include "judge/word_search/reader/grammar/assembler.h"
#include "judge/word_search/reader/grammar/grammar.h"
#include "judge/word_search/reader/grammar/literal.h"

namespace wsjudge {
namespace {

constexpr std::size_t kMaxJsonDepth = 64;

// Reads a string as a text of its own. A refusal gives the place of the string, then that within.
template <typename Read>
auto read_inside(const Scanner& where, const std::string& string, const Read& read) {
  try {
    return read(Document("string", string));
  } catch (const ReadError& error) {
    where.fail(std::string("in this ") + error.what());
  }
}

std::vector<bool> answers_in(Scanner s) {
  std::vector<bool> answers;
  for (const WrittenAnswer& answer : take_all_answers(s)) answers.push_back(answer.value);
  return answers;
}

bool is_boolean(Scanner s) {
  s.take('"');
  return take_boolean(s).has_value();
}

}  // namespace

bool JsonScopes::give_up(const Scanner& where, const std::string& cause) {
  if (has_keys_) fault_ = {where, cause};
  return false;
}

bool JsonScopes::open(const Scanner& bracket) {
  if (scopes_.size() == kMaxJsonDepth) return give_up(bracket, too_deep(kMaxJsonDepth));
  scopes_.push_back({bracket, cases_.size(), loose_words_.size()});
  return true;
}

bool JsonScopes::add_key(const std::string& name) {
  has_keys_ = true;
  scopes_.back().key = label_of_key(name);
  return true;
}

bool JsonScopes::add_value(const Scanner& token, std::optional<std::string> string) {
  Value value = {scopes_.back().key, token, std::move(string)};
  return scopes_.back().is_list() ? add_element(std::move(value)) : add_field(std::move(value));
}

// A string just after a list makes that a board, and what follows them is the answer.
bool JsonScopes::add_element(Value value) {
  Scope& list = scopes_.back();
  const std::optional<Scanner> before = std::exchange(list.last_list, std::nullopt);
  if (value.text.at("[")) list.last_list = value.text;
  if (before && value.string) {
    value.label = Label::kWord;
    return add_field({Label::kBoard, *before}) && add_field(std::move(value));
  }
  if (!list.board) return true;
  if (!is_boolean(value.text)) return give_up(value.text, "put each case in a list of its own");
  value.label = Label::kOutput;
  return add_field(std::move(value));
}

bool JsonScopes::add_field(Value value) {
  Scope& scope = scopes_.back();
  const bool list = value.text.at("[");
  if (list && (value.label == Label::kWord || value.label == Label::kWordList)) {
    return give_up(value.text, kWordListCause);
  }
  if (value.label == Label::kWord && value.string) {
    refuse_past_limit(cases_.size(), value.text);
    loose_words_.push_back({cases_.size(), value.text});
    cases_.push_back({nullptr, Scanner(value.text).take_quoted(), {}, value.text.place()});
    return true;
  }
  if (list && value.label == Label::kNone) has_unknown_list_ = true;
  std::optional<Value>* field = nullptr;
  if (value.label == Label::kBoard && (list || value.string)) field = &scope.board;
  if (value.label == Label::kInput && value.string) field = &scope.input;
  if (value.label == Label::kOutput) field = &scope.output;
  if (value.label == Label::kExpected) field = &scope.expected;
  if (field == nullptr || value.text.rest() == "null") return true;
  if (*field && value.label == Label::kBoard) {
    return give_up(value.text, "this is a second board in one case");
  }
  // Of "output": true and "result": "passed", only one is an answer.
  if (*field && is_answer(value.label) && is_boolean((*field)->text)) {
    return !is_boolean(value.text) || give_up(value.text, "this is a second answer in one case");
  }
  *field = std::move(value);
  return true;
}

bool JsonScopes::close(const Scanner& bracket) {
  const Scope scope = std::move(scopes_.back());
  scopes_.pop_back();
  if (scope.board && !give_board(scope)) return false;
  if (scope.input && cases_.size() == scope.first_case && !trimmed(*scope.input->string).empty()) {
    for (WrittenCase& c : read_inside(scope.input->text, *scope.input->string, parse_cases)) {
      refuse_past_limit(cases_.size(), scope.input->text);
      c.place = scope.input->text.place();
      cases_.push_back(std::move(c));
    }
  }
  const std::optional<Value>& answer = scope.expected ? scope.expected : scope.output;
  if (cases_.size() > scope.first_case) {
    if (!scopes_.empty()) scopes_.back().last_list.reset();
    return !answer || give_answers(scope, *answer);
  }
  if (scopes_.empty()) return true;
  if (scope.is_list()) {
    const char* const end = bracket.rest().data() + bracket.rest().size();
    return add_value(Scanner(document_, {scope.bracket.rest().data(), end}), std::nullopt);
  }
  // An answer with no case in its own object is for the object around it.
  Scope& outer = scopes_.back();
  outer.last_list.reset();
  if (!answer || !is_boolean(answer->text) || outer.is_list()) return true;
  return add_field(*answer);
}

bool JsonScopes::give_board(const Scope& scope) {
  const Value& value = *scope.board;
  if (loose_words_.size() == scope.first_loose_word) {
    return give_up(value.text, "the word is missing for this board: its key is \"word\"");
  }
  Scanner s = value.text;
  std::vector<std::string> rows =
      value.string ? read_inside(s, *value.string, parse_board) : take_literal(s);
  const std::size_t first = loose_words_[scope.first_loose_word].index;
  const SharedBoard board = share(std::move(rows), first > 0 ? cases_[first - 1].board : nullptr);
  cases_[first].place = value.text.place();
  for (; loose_words_.size() > scope.first_loose_word; loose_words_.pop_back()) {
    cases_[loose_words_.back().index].board = board;
  }
  return true;
}

bool JsonScopes::give_answers(const Scope& scope, const Value& value) {
  const auto first = cases_.begin() + scope.first_case;
  const auto answered = [](const WrittenCase& c) { return c.answer.has_value(); };
  // Beside answers further in, an outer "result" says something else.
  if (value.label == Label::kOutput && std::all_of(first, cases_.end(), answered)) return true;
  const auto read = [](const Document& inner) { return answers_in(Scanner(inner)); };
  const std::vector<bool> answers =
      value.string ? read_inside(value.text, *value.string, read) : answers_in(value.text);
  if (answers.empty()) return true;
  if (std::ssize(answers) != cases_.end() - first) {
    return give_up(value.text, answers_differ(answers.size(), cases_.end() - first));
  }
  for (std::size_t i = 0; i < answers.size(); ++i) first[i].answer = answers[i];
  return true;
}

std::vector<WrittenCase> JsonScopes::finish() {
  if (cases_.empty()) {
    give_up(Scanner(document_), R"(there is no case here: expected the keys "board" and "word")");
  }
  if (loose_words_.empty()) return std::move(cases_);
  give_up(loose_words_[0].where, "there is no board for this word: its key is \"board\"");
  // Unless a list under some other key is its board, the grammar would give it another case's.
  if (loose_words_.size() < cases_.size() && !has_unknown_list_) fault_->raise();
  return {};
}

}  // namespace wsjudge
