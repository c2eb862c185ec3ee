// The text of a case file, which still knows its places after its wrappers have come off.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "judge/cases/example.h"

namespace wsjudge {

class Document {
 public:
  // From here on, the text goes along with the file's own.
  struct Anchor {
    std::size_t in_text;
    std::size_t in_file;
  };

  struct Span {
    std::size_t begin;
    std::size_t end;
  };

  Document(std::string file, std::string_view bytes);

  // The text inside a JSON string or a table's cell. Every place in it is `place`.
  Document(std::string file, std::string_view text, Place place);

  Document(const Document&) = delete;
  Document& operator=(const Document&) = delete;

  const std::string& file() const { return file_; }
  std::string_view text() const { return text_; }

  // Whether this part of text() is in a heading of an HTML page.
  bool is_in_heading(const char* position) const;

  // Whether a backslash before punctuation is Markdown's, inside strings too.
  bool has_markdown_escapes() const { return has_markdown_escapes_; }
  void allow_markdown_escapes() { has_markdown_escapes_ = true; }

  // Whether the > before any line has been taken for Markdown's.
  bool has_quoted_lines() const { return has_quoted_lines_; }
  void note_quoted_lines() { has_quoted_lines_ = true; }

  // Writes spaces over a part of text(), but for its line ends. Views of the text stay valid.
  void blank(std::string_view part);

  // Puts what a browser shows in place of the HTML.
  void show(std::string text, std::vector<Anchor> anchors, std::vector<Span> headings);

  // `position` points into text().
  Place place(const char* position) const;

  // If bytes near `position` are not UTF-8, they are given as the cause instead.
  ReadError error(const char* position, const std::string& cause) const;

  // Throws if a part of text() is not UTF-8. The message gives the command that converts the file.
  void require_utf8(std::string_view part) const;

 private:
  ReadError encoding_error(const char* position) const;

  std::string file_;
  std::string original_;
  std::string text_;
  std::vector<Anchor> anchors_;
  std::vector<Span> headings_;
  std::vector<Place> checkpoints_;  // The place of every kCheckpointBytes-th byte of the original.
  bool is_in_string_ = false;
  bool has_markdown_escapes_ = false;
  bool has_quoted_lines_ = false;
};

}  // namespace wsjudge
