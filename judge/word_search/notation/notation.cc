#include "judge/word_search/notation/notation.h"

#include <memory>
#include <span>

#include "judge/cases/prose.h"
#include "judge/word_search/notation/grid.h"

namespace wsjudge {
namespace {

constexpr std::size_t kBoardIndex = 0;
constexpr std::size_t kWordIndex = 1;

// An item is a board, a word or an answer. One with a fault is a list, and so counts as a board.
enum class Part { kNone, kBoard, kWord, kAnswer };

// The index may be outside the items.
Part part_at(const Items& items, std::size_t i) {
  if (i >= items.size()) return Part::kNone;
  const Value& value = items[i].value;
  if (!value || value->is_array()) return Part::kBoard;
  return value->is_string() ? Part::kWord : Part::kAnswer;
}

Part last_part(const Items& items, std::size_t from_end = 1) {
  return part_at(items, items.size() - from_end);
}

bool holds_text(const Json& value) {
  return value.is_array() && !value.empty() && (value[0].is_string() || holds_text(value[0]));
}

bool at_spaced_row(const Cursor& cursor) {
  return row_at(cursor).value_or(GridRow{cursor}).is_spaced;
}

// A spreadsheet's empty fields before a row have been passed as separators.
Cursor start_of_row(const Cursor& cursor) {
  const std::string_view before = cursor.line_before();
  if (before.find_first_not_of(" \t,;|") != before.npos) return cursor;
  return {cursor.document(), {before.data(), before.size() + cursor.rest().size()}};
}

void take_board(Cursor& cursor, Item item, Items& items) {
  const std::optional<StatedSize> size = take_size_line(cursor);
  const std::optional<std::string> word = size ? take_word_above_rows(cursor, *size) : std::nullopt;
  if (size && is_board_name(name_at(cursor).text)) {
    take_name(cursor);
    cursor.skip_gap();
  }

  BoardRows board;
  if (at_list(cursor)) {
    board = take_bracketed_board(cursor, item.name.dimensions);
  } else if (at_slashed_rows(cursor)) {
    board = take_slashed_rows(cursor);
  } else {
    item.is_bare = !at_spaced_row(cursor) && !item.name && !size;
    cursor = start_of_row(cursor);
    board = take_grid(cursor, size, item.name);
  }
  if (size) size->check(board);
  add_item(item, board, items);
  if (word) add_item({item.start}, *word, items);
}

void take_a_word(Cursor& cursor, Item item, Items& items) {
  item.is_bare = !at_quote(cursor) && !item.name;
  if (last_part(items) == Part::kWord && !item.name && at_quote(cursor) && at_boolean(cursor))
    cursor.refuse(
        "this could be the answer or another word; write true or false without quotes, or word = "
        "before it");

  // Unspaced rows look just like words. So after a word they need a blank line above them and a
  // second row, unless both words have quotes or a name.
  if (last_part(items, 2) == Part::kWord && last_part(items) == Part::kBoard &&
      items.back().is_bare) {
    const Item& board = items.back();
    const bool is_set_off = board.gap == Gap::kBlankLine && board.value->size() > 1;
    if (!is_set_off && (item.is_bare || items[items.size() - 2].is_bare)) {
      board.start.refuse(
          board.start.excerpt() +
          " could be another word or the next board; write each word as word = \"...\", "
          "or put the board in brackets");
    }
  }

  if (last_part(items) == Part::kWord && items.back().is_bare) {
    // A bare word between a board in brackets and `word =` is a heading.
    if (!item.name || items.size() < 2 || !at_list(items[items.size() - 2].start))
      cursor.refuse(
          "the board already has a word, without quotes; if that is a row or a title, put the "
          "board in brackets or delete the title");
    items.pop_back();
  }
  add_item(item, take_word(cursor), items);
}

// Each word may stand before its board.
void put_boards_first(Items& items) {
  const std::size_t last = items.size() - (last_part(items) == Part::kAnswer ? 2 : 1);
  if (part_at(items, 0) != Part::kWord || part_at(items, last) != Part::kBoard ||
      items[last].name.has_type != items[0].name.has_type)
    return;
  for (std::size_t i = 0; i < last; ++i) {
    if (part_at(items, i) != Part::kWord || part_at(items, i + 1) != Part::kBoard) continue;
    std::swap(items[i], items[i + 1]);
    ++i;
  }
}

class WordSearchNotation final : public Notation {
 public:
  WordSearchNotation()
      : Notation({"exist",
                  {{"board", holds_text}, {"word", &Json::is_string, true}},
                  2,
                  {"", &Json::is_boolean}}) {}

  std::optional<std::size_t> parameter_named(std::string_view name) const override {
    if (is_board_name(name)) return kBoardIndex;
    return is_word_name(name) ? std::optional(kWordIndex) : std::nullopt;
  }

  bool at_input(const Cursor& cursor, const Items& before, bool among_prose) const override {
    if (at_literal(cursor) || (last_part(before) == Part::kWord && at_lone_answer(cursor)))
      return true;
    const bool wants_word = last_part(before) == Part::kBoard;
    if (among_prose && !wants_word) return false;
    if (row_at(cursor)) return !cursor.at_text("---");
    if (at_slashed_rows(cursor) || (wants_word && at_bare_word(cursor))) return true;
    return !among_prose && !has_several_words(cursor) && !contains(cursor.glimpse().rest(), ":");
  }

  void take_input(Cursor& cursor, Item item, Items& items) const override {
    const Part last = last_part(items);
    const std::optional<std::size_t> parameter = parameter_named(item.name.text);
    const bool wants_word = last == Part::kBoard && parameter != kBoardIndex;
    if (canonical(item.name.text) == "words" || (wants_word && at_flat_list(cursor)))
      cursor.refuse(kWordListCause);
    const bool is_spaced_row = !wants_word && at_spaced_row(cursor);
    if (!item.name) {
      if (is_empty_row(cursor)) return cursor.skip_to_line_end();
      if (!is_spaced_row) skip_padding(cursor);
      if (last == Part::kAnswer && cursor.at_letter() && at_scalar(cursor))
        cursor.refuse("there are more answers than cases");
      if (last == Part::kWord && at_lone_answer(cursor)) {
        add_item(item, take_answer(cursor), items);
        return skip_padding(cursor);
      }
    }
    const bool looks_like_word =
        !is_spaced_row && !at_list(cursor) && (wants_word || at_quote(cursor));
    const bool is_word = parameter ? parameter == kWordIndex : looks_like_word;
    if (is_word) return take_a_word(cursor, item, items);
    take_board(cursor, item, items);
  }

  Json take_answer(Cursor& cursor) const override {
    if (const std::optional<bool> answer = take_boolean(cursor)) return *answer;
    cursor.refuse(cursor.excerpt() + " is not an answer; write true or false");
  }

  // A word can make a case with a board that stands far above it.
  std::size_t last_inputs(const Items& items) const override {
    if (last_part(items) != Part::kWord || (items.back().is_bare && at_boolean(items.back().start)))
      return 0;
    return last_part(items, 2) == Part::kBoard ? 2 : 1;
  }

  void add_cases(Items items, bool answers_stand_apart, Examples& examples) const override {
    put_boards_first(items);
    // Where a statement goes on with a program, its variables make no case.
    const bool may_be_program = !examples.empty() && examples.back().answer && !answers_stand_apart;
    Example board = examples.empty() ? Example() : examples.back();  // The last case that has one.
    for (std::size_t i = 0; i < items.size(); ++i) {
      const Item& item = items[i];
      const Part next = part_at(items, i + 1);
      const bool is_variable = may_be_program && item.name.has_type && next != Part::kAnswer;
      if (part_at(items, i) == Part::kAnswer) {
        examples.back().answer = item.written();
      } else if (part_at(items, i) == Part::kBoard) {
        board = {.place = item.start.place(), .inputs = {item.written()}, .fault = item.fault};
        if (next == Part::kWord || is_variable) continue;
        throw_any_fault(std::span(items).subspan(i));
        item.start.refuse(item.is_bare ? "the word is missing; if the last row could be the word, "
                                         "quote it or put a blank line before it"
                                       : "the word is missing");
      } else if (!is_variable) {
        if (board.inputs.empty()) item.start.refuse("there is no board for this word");
        const Place place =
            part_at(items, i - 1) == Part::kBoard ? board.place : item.start.place();
        examples.push_back(
            {.place = place, .inputs = {board.inputs[0], item.written()}, .fault = board.fault});
      }
    }
  }

  std::optional<std::size_t> parameter_as_label(Cursor cursor) const override {
    if (!cursor.at_word()) return std::nullopt;
    const std::optional<std::size_t> parameter = parameter_named(take_name(cursor).text);
    const bool is_meant = parameter && at_quote(cursor.after("[{ \n`\\")) &&
                          (parameter == kWordIndex || at_list(cursor.after(" \n`")));
    return is_meant ? parameter : std::nullopt;
  }

  std::string doubt_in(Cursor prose) const override {
    for (; !prose.done(); prose = prose.next_line()) {
      const Cursor line = prose.after(" ");
      const std::optional<GridRow> row = row_at(line);
      const bool is_grid =
          row && is_alnum(row->cells[0]) && (row->is_spaced || row_at(line.next_line()));
      if (is_grid || is_board_name(name_at(line).text) || at_list(line) || at_slashed_rows(line))
        return line.fault(
            "the word below could go with this board or with an earlier one; write this one as "
            "board = [\"AB\",\"CD\"]");
    }
    return "";
  }

  bool at_count(Cursor line) const override {
    if (line.take_while(is_digit).empty() || !line.after(" ,;").at_line_end()) return false;
    line.skip_gap(" ,;\n");
    return line.at_letter() || at_list(line) || take_size_line(line);
  }
};

}  // namespace

std::shared_ptr<const Notation> word_search_notation() {
  return std::make_shared<WordSearchNotation>();
}

}  // namespace wsjudge
