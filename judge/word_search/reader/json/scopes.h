// Finds cases in nested objects and lists. A board serves the words in its object, at any depth,
// and so does an answer. A list may hold a board, a word and an answer, in that order.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "judge/word_search/reader/grammar/labels.h"
#include "judge/word_search/reader/reader.h"

namespace wsjudge {

// Each call takes the next token, and returns false if the text cannot be read by its keys.
class JsonScopes {
 public:
  explicit JsonScopes(const Document& document) : document_(document) {}

  bool open(const Scanner& bracket);
  bool close(const Scanner& bracket);
  bool add_key(const std::string& name);
  bool add_value(const Scanner& token, std::optional<std::string> string);

  // Empty if the keys make no whole cases.
  std::vector<WrittenCase> finish();

  bool has_keys() const { return has_keys_; }
  const std::optional<Fault>& fault() const { return fault_; }

 private:
  struct Value {
    Label label;
    Scanner text;
    std::optional<std::string> string;  // With its escapes undone.
  };
  struct Scope {
    Scanner bracket;
    std::size_t first_case = 0;
    std::size_t first_loose_word = 0;
    Label key = Label::kNone;          // Of the value that comes next.
    std::optional<Scanner> last_list;  // In a list: the element before, if that was a list.
    std::optional<Value> board;
    std::optional<Value> input;
    std::optional<Value> output;
    std::optional<Value> expected;

    bool is_list() const { return bracket.at("["); }
  };
  // A case that has no board yet.
  struct LooseWord {
    std::size_t index = 0;
    Scanner where;
  };

  bool give_up(const Scanner& where, const std::string& cause);
  bool add_field(Value value);
  bool add_element(Value value);
  bool give_board(const Scope& scope);
  bool give_answers(const Scope& scope, const Value& value);

  const Document& document_;
  std::vector<Scope> scopes_;
  std::vector<WrittenCase> cases_;
  std::vector<LooseWord> loose_words_;
  bool has_keys_ = false;
  bool has_unknown_list_ = false;
  std::optional<Fault> fault_;
};

}  // namespace wsjudge
