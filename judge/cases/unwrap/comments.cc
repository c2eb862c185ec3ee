#include <algorithm>
#include <vector>

#include "judge/base/text.h"
#include "judge/cases/notation.h"
#include "judge/cases/sections.h"
#include "judge/cases/syntax/prose.h"
#include "judge/cases/unwrap/unwrap.h"

namespace wsjudge {
namespace {

// Comments that begin their lines, with only blank lines between them.
struct CommentRun {
  std::string_view all;
  std::vector<std::string_view> bodies;  // Each line without the marks that make it a comment.
  std::vector<std::string_view> blocks;  // The /* */ comments.
};

std::string_view take_comment_body(Cursor& line) {
  const Cursor start = line;
  line.skip_to_line_end();
  return line.since(start);
}

void add_block(const Document& document, std::string_view block, CommentRun& run) {
  run.blocks.push_back(block);
  std::string_view inside = block.substr(2, block.size() - 4);
  inside = inside.substr(0, inside.find_last_not_of('*') + 1);
  for (Cursor line(document, inside); !line.done(); line.advance()) {
    line.skip(" ");
    if (!line.take("//")) line.skip("*");
    run.bodies.push_back(take_comment_body(line));
  }
}

// A line that begins with " *", as one does that was copied from inside a /* */ comment.
bool continues_cut_comment(const Cursor& mark) {
  const std::string_view before(mark.document().text().data(), mark.position());
  const bool is_indented_by_one = before == " " || before.ends_with("\n ");
  return is_indented_by_one && mark.at("*") && !mark.at_text("**");
}

// `last_close` is where the text's last */ is, which saves looking for one that is not there.
CommentRun take_comment_run(Cursor& cursor, const char* last_close) {
  CommentRun run;
  const Cursor start = cursor;
  for (Cursor next = cursor;; cursor = next) {
    next.skip(" \n");
    if (next.at_text("/*") && next.position() + 2 <= last_close) {
      const std::string_view block = next.rest().substr(0, next.rest().find("*/", 2) + 2);
      add_block(next.document(), block, run);
      next.advance_bytes(block.size());
    } else if (next.at_text("//") || (next.at("#") && !is_program_line(next))) {
      next.skip(next.at("#") ? "#" : "/!");
      run.bodies.push_back(take_comment_body(next));
    } else if (continues_cut_comment(next)) {
      next.skip("*/");
      run.bodies.push_back(take_comment_body(next));
    } else {
      break;
    }
  }
  run.all = cursor.since(start);
  return run;
}

bool begins_named_input(Cursor line, const CaseShape& shape) {
  line.skip(" ");
  const std::optional<Name> name = take_name(line);
  return name && is_parameter(name->text, shape) && (at_literal(line) || line.at("\n"));
}

class CommentUnwrapper {
 public:
  CommentUnwrapper(Document& document, const CaseShape& shape)
      : document_(document), shape_(shape) {
    const std::size_t close = document.text().rfind("*/");
    const char* const last_close =
        document.text().data() + (close == std::string_view::npos ? 0 : close);
    for (Cursor cursor(document); !cursor.done(); cursor = cursor.next_line()) {
      CommentRun run = take_comment_run(cursor, last_close);
      if (!run.all.empty()) runs_.push_back(std::move(run));
      cursor.skip(" \n");
      if (!cursor.done()) note_line(cursor);
    }
  }

  void unwrap() {
    if (has_code_ && !has_bare_case_) return unwrap_source();
    for (const CommentRun& run : runs_) {
      if (has_label_and_value(run) || (!has_text_ && has_more_than_notes(run))) {
        uncomment(run);
      } else {
        for (const std::string_view block : run.blocks) document_.blank(block);
      }
    }
  }

 private:
  // Takes note of a line that is no comment.
  void note_line(const Cursor& line) {
    if (!has_text_) has_bare_case_ = at_literal(line) || begins_named_input(line, shape_);
    has_text_ = true;
    if (has_bare_case_) return;
    has_bare_case_ = at_case_label(line) || (!has_code_ && find_case_label(line.glimpse()));
    has_code_ = has_code_ || is_program_line(line);
  }

  bool has_label(const CommentRun& run, bool (*is_wanted)(Role)) const {
    for (std::size_t i = 0; i < run.bodies.size(); ++i) {
      Cursor line(document_, run.bodies[i]);
      std::optional<Label> label = label_at(line);
      if (!label || label->role == Role::kExample) line = find_case_label(line).value_or(line);
      if (!at_case_label(line)) continue;
      label = take_label(line);
      if (line.done() && i + 1 < run.bodies.size()) line = Cursor(document_, run.bodies[i + 1]);
      if (is_wanted(label->role) && !line.done() && !is_description(line)) return true;
    }
    return false;
  }

  bool has_label_and_value(const CommentRun& run) const {
    return has_label(run, [](Role) { return true; });
  }

  // Two notes of one word each are not yet a case.
  static bool has_more_than_notes(const CommentRun& run) {
    const auto is_one_word = [](std::string_view body) {
      return std::ranges::all_of(trimmed(body), is_letter);
    };
    return run.bodies.size() > 2 || !std::ranges::all_of(run.bodies, is_one_word);
  }

  // A comment in a solution holds a case if it has an Input label, or named inputs with an answer.
  // Outside the code, a name for each of several inputs will do.
  bool holds_case(const CommentRun& run) const {
    if (has_label(run, [](Role role) { return role == Role::kInput; })) return true;
    const auto is_named_input = [&](std::string_view body) {
      return begins_named_input({document_, body}, shape_);
    };
    const bool is_inside_code = run.all.starts_with(' ') || run.all.starts_with('\t');
    const bool has_several_values =
        shape_.required > 1 && !is_inside_code &&
        std::ranges::count(run.all, '=') >= std::ssize(shape_.parameters);
    return std::ranges::any_of(run.bodies, is_named_input) &&
           (has_several_values || has_label_and_value(run));
  }

  void unwrap_source() {
    const char* code = document_.text().data();
    for (const CommentRun& run : runs_) {
      if (!holds_case(run)) continue;
      document_.blank({code, run.all.data()});
      uncomment(run);
      code = run.all.data() + run.all.size();
    }
    document_.blank({code, document_.text().data() + document_.text().size()});
  }

  void uncomment(const CommentRun& run) {
    const char* marks = run.all.data();
    for (const std::string_view body : run.bodies) {
      document_.blank({marks, body.data()});
      marks = body.data() + body.size();
    }
    document_.blank({marks, run.all.data() + run.all.size()});
  }

  Document& document_;
  const CaseShape& shape_;
  std::vector<CommentRun> runs_;
  bool has_text_ = false;
  bool has_code_ = false;
  bool has_bare_case_ = false;  // One that stands outside any comment.
};

}  // namespace

void unwrap_comments(Document& document, const CaseShape& shape) {
  CommentUnwrapper(document, shape).unwrap();
}

}  // namespace wsjudge
