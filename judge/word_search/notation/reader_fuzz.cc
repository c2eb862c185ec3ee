// A libFuzzer target, which scripts/fuzz runs. Any bytes are refused with a printable message, or
// give cases whose console form reads back the same, for Word Search and for other functions.
#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <nlohmann/json.hpp>

#include "judge/base/text.h"
#include "judge/word_search/notation/notation.h"

namespace wsjudge {
namespace {

void require(bool condition) {
  if (!condition) std::abort();
}

void check_word_search_case(const Example& example) {
  require(example.inputs.size() == 2 && example.inputs[1].value->is_string());
  const auto rows = example.inputs[0].value->get<std::vector<std::string>>();
  for (const std::string& row : rows) {
    require(row.size() == rows[0].size());
    require(std::ranges::all_of(row, [](char cell) { return (cell & 0x80) == 0; }));
  }
  require(!example.answer || example.answer->value->is_boolean());
}

void check_round_trip(const Json& value) {
  const Reading again = read_cases({"again", value.dump()}, {}, {{"value"}, 1});
  require(again.examples.size() == 1 && *again.examples[0].inputs.at(0).value == value);
}

void check_reading(const CaseText& input, const std::vector<CaseText>& answers,
                   const CaseShape& shape) {
  Reading reading;
  try {
    reading = read_cases(input, answers, shape);
  } catch (const ReadError& error) {
    return require(printable(error.what()) == error.what());
  }
  for (const Example& example : reading.examples) {
    require(printable(example.fault) == example.fault);
    if (!example.fault.empty()) continue;
    if (shape.notation != nullptr) check_word_search_case(example);
    for (const WrittenValue& value : example.inputs) check_round_trip(*value.value);
    if (example.answer) check_round_trip(*example.answer->value);
  }
}

}  // namespace
}  // namespace wsjudge

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace wsjudge;
  const CaseText text = {"in", std::string(reinterpret_cast<const char*>(data), size)};
  for (const CaseShape& shape : {word_search_shape(), CaseShape{{"nums", "k"}, 1}, CaseShape()}) {
    check_reading(text, {}, shape);
    check_reading({"in", "[\"A\"]\n\"A\"\n[\"B\"]\n\"B\""}, {text}, shape);
  }
  return 0;
}
