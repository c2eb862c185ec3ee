// How one function's values are written, and how a run of them is cut into cases. The reader finds
// labels and names, and asks the notation about all that stands where a value may.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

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
  // It ends the refusal of values that make no case, if the names do not say enough.
  std::string usage;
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

inline void add_item(Item item, Json value, Items& items) {
  item.value = make_value(std::move(value));
  items.push_back(std::move(item));
}

// This class reads plain literals. A problem with further forms overrides its virtual methods.
class Notation {
 public:
  explicit Notation(CaseShape its_shape) : shape(std::move(its_shape)) {}
  virtual ~Notation() = default;

  // The index of the parameter.
  virtual std::optional<std::size_t> parameter_named(std::string_view name) const;

  // Whether an input with no name begins here. `among_prose` is whether prose may stand here too.
  virtual bool at_input(const Cursor& cursor, const Items& /*before*/, bool /*among_prose*/) const {
    return at_literal(cursor);
  }

  // Reads the value of `item`, which has all else, and appends it. Throws ReadError.
  virtual void take_input(Cursor& cursor, Item item, Items& items) const {
    add_item(std::move(item), take_literal(cursor), items);
  }

  // Throws ReadError.
  virtual Json take_answer(Cursor& cursor) const;

  // How many of the last items are the inputs of one case. 0 if they are not.
  virtual std::size_t last_inputs(const Items& items) const;

  // Cuts the items into cases, and appends those. Unless their answers stand apart, the items may
  // hold them. Throws ReadError if it is not clear where a case ends.
  virtual void add_cases(Items items, bool answers_stand_apart, Examples& examples) const;

  // The rest serve Word Search. In a text with no `Input`, a parameter's name may do as a label.
  virtual std::optional<std::size_t> parameter_as_label(Cursor /*cursor*/) const { return {}; }
  // The fault, if the prose above such a label leaves in doubt which earlier inputs it goes with.
  virtual std::string doubt_in(Cursor /*prose*/) const { return ""; }
  // Whether this first line counts the cases.
  virtual bool at_count(Cursor /*line*/) const { return false; }

  const CaseShape shape;

 private:
  std::size_t count_fitting(std::span<const Item> items, std::size_t inputs,
                            std::size_t size) const;
};

// Moves to an input's value, past its name if it has one. A parameter's name alone on its line is
// the name of the value below it.
Name take_input_name(Cursor& cursor, const Notation& notation);

// Throws the first fault, if an item or an example has one.
void throw_any_fault(const auto& items) {
  for (const auto& item : items) {
    if (!item.fault.empty()) throw ReadError(item.fault);
  }
}

// These end a refusal.
inline const std::string kCountAdvice = "if the first line counts the cases, delete it";
inline const std::string kFlatAdvice = "write one flat object for each case";
inline const std::string kLabelAdvice = "put Input: and Output: before its values";

}  // namespace wsjudge
