// Step two of reading: JSON, or one JSON object after another, is read by its keys.
#pragma once

#include <optional>
#include <vector>

#include "judge/word_search/reader/reader.h"

namespace wsjudge {

struct JsonCases {
  // Empty unless the text is JSON whose keys pair every board with a word.
  std::vector<WrittenCase> cases;
  // Why they do not. The grammar may still read such a text by its order.
  std::optional<Fault> fault;
  std::optional<Place> syntax_error;
};

JsonCases read_json_cases(const Document& document);

}  // namespace wsjudge
