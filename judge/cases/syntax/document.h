// The text of a case file, which still knows its places after its wrappers have come off.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/cases/example.h"

namespace wsjudge {

class Document {
 public:
  // The text of a JSON string or of a table's cell has one place, `within`, throughout.
  Document(std::string file, std::string_view bytes, std::optional<Place> within = {});

  std::string_view text() const { return text_; }

  // Writes spaces over a part of text() within one line. Views of the text stay valid.
  void blank(std::string_view part);

  // Puts what a browser shows in place of the HTML. From each offset into the new text that
  // `anchors` has, that text goes along with the file's own from the offset that it maps to.
  using Anchors = std::map<std::size_t, std::size_t>;
  void show(std::string text, Anchors anchors);

  // `position` points into text().
  Place place(const char* position) const;

  // Throws if a part of text() is not UTF-8. The message gives the command that converts the file.
  void require_utf8(std::string_view part) const;

  const std::string file;
  bool has_markdown_escapes = false;  // A backslash before punctuation is Markdown's.
  bool has_quoted_lines = false;      // The > before some line has been taken for Markdown's.

 private:
  std::string iconv_command(const std::string& encoding) const;

  std::optional<Place> within_;
  std::string original_;
  std::string text_ = original_;
  Anchors anchors_ = {{0, 0}};
  std::vector<Place> checkpoints_ = {{}};  // Of every kCheckpointBytes-th byte of the original.
};

// These take off what is around the text of a case file, and each has a source file of its own.

// Leaves what a browser shows of any lines that are HTML.
void unwrap_html(Document& document);

// Blanks the marks at the start of lines: Markdown's quotes and fences, and those of each comment
// that holds a label or a named value.
void blank_margins(Document& document);

}  // namespace wsjudge
