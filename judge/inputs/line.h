// The words of one line of a statement, and the quantities and arithmetic that they spell.
#pragma once

#include "judge/inputs/domain.h"

namespace wsjudge::legal {

// Words, numbers, quoted texts with their first quote, and marks. Markdown's marks are left out.
std::vector<std::string> tokens_of(std::string_view text);

// What each name stands for. `Node` stands for every list and tree.
using Names = std::multimap<std::string, Quantity>;

// The line is of none of the six kinds.
struct Unreadable {};

// As in `nums`, `grid[i].length` or `Node.val`.
struct Subject {
  std::vector<Quantity> quantities;
  bool is_sequence = false;  // The sequences themselves are meant, and not their lengths.
};

// Its methods throw Unreadable.
class Line {
 public:
  Line(std::string_view text, const Names& names, const Domain& domain);

  bool done() const { return next_ == tokens_.size(); }
  std::string peek(std::size_t ahead = 0) const;  // Empty past the end.
  std::string take();

  // Takes the next token if it is one of these words, which blanks part, in any letter case.
  bool take(std::string_view words);
  void require(std::string_view words);
  bool has(std::string_view words) const;

  bool at_subject() const { return names_.contains(peek()); }
  Subject take_subject();

  // A subject that has several quantities gives an expression for each.
  std::vector<Expression> take_operand();
  Expression take_sum(int least_precedence = 0);

 private:
  Expression take_atom();
  std::vector<Expression> take_variables();

  std::vector<std::string> tokens_;
  std::size_t next_ = 0;
  const Names& names_;
  const Domain& domain_;
};

}  // namespace wsjudge::legal
