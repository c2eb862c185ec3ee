#include "judge/word_search/reader/reader.h"

#include <fmt/format.h>

#include <new>
#include <utility>

#include "judge/word_search/reader/grammar/answers.h"
#include "judge/word_search/reader/grammar/grammar.h"
#include "judge/word_search/reader/json/cases.h"
#include "judge/word_search/reader/unwrap/unwrap.h"

namespace wsjudge {
namespace {

std::vector<WrittenCase> read_document(Document& document) {
  unwrap_html(document);
  unwrap_markdown_quotes(document);
  unwrap_comments(document);
  unwrap_spreadsheet(document);

  JsonCases json = read_json_cases(document);
  if (!json.cases.empty()) return std::move(json.cases);

  try {
    return parse_cases(document);
  } catch (const ReadError& error) {
    if (json.fault) json.fault->raise();
    if (!json.syntax_error) throw;
    throw ReadError(
        document.name(), *json.syntax_error,
        std::string("this is not valid JSON; read as plain text, it fails at ") + error.what());
  }
}

}  // namespace

std::vector<WrittenCase> read_cases(const std::string& file, std::string_view bytes) {
  try {
    Document document(file, bytes);
    return read_document(document);
  } catch (const std::bad_alloc&) {
    throw ReadError(file, {}, "there is not enough memory for these cases; split the file");
  }
}

void require_answers(const std::string& file, const std::vector<WrittenCase>& cases) {
  for (const WrittenCase& c : cases) {
    if (c.answer) continue;
    throw ReadError(
        file, c.place,
        "this case has no answer; put \"Expected: true\" or \"Expected: false\" after it");
  }
}

void read_answers(const std::string& file, std::string_view bytes,
                  std::vector<WrittenCase>& cases) {
  const Document document(file, bytes);
  Scanner s(document);
  const std::vector<WrittenAnswer> answers = take_all_answers(s);
  if (answers.size() != cases.size()) {
    const Scanner& where = answers.size() < cases.size() ? s : answers[cases.size()].where;
    where.fail(answers_differ(answers.size(), cases.size()));
  }
  for (std::size_t i = 0; i < cases.size(); ++i) {
    if (cases[i].answer && *cases[i].answer != answers[i].value) {
      answers[i].where.fail(
          fmt::format("this answer is {}, but the input or another answer file says {}",
                      answers[i].value, *cases[i].answer));
    }
    cases[i].answer = answers[i].value;
  }
}

}  // namespace wsjudge
