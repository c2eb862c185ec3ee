// The text of a case file. Wrappers can be cut out of it, and places still refer to the file.
#pragma once

#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace wsjudge {

// Both count from 1; a column is a character, not a byte.
struct Place {
  std::size_t line = 1;
  std::size_t column = 1;
};

// "FILE:LINE:COLUMN: cause"
struct ReadError : std::runtime_error {
  ReadError(const std::string& file, Place place, const std::string& cause);
};

// Every string_view and pointer that is passed in lies within text().
class Document {
 public:
  Document(std::string name, std::string_view bytes);

  const std::string& name() const { return name_; }
  std::string_view text() const { return text_; }

  // `with` is no longer than `part`. text() stays as it is until apply_edits().
  void replace(std::string_view part, std::string_view with);
  void erase(std::string_view part) { replace(part, ""); }
  void apply_edits();

  // Both take a time that does not grow with the distance, so looking ahead stays cheap.
  Place place(const char* where) const;
  // Just past the next "*/", or null.
  const char* comment_end(const char* from) const;

 private:
  // A position in the file, and its place.
  struct Mark {
    std::size_t offset = 0;
    Place place;
  };
  void step(Mark& mark) const;
  void index();

  std::string name_;
  std::string file_;
  std::vector<bool> kept_;  // For each byte of file_, whether one of text_ stands for it.
  std::string text_;
  std::string edited_;
  std::vector<Mark> marks_;  // Evenly spaced in text_.
  std::vector<std::uint32_t> comment_ends_;
};

}  // namespace wsjudge
