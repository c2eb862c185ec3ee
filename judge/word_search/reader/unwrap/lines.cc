// The wrappers that go line by line: Markdown's quotes and a spreadsheet's padding.
#include <algorithm>
#include <optional>

#include "judge/base/text.h"
#include "judge/word_search/reader/grammar/answers.h"
#include "judge/word_search/reader/grammar/labels.h"
#include "judge/word_search/reader/grammar/row.h"
#include "judge/word_search/reader/unwrap/unwrap.h"

namespace wsjudge {
namespace {

bool is_quoted_line(const Scanner& line) { return line.rest().starts_with('>'); }

// Whether the lines from `first` up to `end`, which start with >, may be rows with > for a cell.
bool may_be_rows(const Scanner& above, const Scanner& first, const Scanner& end) {
  const Row row = row_at(first);
  bool other_marks = false;
  bool only_arrows = true;
  for (Scanner line = first; is_quoted_line(line); line = line.next_line()) {
    const Row next = row_at(line);
    if (!next.fits(row)) return false;
    const auto is_other_mark = [](char cell) { return !is_alnum(cell) && cell != '>'; };
    other_marks = other_marks || std::ranges::any_of(next.cells, is_other_mark);
    only_arrows = only_arrows && next.cells.find_first_not_of(">v") == std::string::npos;
  }
  const std::optional<Size> size = size_at(above);
  if (size) return size->columns == row.cells.size();
  Scanner below = end;
  below.skip(" \n");
  const std::string_view word = below.this_line().rest();
  const bool in_word = !is_quoted_line(below) &&
                       word.find('>', word.find_first_of("\"'")) < word.find_last_of("\"'") + 1;
  return other_marks || only_arrows || in_word || row_at(above).fits(row) || row_at(end).fits(row);
}

constexpr std::string_view kFieldEnds = ",;\t";

bool ends_field(char c) { return kFieldEnds.find(c) != std::string_view::npos; }

// Erases each "" that is a field among others, and returns how many there were.
int erase_empty_strings(Document& document, std::string_view line) {
  if (line.find_first_not_of(kFieldEnds, 2) == std::string_view::npos) return 0;
  int found = 0;
  for (std::size_t i = line.find("\"\""); i != std::string_view::npos;
       i = line.find("\"\"", i + 1)) {
    const bool starts = i == 0 || ends_field(line[i - 1]);
    const bool ends = i + 2 == line.size() || ends_field(line[i + 2]);
    if (!starts || !ends) continue;
    document.erase(line.substr(i, 2));
    ++found;
  }
  return found;
}

// Where every field is in quotes, so is the answer.
void unquote_answer(Document& document, Scanner line) {
  while (line.at(" ,;") || line.rest().starts_with("\"\"")) {
    if (!line.take("\"\"")) line.advance();
  }
  const std::string_view field = line.rest();
  if (!line.take('"') || !take_boolean(line) || !line.at("\"")) return;
  document.erase(field.substr(0, 1));
  document.erase(line.rest().substr(0, 1));
}

// Calls `visit` with each line that has no bracket and is inside none.
template <typename Visit>
void for_each_sheet_line(const Document& document, const Visit& visit) {
  std::ptrdiff_t depth = 0;
  for (Scanner s(document); !s.done(); s.advance()) {
    const Scanner line = s.this_line();
    const std::string_view text = line.rest();
    const auto opened = std::ranges::count_if(text, [](char c) { return c == '[' || c == '{'; });
    const auto closed = std::ranges::count_if(text, [](char c) { return c == ']' || c == '}'; });
    if (depth == 0 && opened == 0) visit(line);
    depth = std::max<std::ptrdiff_t>(depth + opened - closed, 0);
    s.skip_to_line_end();
  }
}

bool is_empty_row(std::string_view line) {
  return line.find_first_not_of(",;\t \n") == std::string_view::npos;
}

// Whether these are rows of one grid in a spreadsheet.
bool are_sheet_rows(const Scanner& above, const Scanner& below) {
  if (trimmed(above.rest()).find_first_of(kFieldEnds) == std::string_view::npos) return false;
  const Row row = row_at(above);
  return row.spaced && !above.at_line_end() && !below.at_line_end() && row_at(below).fits(row);
}

}  // namespace

void unwrap_markdown_quotes(Document& document) {
  if (!contains(document.text(), ">")) return;
  Scanner above(document, document.text().substr(0, 0));
  Scanner line(document);
  for (line.skip(" "); !line.done();) {
    if (!is_quoted_line(line)) {
      above = line.this_line();
      line = line.next_line();
      continue;
    }
    Scanner end = line;
    while (is_quoted_line(end)) end = end.next_line();
    const bool keep = may_be_rows(above, line, end);
    for (; is_quoted_line(line); line = line.next_line()) {
      Scanner text = line;
      text.skip("> ");
      if (!keep) document.erase(text.since(line));
    }
  }
  document.apply_edits();
}

void unwrap_spreadsheet(Document& document) {
  bool after_word = false;
  for_each_sheet_line(document, [&](const Scanner& line) {
    const std::string_view text = line.rest();
    if (text.starts_with("sep=") && text.size() == 5 && ends_field(text[4])) document.erase(text);
    const int empty = erase_empty_strings(document, text);
    const auto filled = std::ranges::count(text, '"') / 2 - empty;
    const bool alone = empty > 0 && filled == 1;
    if (alone && after_word) unquote_answer(document, line);
    if (filled > 0) after_word = alone;
  });
  document.apply_edits();

  // An empty row is a blank line, but between two rows of a grid it is nothing at all.
  Scanner above(document, document.text().substr(0, 0));
  const char* first_empty = nullptr;
  for_each_sheet_line(document, [&](const Scanner& line) {
    if (is_empty_row(line.rest())) {
      document.erase(line.rest());
      if (first_empty == nullptr) first_empty = line.rest().data();
      return;
    }
    if (first_empty != nullptr && are_sheet_rows(above, line)) {
      const std::string_view between(first_empty, line.rest().data());
      if (is_empty_row(between)) document.erase(between);
    }
    first_empty = nullptr;
    above = line;
  });
  document.apply_edits();
}

}  // namespace wsjudge
