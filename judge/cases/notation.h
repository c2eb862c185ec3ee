// How a problem's values are written. The reader finds wrappers, labels and names, and asks the
// notation about all that stands where a value may.
#pragma once

#include <cstddef>

#include <string>
#include <string_view>
#include <vector>

#include "judge/cases/reader.h"
#include "judge/cases/syntax/labels.h"
#include "judge/cases/syntax/literal.h"

namespace wsjudge {

// What parts a value from the one before it.
enum class Gap { kSameLine, kLineEnd, kBlankLine };

// An input or an answer that is not yet part of a case.
struct Item {
  WrittenValue written;
  std::string fault;  // If set, there is no value.
  Gap gap = Gap::kSameLine;
  int form = 0;  // How it was written, in the notation's own terms.
};

// What the reader knows when it meets text with no label or name.
struct Surroundings {
  const std::vector<Item>& inputs;  // Those since the last label or answer.
  Gap gap;
  bool is_under_input_label;
  bool follows_answer;
  bool has_input_labels;  // Anywhere in the text.
  bool is_among_prose;    // Before the first case, or in a text whose cases have labels.
};

// What the reader knows when it cuts a run of inputs into cases.
struct AnswerSupply {
  enum class Source { kNone, kLabel, kFile };  // A label serves the run's last inputs.

  Source source = Source::kNone;
  std::size_t count = 0;  // Of the answers for this run, if that is known.
};

// This class reads plain JSON values. A problem with further forms overrides its methods.
class Notation {
 public:
  enum class Sight { kProse, kInput, kAnswer };

  virtual ~Notation() = default;

  virtual bool is_parameter(std::string_view name, const CaseShape& shape) const;

  // What begins here, where no label or name says.
  virtual Sight look(const Cursor& cursor, const Surroundings& surroundings) const;

  // Reads an input, or several that are written as one, and appends them. Throws ReadError.
  virtual void take_input(Cursor& cursor, const Name& name, Gap gap,
                          std::vector<Item>& inputs) const;

  // Passes an input that take_input has refused, if it is clear where that ends.
  virtual bool skip_faulty_input(Cursor& cursor) const;

  // Throws ReadError. Null if what stands here says that there is no answer.
  virtual SharedJson take_answer(Cursor& cursor) const;

  // Whether this is one more answer under the same label, and not the next case.
  virtual bool at_further_answer(const Cursor& cursor, Gap gap) const;

  // Cuts a run of inputs into cases, and appends those to the file's `examples`.
  virtual void add_cases(std::vector<Item> inputs, const AnswerSupply& answers,
                         const CaseShape& shape, std::vector<Example>& examples) const;

  // Why a case is not whole, once the file has been read. Empty if it is, or if that is for the
  // function's types to show.
  virtual std::string what_is_missing(const Example& /*example*/) const { return ""; }
};

const Notation& notation_of(const CaseShape& shape);

// Whether the name is one of the function's, in the shape's notation.
inline bool is_parameter(std::string_view name, const CaseShape& shape) {
  return notation_of(shape).is_parameter(name, shape);
}

}  // namespace wsjudge
