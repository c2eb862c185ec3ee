#include "judge/word_search/notation/notation.h"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>

#include "judge/base/text.h"
#include "judge/cases/notation.h"
#include "judge/cases/syntax/prose.h"
#include "judge/word_search/notation/brackets.h"
#include "judge/word_search/notation/grid.h"
#include "judge/word_search/notation/row.h"

namespace wsjudge {
namespace {

constexpr const char* kBoardName = "board";
constexpr const char* kWordName = "word";

bool is_board(const Item& item) { return item.written.name == kBoardName; }
bool is_word(const Item& item) {
  const std::string& name = item.written.name;
  return name == kWordName ||
         (name != kBoardName && (is_word_name(name) || is_word_list_name(name)));
}

// Whether the inputs end with a board.
bool awaits_word(const std::vector<Item>& inputs) {
  return !inputs.empty() && !is_word(inputs.back());
}

Item board_item(BoardRows rows, const Cursor& where, Gap gap) {
  Json::array_t strings;
  strings.reserve(rows.size());
  for (std::string& row : rows) strings.emplace_back(std::move(row));
  return {{kBoardName, std::make_shared<Json>(std::move(strings)), where.place()}, "", gap};
}

Item word_item(WrittenWord word, Gap gap) {
  return {{kWordName, std::make_shared<Json>(std::move(word.text)), word.where.place()},
          "",
          gap,
          word.form};
}

// An answer with no label: alone on its line, or after the word.
bool at_bare_answer(Cursor cursor, Gap gap) {
  const Cursor start = cursor;
  skip_padding(cursor);
  cursor.skip(",;");
  const bool is_quoted = cursor.take('"');
  if (!take_boolean(cursor) || (is_quoted && !cursor.take('"'))) return false;
  const Cursor end = cursor;
  skip_padding(cursor);
  // A spreadsheet that quotes every field quotes the answer too, and pads it.
  const bool is_padded = !cursor.since(end).empty() || start.at_text("\"\"");
  if (is_quoted && !is_padded) return false;
  cursor.skip(" ,;.|");
  return gap == Gap::kSameLine || cursor.at_line_end() || cursor.at("(") || cursor.take("\\n");
}

// Whether a line of letters alone is a title or a button's name, and no board of one row.
bool is_lone_word(const GridRow& row, const Surroundings& surroundings) {
  if (!is_letter(row.cells[0])) return false;
  if (row.is_spaced || surroundings.is_under_input_label || !surroundings.is_among_prose)
    return false;
  Cursor next = row.end;
  next.skip(" ,;\n");
  next.skip_gap();
  if (at_quote(next)) return false;
  Cursor value = next;
  const std::optional<Name> name = take_name(value);
  if (name) return !is_word_name(name->text);
  const std::optional<GridRow> below = row_at(next);
  if (!below) return next.done() || at_list(next) || label_at(next) || is_sentence(next);
  return surroundings.has_input_labels && !below->fits_under(row);
}

// A board in a string, as JSON has it.
BoardRows take_board_in_string(Cursor& cursor) {
  const Cursor start = cursor;
  const Document document(cursor.document().file(), take_string(cursor), start.place());
  Cursor inside(document);
  inside.skip(" \n");
  BoardRows board =
      at_list(inside) ? take_bracketed_board(inside, "") : take_grid(inside, /*is_named=*/true);
  inside.skip(" \n");
  if (!inside.done()) inside.refuse("cannot read " + inside.excerpt() + " after the board");
  return board;
}

bool at_quoted_row(const Cursor& cursor) {
  if (!at_quote(cursor)) return false;
  const std::optional<GridRow> row = row_at(cursor);
  return row && row->is_spaced;
}

// After a word, lines of letters could be more words as well as the next board.
void refuse_word_as_board(const Cursor& start, const BoardRows& board, Gap gap, const Cursor& end) {
  const std::optional<GridRow> first = row_at(start);
  if (!first || first->is_spaced || at_slashed_rows(start)) return;
  Cursor next = end;
  next.skip_gap();
  const bool is_set_off = gap == Gap::kBlankLine && board.size() > 1;
  if (is_set_off || (gap == Gap::kBlankLine && take_marked_word(next))) return;
  start.refuse(start.excerpt() +
               " could be another word or the next board; write each word as word = \"...\", or "
               "put board = before a board");
}

void take_board(Cursor& cursor, const Name& name, Gap gap, std::vector<Item>& inputs) {
  const Cursor start = cursor;
  const bool is_named = !name.text.empty();
  Grid grid;
  if (at_list(cursor)) {
    grid.rows = take_bracketed_board(cursor, name.dimensions);
  } else if (at_quote(cursor) && !at_quoted_row(cursor)) {
    grid.rows = take_board_in_string(cursor);
  } else if (const std::optional<StatedSize> size = take_size_line(cursor)) {
    grid = take_sized_grid(cursor, *size);
  } else {
    if (cursor.glimpse().rest() == "null") cursor.refuse("null is no board");
    grid.rows = take_grid(cursor, is_named);
    const bool follows_word = inputs.size() > 1 && is_word(inputs.back());
    if (follows_word && !is_named) refuse_word_as_board(start, grid.rows, gap, cursor);
  }
  inputs.push_back(board_item(std::move(grid.rows), start, gap));
  if (grid.word) inputs.push_back(word_item(std::move(*grid.word), Gap::kLineEnd));
}

// A name of Word Search's settles it. Otherwise a string is the word, unless it begins a row of
// quoted cells, and so are bare letters after a board.
bool is_word_ahead(Cursor cursor, const Name& name, Gap gap, const std::vector<Item>& inputs) {
  if (is_word_name(name.text)) return true;
  if (is_board_name(name.text) || at_list(cursor)) return false;
  cursor.skip(",;");
  if (awaits_word(inputs)) return name.text.empty() || at_quote(cursor);
  return at_quote(cursor) && (gap == Gap::kSameLine || !at_quoted_row(cursor));
}

void take_word_input(Cursor& cursor, bool is_named, Gap gap, std::vector<Item>& inputs) {
  if (gap != Gap::kSameLine) skip_padding(cursor);
  cursor.skip(",;");
  WrittenWord word = take_word(cursor, is_named);
  if (!inputs.empty() && is_word(inputs.back())) {
    if (inputs.back().form == WrittenWord::kBare && inputs.back().fault.empty()) {
      word.where.refuse(
          "the board already has a word; to give it several, write each as word = \"...\"");
    }
    const std::string lower = lower_case(word.text);
    if (!is_named && (lower == "true" || lower == "false")) {
      word.where.refuse(
          "this could be the answer or another word; remove its quotes, or put word = before it");
    }
  }
  inputs.push_back(word_item(std::move(word), gap));
}

class WordSearchNotation : public Notation {
 public:
  bool is_parameter(std::string_view name, const CaseShape& /*shape*/) const override {
    return is_board_name(name) || is_word_name(name) || is_word_list_name(name);
  }

  Sight look(const Cursor& cursor, const Surroundings& surroundings) const override {
    const std::vector<Item>& inputs = surroundings.inputs;
    const bool follows_case =
        inputs.empty() ? surroundings.follows_answer : !awaits_word(inputs) || is_word(inputs[0]);
    if (follows_case && at_bare_answer(cursor, surroundings.gap)) return Sight::kAnswer;
    if (is_rule(cursor)) return Sight::kProse;
    if (at_list(cursor) || at_quote(cursor) || at_slashed_rows(cursor)) return Sight::kInput;
    if (cursor.at("]}")) return Sight::kInput;
    if (awaits_word(inputs)) {
      const bool is_remark = cursor.at("(") || (surroundings.gap != Gap::kSameLine &&
                                                is_sentence(cursor) && !ends_with_answer(cursor));
      return is_remark ? Sight::kProse : Sight::kInput;
    }
    if (surroundings.gap == Gap::kSameLine && !inputs.empty()) return Sight::kProse;
    Cursor sized = cursor;
    if (is_digit(cursor.peek()) && !row_at(cursor) && take_size_line(sized)) return Sight::kInput;
    const std::optional<GridRow> row = row_at(cursor);
    if (row) return is_lone_word(*row, surroundings) ? Sight::kProse : Sight::kInput;
    // A row with a fault must not be passed over, or the rows below it would be taken for the
    // board.
    const bool is_prose = is_sentence(cursor) || trimmed(cursor.glimpse().rest()).ends_with(':') ||
                          (surroundings.has_input_labels && !surroundings.is_under_input_label);
    Cursor named = cursor;
    return is_prose || take_name(named) || cursor.at("!(") ? Sight::kProse : Sight::kInput;
  }

  void take_input(Cursor& cursor, const Name& name, Gap gap,
                  std::vector<Item>& inputs) const override {
    if (cursor.at("]}")) cursor.refuse("this bracket closes nothing");
    const bool is_named = !name.text.empty();
    const bool is_list_for_word =
        !is_named && !inputs.empty() && is_board(inputs.back()) && at_flat_list(cursor);
    if (is_word_list_name(name.text) || is_list_for_word) refuse_word_list(cursor);
    if (is_word_ahead(cursor, name, gap, inputs))
      return take_word_input(cursor, is_named, gap, inputs);
    if (is_named && !is_board_name(name.text) && !at_list(cursor)) {
      cursor.refuse("`" + printable(name.text) + "` is neither the board nor the word");
    }
    take_board(cursor, name, gap, inputs);
  }

  // Where a grid goes wrong, it is not clear which lines are its rows.
  bool skip_faulty_input(Cursor& cursor) const override {
    const bool is_literal = at_list(cursor) || (at_quote(cursor) && !at_quoted_row(cursor));
    Cursor end = cursor;
    if (!is_literal || !skip_faulty_literal(end)) return false;
    Cursor next = end;
    next.skip(" ,;\n");
    if (at_flat_list(cursor) && at_flat_list(next)) return false;
    cursor = end;
    return true;
  }

  bool at_further_answer(const Cursor& cursor, Gap gap) const override {
    return at_bare_answer(cursor, gap);
  }

  SharedJson take_answer(Cursor& cursor) const override {
    static const SharedJson kTrue = std::make_shared<Json>(true);
    static const SharedJson kFalse = std::make_shared<Json>(false);
    skip_padding(cursor);
    cursor.skip(",;");
    const Cursor start = cursor;
    if (cursor.rest() == "null" && cursor.take("null")) return nullptr;
    const bool is_quoted = at_quote(cursor);
    if (is_quoted) cursor.advance();
    const std::optional<bool> answer = take_boolean(cursor);
    if (is_quoted) cursor.take("\\n");
    if (!answer || is_quoted != at_quote(cursor)) {
      Cursor inside = start;
      if (inside.take('[') && at_quote(inside)) refuse_word_list(start);
      start.refuse(start.excerpt() + " is not an answer: write true or false (or 1/0, yes/no)");
    }
    if (is_quoted) cursor.advance();
    skip_padding(cursor);
    return *answer ? kTrue : kFalse;
  }

  // A board serves every word after it, up to the next board.
  void add_cases(std::vector<Item> inputs, const AnswerSupply& /*answers*/,
                 const CaseShape& /*shape*/, std::vector<Example>& examples) const override {
    if (has_words_first(inputs)) {
      for (std::size_t i = 0; i < inputs.size(); i += 2) std::swap(inputs[i], inputs[i + 1]);
    }
    for (Item& item : inputs) {
      const bool last_needs_word = !examples.empty() && examples.back().inputs.size() == 1;
      const bool is_unread_word =
          item.written.name.empty() && last_needs_word && &item != inputs.data();
      if (is_word(item) || is_unread_word) {
        add_word(std::move(item), examples);
      } else {
        add_board(std::move(item), examples);
      }
    }
  }

  std::string what_is_missing(const Example& example) const override {
    if (example.inputs.empty() || example.inputs[0].name != kBoardName)
      return "there is no board for this word";
    if (example.inputs.size() > 1) return "";
    return "the word is missing after this board; if it is the last line of a grid, put it in "
           "quotes";
  }

 private:
  // A line such as ----- between cases, or a spreadsheet's row of empty fields.
  static bool is_rule(Cursor line) {
    const Cursor start = line;
    skip_padding(line);
    if (!line.since(start).empty() && line.take("\"\"") && line.at("\n")) return true;
    line = start;
    line.skip("-=_*~|: ");
    const std::string_view marks = line.since(start);
    return line.at("\n") &&
           (contains(marks, "---") || contains(marks, "===") || contains(marks, "***"));
  }

  static bool ends_with_answer(Cursor line) {
    line.take_while(is_alnum);
    line.skip(" ,;->");
    return label_at(line) || take_boolean(line);
  }

  static bool has_words_first(const std::vector<Item>& inputs) {
    if (inputs.size() % 2 != 0) return false;
    for (std::size_t i = 0; i < inputs.size(); ++i) {
      if (is_word(inputs[i]) != (i % 2 == 0)) return false;
    }
    return true;
  }

  static void add_board(Item board, std::vector<Example>& examples) {
    Example& example = examples.emplace_back();
    example.place = board.written.place;
    example.fault = std::move(board.fault);
    board.written.name = kBoardName;
    example.inputs.push_back(std::move(board.written));
  }

  static void add_word(Item word, std::vector<Example>& examples) {
    const bool has_board = !examples.empty() && !examples.back().inputs.empty() &&
                           examples.back().inputs[0].name == kBoardName;
    const bool is_first_word =
        has_board && examples.back().inputs.size() == 1 && !examples.back().answer;
    if (!is_first_word) {
      Example further;
      further.place = word.written.place;
      if (has_board) {
        const Example& last = examples.back();
        further.inputs.push_back(last.inputs[0]);
        const bool may_be_other_board = last.inputs.back().name.empty();
        if (last.inputs[0].value == nullptr || may_be_other_board) further.fault = last.fault;
      }
      examples.push_back(std::move(further));
    }
    Example& example = examples.back();
    if (example.fault.empty()) example.fault = std::move(word.fault);
    example.inputs.push_back(std::move(word.written));
  }
};

}  // namespace

CaseShape word_search_shape() {
  static const WordSearchNotation notation;
  return {{kBoardName, kWordName}, 2, &notation};
}

}  // namespace wsjudge
