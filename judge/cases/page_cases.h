// Reads a page: only what follows a label is a case, and all else is prose.
#pragma once

#include "judge/cases/notation.h"

namespace wsjudge {

enum class PageLabels {
  kNone,   // The text is no page.
  kInput,  // A case begins with `Input`.
  kNames,  // It has no `Input`, but a name serves as one, as Word Search's `board =` does.
};

PageLabels labels_in(const Document& document, const Notation& notation);

Reading read_page(const Document& document, PageLabels labels, const Notation& notation,
                  bool has_answer_file);

}  // namespace wsjudge
