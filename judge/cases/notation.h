// How one function's values are written, and how a run of them is cut into cases. The reader finds
// labels and names, and asks the notation about all that stands where a value may.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "judge/cases/example.h"
#include "judge/cases/syntax/labels.h"

namespace wsjudge {

// A parameter, or the answer.
struct Slot {
  std::string name;
  std::function<bool(const Json&)> fits;
  bool is_text = false;  // A table then needs no quotes round its value.
};

// What the reader is told of the function, before it reads any case.
struct CaseShape {
  std::string function;
  std::vector<Slot> parameters;
  std::size_t required = 0;  // A case may leave out the parameters after these.
  Slot answer;
  std::string
      usage;  // Ends the refusal of values that make no case, if the names do not say enough.
};

// What parts a value from the one before it.
enum class Gap { kSameLine, kLineEnd, kBlankLine };

// A value that is not yet part of a case.
struct Item {
  Cursor start;
  Name name;
  Gap gap = Gap::kSameLine;
  Value value;           // Null if it has a fault.
  std::string fault;     // As a ReadError words it.
  bool is_bare = false;  // Nothing but its place among the lines says what it is.

  WrittenValue written() const { return {name.text, value, start.place()}; }
};
using Items = std::vector<Item>;

// This class reads plain literals. A problem with further forms overrides its virtual methods.
class Notation {
 public:
  explicit Notation(CaseShape shape) : shape_(std::move(shape)) {}
  virtual ~Notation() = default;

  const CaseShape& shape() const { return shape_; }

  // The index of the parameter.
  virtual std::optional<std::size_t> parameter_named(std::string_view name) const;

  // Whether an input with no name begins here. `among_prose` is whether prose may stand here too.
  virtual bool at_input(const Cursor& cursor, const Items& before, bool among_prose) const;

  // Reads the value of `item`, which has all else, and appends it. Throws ReadError.
  virtual void take_input(Cursor& cursor, Item item, Items& items) const;

  // Throws ReadError.
  virtual Value take_answer(Cursor& cursor) const;

  // How many of the first items make whole cases.
  virtual std::size_t whole_items(const Items& items) const;

  // How many of the last items are the inputs of one case. 0 if they are not.
  virtual std::size_t last_inputs(const Items& items) const;

  // Cuts the items into cases, and appends those. Unless their answers stand apart, the items may
  // hold them. Throws ReadError if it is not clear where a case ends.
  virtual void add_cases(const Items& items, bool answers_stand_apart,
                         std::vector<Example>& examples) const;

  // The rest serve Word Search. In a text with no `Input`, a parameter's name may do as a label.
  virtual std::optional<std::size_t> parameter_as_label(const Cursor& /*cursor*/) const {
    return {};
  }

  // Throws if the prose above such a label leaves in doubt which earlier inputs it goes with.
  virtual void check_prose_above_name(const Cursor& /*prose*/) const {}

  // Takes a first line that counts the cases.
  virtual std::optional<std::size_t> take_count(Cursor& /*cursor*/) const { return {}; }

 private:
  // How many values each case has.
  struct Layout {
    std::size_t inputs;
    bool has_answer;

    std::size_t size() const { return inputs + (has_answer ? 1 : 0); }
  };

  std::size_t count_fitting(std::span<const Item> items, Layout layout) const;
  std::optional<Layout> best_layout(const Items& items, bool answers_stand_apart) const;

  CaseShape shape_;
};

// Moves to an input's value, past its name if it has one. A parameter's name alone on its line is
// the name of the value below it.
Name take_input_name(Cursor& cursor, const Notation& notation);

// For the end of a refusal, where the first value of a text is a number.
inline constexpr const char* kCountAdvice = "if the first line counts the cases, delete it";

}  // namespace wsjudge
