#include "judge/word_search/notation/notation.h"

#include <algorithm>
#include <charconv>

#include "judge/cases/prose.h"
#include "judge/cases/syntax/literal.h"
#include "judge/word_search/notation/brackets.h"
#include "judge/word_search/notation/grid.h"
#include "judge/word_search/notation/row.h"
#include "judge/word_search/notation/word.h"

namespace wsjudge {
namespace {

constexpr std::size_t kBoard = 0;
constexpr std::size_t kWord = 1;

// An item is a board, a word or an answer. One with a fault is a list, and so counts as a board.
bool is_word(const Item& item) { return item.value && item.value->is_string(); }
bool is_answer(const Item& item) { return item.value && item.value->is_boolean(); }
bool is_board(const Item& item) { return !is_word(item) && !is_answer(item); }

bool ends_in(const Items& items, bool (*is_kind)(const Item&)) {
  return !items.empty() && is_kind(items.back());
}

bool holds_text(const Json& value) {
  return value.is_array() && !value.empty() && (value[0].is_string() || holds_text(value[0]));
}

void add_item(Item item, Json value, Items& items) {
  item.value = std::make_shared<const Json>(std::move(value));
  items.push_back(std::move(item));
}

// `true` or `yes`, and nothing more on its line but the next case.
bool at_lone_answer(Cursor cursor) {
  const bool is_quoted = cursor.take('"');
  if (!take_boolean(cursor) || (is_quoted && !(cursor.take('"') && cursor.at(",;")))) return false;
  skip_padding(cursor);
  cursor.skip(" ,;.|*`)");
  return cursor.at_line_end() || cursor.at("([{\"") || cursor.at_text("\\n") || take_name(cursor);
}

// The cells of a row may be marks that the reader has passed as separators.
Cursor start_of_row(const Cursor& cursor) {
  const std::string_view before(cursor.document().text().data(), cursor.position());
  const std::size_t marks = before.find_last_not_of(" \t,;|") + 1;
  if (marks != 0 && before[marks - 1] != '\n') return cursor;
  return {cursor.document(), {before.data() + marks, cursor.rest().data() + cursor.rest().size()}};
}

void take_board(Cursor& cursor, Item item, Items& items) {
  if (at_list(cursor))
    return add_item(item, take_bracketed_board(cursor, item.name.dimensions), items);
  if (const std::optional<StatedSize> size = take_size_line(cursor)) {
    Grid grid = take_sized_grid(cursor, *size);
    add_item(item, std::move(grid.rows), items);
    if (grid.word) add_item({grid.word->where}, grid.word->text, items);
    return;
  }
  cursor = start_of_row(cursor);
  const std::optional<GridRow> first = row_at(cursor);
  const bool is_named = !item.name.text.empty();
  item.is_bare = first && !first->is_spaced && !is_named;
  if (!at_slashed_rows(cursor) && !first) cursor = item.start;
  add_item(item, take_grid(cursor, is_named), items);
}

// Unspaced rows look just like words. So after a word they need a blank line above them and a
// second row, unless both words have quotes or a name.
void refuse_doubtful_board(const Items& items, const Item& word) {
  const bool board_follows_word =
      items.size() > 1 && is_word(items[items.size() - 2]) && is_board(items.back());
  if (!board_follows_word || !items.back().is_bare) return;
  const Item& board = items.back();
  const bool is_set_off = board.gap == Gap::kBlankLine && board.value->size() > 1;
  if (is_set_off || (!word.is_bare && !items[items.size() - 2].is_bare)) return;
  board.start.refuse(board.start.excerpt() +
                     " could be another word or the next board; write each word as word = \"...\", "
                     "or put the board in brackets");
}

void take_a_word(Cursor& cursor, Item item, Items& items) {
  Cursor boolean = cursor;
  boolean.take('"');
  const bool may_be_answer = ends_in(items, is_word) && item.name.text.empty() &&
                             take_boolean(boolean) && boolean.at("\"");
  if (may_be_answer)
    cursor.refuse(
        "this could be the answer or another word; write true or false without quotes, or word = "
        "before it");
  item.is_bare = !at_quote(cursor) && item.name.text.empty();
  refuse_doubtful_board(items, item);
  // A bare word between a board in brackets and `word =` is a heading.
  const bool follows_heading = !item.name.text.empty() && items.size() > 1 &&
                               items.back().is_bare && is_word(items.back()) &&
                               at_list(items[items.size() - 2].start);
  if (follows_heading) items.pop_back();
  if (ends_in(items, is_word) && items.back().is_bare)
    cursor.refuse(
        "the board already has a word, without quotes; if that is a row or a title, put the board "
        "in brackets or delete the title");
  add_item(item, take_word(cursor).text, items);
}

// Each word may stand before its board.
Items with_boards_first(Items items) {
  const auto last_input = std::find_if_not(items.rbegin(), items.rend(), is_answer);
  if (!is_word(items[0]) || !is_board(*last_input) ||
      last_input->name.has_type != items[0].name.has_type)
    return items;
  for (std::size_t i = 0; i + 1 < items.size(); ++i) {
    if (!is_word(items[i]) || !is_board(items[i + 1])) continue;
    std::swap(items[i], items[i + 1]);
    ++i;
  }
  return items;
}

CaseShape word_search_shape() {
  return {.function = "exist",
          .parameters = {{"board", holds_text}, {"word", &Json::is_string, true}},
          .required = 2,
          .answer = {"", &Json::is_boolean}};
}

class WordSearchNotation final : public Notation {
 public:
  WordSearchNotation() : Notation(word_search_shape()) {}

  std::optional<std::size_t> parameter_named(std::string_view name) const override {
    if (is_board_name(name)) return kBoard;
    if (is_word_name(name) || is_word_list_name(name)) return kWord;
    return std::nullopt;
  }

  bool at_input(const Cursor& cursor, const Items& before, bool among_prose) const override {
    if (at_literal(cursor) || (ends_in(before, is_word) && at_lone_answer(cursor))) return true;
    if (among_prose && !ends_in(before, is_board)) return false;
    if (row_at(cursor)) return !cursor.at_text("---");
    if (at_slashed_rows(cursor) || (ends_in(before, is_board) && at_bare_word(cursor))) return true;
    return !among_prose && !has_several_words(cursor) && !contains(cursor.glimpse().rest(), ":");
  }

  void take_input(Cursor& cursor, Item item, Items& items) const override {
    const std::string& name = item.name.text;
    const bool wants_word = ends_in(items, is_board) && !is_board_name(name);
    if (is_word_list_name(name) || (wants_word && name.empty() && at_flat_list(cursor)))
      refuse_word_list(cursor);
    if (name.empty() && skip_empty_row(cursor)) return;
    const std::optional<GridRow> row = row_at(cursor);
    const bool is_spaced_row = row && row->is_spaced && !wants_word;
    if (name.empty() && !is_spaced_row) skip_padding(cursor);
    if (name.empty() && ends_in(items, is_answer) && cursor.at_letter() && at_scalar(cursor))
      cursor.refuse("there are more answers than cases");
    if (name.empty() && ends_in(items, is_word) && at_lone_answer(cursor)) {
      add_item(item, *take_answer(cursor), items);
      return skip_padding(cursor);
    }
    const bool is_a_word =
        is_word_name(name) || (!is_board_name(name) && !is_spaced_row && !at_list(cursor) &&
                               (wants_word || at_quote(cursor)));
    (is_a_word ? take_a_word : take_board)(cursor, std::move(item), items);
  }

  Value take_answer(Cursor& cursor) const override {
    static const Value kTrue = std::make_shared<const Json>(true);
    static const Value kFalse = std::make_shared<const Json>(false);
    Cursor end = cursor;
    const bool is_quoted = end.take('"');
    const std::optional<bool> answer = take_boolean(end);
    if (!answer || (is_quoted && !end.take('"')))
      cursor.refuse(cursor.excerpt() + " is not an answer; write true or false");
    cursor = end;
    return *answer ? kTrue : kFalse;
  }

  std::size_t whole_items(const Items& items) const override {
    const bool is_half_a_case = items.size() == 1 && !is_answer(items[0]);
    return is_half_a_case ? 0 : items.size();
  }

  // A word can make a case with a board that stands far above it.
  std::size_t last_inputs(const Items& items) const override {
    if (!ends_in(items, is_word)) return 0;
    Cursor word = items.back().start;
    if (items.back().is_bare && take_boolean(word)) return 0;
    return items.size() > 1 && is_board(items[items.size() - 2]) ? 2 : 1;
  }

  void add_cases(const Items& written, bool answers_stand_apart,
                 std::vector<Example>& examples) const override {
    const Items items = with_boards_first(written);
    // Where a statement goes on with a program, its variables make no case.
    const bool may_be_program = !examples.empty() && examples.back().answer && !answers_stand_apart;
    Example board;  // A case that lacks only its word.
    if (!examples.empty()) board = examples.back();
    board.answer.reset();
    for (std::size_t i = 0; i < items.size(); ++i) {
      const Item& item = items[i];
      const bool is_last = i + 1 == items.size();
      const bool is_variable = may_be_program && item.name.has_type;
      if (is_answer(item)) {
        examples.back().answer = item.written();
      } else if (is_board(item)) {
        board = {.place = item.start.place(), .inputs = {item.written()}, .fault = item.fault};
        const bool lacks_word = is_last || !is_word(items[i + 1]);
        if (!is_last && lacks_word && !items[i + 1].value) throw ReadError(items[i + 1].fault);
        if (lacks_word && !is_variable) refuse_missing_word(item);
      } else if (!is_variable || (!is_last && is_answer(items[i + 1]))) {
        if (board.inputs.empty()) item.start.refuse("there is no board for this word");
        Example example = board;
        if (i == 0 || !is_board(items[i - 1])) example.place = item.start.place();
        example.inputs.resize(1);
        example.inputs.push_back(item.written());
        examples.push_back(std::move(example));
      }
    }
  }

  std::optional<std::size_t> parameter_as_label(const Cursor& cursor) const override {
    Cursor value = cursor;
    const std::optional<Name> name = cursor.at_letter() ? take_name(value) : std::nullopt;
    const std::optional<std::size_t> parameter = name ? parameter_named(name->text) : std::nullopt;
    if (!parameter) return std::nullopt;
    value.skip(" \n`");
    const bool is_a_list = at_list(value);
    value.skip("[{ \n\\");
    const bool is_meant = at_quote(value) && (is_a_list || parameter == kWord);
    return is_meant ? parameter : std::nullopt;
  }

  void check_prose_above_name(const Cursor& prose) const override {
    for (Cursor line = prose; !line.done(); line = line.next_line()) {
      line.skip(" ");
      const std::optional<GridRow> row = row_at(line);
      const bool is_grid =
          row && is_alnum(row->cells[0]) && (row->is_spaced || row_at(line.next_line()));
      const bool is_named = is_board_name(take_name(line).value_or(Name()).text);
      if (is_grid || is_named || at_list(line) || at_slashed_rows(line)) {
        line.refuse(
            "the word below could go with this board or with an earlier one; write this one as "
            "board = [\"AB\",\"CD\"]");
      }
    }
  }

  std::optional<std::size_t> take_count(Cursor& cursor) const override {
    Cursor line = cursor;
    const std::string_view digits = line.take_while(is_digit);
    line.skip(" ,;");
    if (digits.empty() || !line.at_line_end()) return std::nullopt;
    line.skip_gap();
    Cursor size = line;
    size.take_while(is_digit);
    size.skip(" x");
    const bool is_size = is_digit(line.peek()) && is_digit(size.peek());
    if (!line.at_letter() && !at_list(line) && !is_size) return std::nullopt;
    std::size_t count = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), count);
    cursor = line;
    return count;
  }

 private:
  [[noreturn]] static void refuse_missing_word(const Item& board) {
    if (!board.value) throw ReadError(board.fault);
    board.start.refuse(board.is_bare ? "the word is missing; if the last row could be the word, "
                                       "quote it or put a blank line before it"
                                     : "the word is missing");
  }
};

}  // namespace

std::shared_ptr<const Notation> word_search_notation() {
  return std::make_shared<WordSearchNotation>();
}

}  // namespace wsjudge
