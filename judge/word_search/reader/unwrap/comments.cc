// Where cases stand only inside comments, those comments become the text.
#include <algorithm>

#include "judge/base/text.h"
#include "judge/word_search/reader/grammar/labels.h"
#include "judge/word_search/reader/grammar/literal.h"
#include "judge/word_search/reader/grammar/row.h"
#include "judge/word_search/reader/unwrap/unwrap.h"

namespace wsjudge {
namespace {

// An editor plug-in writes its cases between these.
constexpr std::string_view kCaseStart = "@lcpr case=start";
constexpr std::string_view kCaseEnd = "@lcpr case=end";

// A line of a comment, without the marks that make it one.
std::string_view comment_body(const Scanner& line, bool in_block) {
  Scanner s = line;
  s.skip(" ");
  const bool star = in_block && (s.rest() == "*" || s.rest().starts_with("* "));
  if (s.take("/*") || star) s.skip("*");
  s.skip(" ");
  if (!star && s.take("//")) {
    s.skip("/!");
  } else if (!in_block) {
    s.skip("#");
  }
  s.skip(" ");
  return s.rest();
}

// Calls `visit` with the body of each line in a run of comments.
template <typename Visit>
void for_each_body(const Document& document, std::string_view comments, const Visit& visit) {
  Scanner s(document, comments);
  for (s.skip(" \n"); !s.done(); s.skip(" \n")) {
    const Scanner start = s;
    if (!s.take_comment()) return;
    std::string_view comment = s.since(start);
    const bool block = comment.starts_with("/*");
    if (block)
      comment = comment.substr(0, std::max<std::size_t>(comment.find_last_not_of("*/") + 1, 2));
    while (!comment.empty()) {
      const Scanner line = Scanner(document, comment).this_line();
      visit(comment_body(line, block));
      comment.remove_prefix(std::min(comment.size(), line.rest().size() + 1));
    }
  }
}

// Two notes of one word each would read as a board and its word, so there must be more to go by.
bool holds_case(const Document& document, std::string_view comments, bool among_code) {
  bool found = false;
  Row above;
  for_each_body(document, comments, [&](std::string_view body) {
    const Scanner line(document, body);
    const Row row = row_at(line);
    const bool grid = !row.fault && (row.spaced || row.fits(above));
    const Label label = label_at(line);
    const bool list = line.at("[{") && (contains(body, ",") || opening_at(line).quoted);
    const bool part =
        grid || list || line.at_quote() || contains(body, "\"") || label != Label::kNone;
    found = found || holds_board(body) || label == Label::kInput || (part && !among_code);
    above = row;
  });
  return found;
}

// Whether this is a solution's source, with marked cases or with no board in its code.
bool is_solution_source(const Document& document) {
  if (!contains(document.text(), "Solution") && !contains(document.text(), "exist")) return false;
  const bool marked = contains(document.text(), kCaseStart);
  bool is_code = false;
  Scanner s(document);
  for (s.skip_gap(); !s.done(); s.skip_gap()) {
    if (!marked && s.at("[{") && opening_at(s).quoted) return false;
    if (s.at_line_start() && label_at(s.this_line()) == Label::kInput) return false;
    is_code = is_code || s.take("class solution") || s.take("exist(") || s.take("exist = ");
    if (s.take_alnum().empty()) s.advance();
  }
  return is_code;
}

class CommentUnwrapper {
 public:
  explicit CommentUnwrapper(Document& document)
      : document_(document),
        marked_(contains(document.text(), kCaseStart)),
        unread_(document.text().data()) {}

  // Returns whether any comment held a case.
  bool run(bool among_code) {
    for (Scanner s(document_); !s.done(); s.advance()) {
      const Scanner start = s;
      s.skip_gap();
      const std::string_view comments = s.since(start);
      if (!marked_ && !holds_case(document_, comments, among_code)) continue;
      for_each_body(document_, comments, [&](std::string_view body) { take_body(body); });
    }
    return unread_ != document_.text().data();
  }

  void erase_up_to(const char* end) {
    const std::string_view dropped(unread_, end);
    document_.replace(dropped, "\n");
    unread_ = end;
  }

 private:
  void take_body(std::string_view body) {
    if (body.starts_with(kCaseStart)) in_marks_ = true;
    if (body.starts_with(kCaseEnd)) in_marks_ = false;
    const bool for_plug_in = body.starts_with('@') || body.starts_with("Testcase Example:");
    if (for_plug_in || in_marks_ != marked_) return;
    erase_up_to(body.data());
    unread_ += body.size();
    bool quoted = false;
    for (std::size_t i = 0; i < body.size(); ++i) {
      if (body[i] == '"') quoted = !quoted;
      if (!quoted && body.substr(i, 2) == "\\n") document_.replace(body.substr(i, 2), "\n");
      if (body[i] == '\\') ++i;
    }
  }

  Document& document_;
  const bool marked_;
  bool in_marks_ = false;
  const char* unread_;
};

}  // namespace

void unwrap_comments(Document& document) {
  const bool only_comments = Scanner(document).next_content().done();
  if (!only_comments && !is_solution_source(document)) return;
  CommentUnwrapper unwrapper(document);
  if (!unwrapper.run(!only_comments)) return;
  unwrapper.erase_up_to(document.text().data() + document.text().size());
  document.apply_edits();
}

}  // namespace wsjudge
