// Finds the labels and the values in the text of a case file. It only tells where a value ends:
// reading it is left to the JSON library.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace wsjudge::any_function {

enum class Label { kNone, kHeading, kInput, kOutput, kExpected, kExplanation };

struct WrittenValue {
  std::string name;  // Empty if it has none.
  std::string json;  // Not always valid.
  std::size_t line = 0;
  std::string fault;  // Why it is unusable, if that shows without reading it.
};

// A copy is cheap, and looks ahead.
class Scanner {
 public:
  // The text must outlive this.
  explicit Scanner(std::string_view text) : rest_(text) {}

  bool done() const { return rest_.empty(); }
  std::size_t line() const { return line_; }

  // The start of what is left of the line, for a message.
  std::string excerpt() const;

  // Whether the line has no more than Markdown, a remark in brackets, a comment or a label.
  bool at_end_of_line() const;

  // Passes blanks, line ends, commas and Markdown.
  void skip_gap();

  // Goes to the next line, or to a heading such as "Example 2:" on this one.
  void skip_prose();

  // These two stay in place if there is none here.
  Label take_label();
  std::optional<WrittenValue> take_value();

 private:
  std::string_view take(std::size_t count);
  std::string_view take_while(bool (*belongs)(char));
  void skip_any(std::string_view characters);
  bool skip(std::string_view word);  // In any case.
  std::string take_name();
  void copy_string(WrittenValue& value);
  void copy_list(WrittenValue& value);

  std::string_view rest_;
  std::size_t line_ = 1;
};

}  // namespace wsjudge::any_function
