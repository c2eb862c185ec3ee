// A libFuzzer target, which scripts/fuzz runs. Any bytes are refused with a printable message, or
// give cases whose console form reads back the same, for Word Search and for other functions.
#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "judge/base/decode.h"
#include "judge/base/text.h"
#include "judge/cases/reader.h"
#include "judge/word_search/notation/notation.h"

namespace wsjudge {
namespace {

const auto kOfWordSearch = word_search_notation();

void require(bool condition) {
  if (!condition) std::abort();
}

void check_word_search_case(const Example& example) {
  require(example.inputs.size() == 2 && example.inputs[1].value->is_string());
  const auto rows = example.inputs[0].value->get<std::vector<std::string>>();
  for (const std::string& row : rows) {
    require(row.size() == rows[0].size());
    require(std::ranges::all_of(row, is_ascii));
  }
  require(!example.answer || example.answer->value->is_boolean());
}

const Notation kOfText({"f", {{"s", &Json::is_string, true}}, 1, {"", &Json::is_string, true}});
const Notation kOfListAndNumber(
    {"f", {{"nums", &Json::is_array}, {"k", &Json::is_number}}, 1, {"", &Json::is_number}});

void check_round_trip(const Json& value) {
  const Reading again = read_cases({"again", value.dump()}, {}, kOfText);
  require(again.examples.size() == 1 && *again.examples[0].inputs.at(0).value == value);
}

void check_reading(const CaseText& input, const std::vector<CaseText>& answers,
                   const Notation& notation) {
  Reading reading;
  try {
    reading = read_cases(input, answers, notation);
  } catch (const ReadError& error) {
    return require(printable(error.what()) == error.what());
  }
  for (const Example& example : reading.examples) {
    require(printable(example.fault) == example.fault);
    if (!example.fault.empty()) continue;
    if (&notation == kOfWordSearch.get()) check_word_search_case(example);
    for (const WrittenValue& value : example.inputs) check_round_trip(*value.value);
    if (example.answer) check_round_trip(*example.answer->value);
  }
}

}  // namespace
}  // namespace wsjudge

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace wsjudge;
  const CaseText text = {"in", std::string(reinterpret_cast<const char*>(data), size)};
  for (const Notation* notation : {kOfWordSearch.get(), &kOfText, &kOfListAndNumber}) {
    check_reading(text, {}, *notation);
    check_reading({"in", "[\"A\"]\n\"A\"\n[\"B\"]\n\"B\""}, {text}, *notation);
  }
  return 0;
}
