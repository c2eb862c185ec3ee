// A libFuzzer target. Any bytes are refused with a printable message, or give rectangular ASCII
// cases whose console form reads back the same. scripts/fuzz runs it.
#include <cstdint>
#include <cstdlib>

#include "judge/base/text.h"
#include "judge/word_search/reader/reader.h"

namespace wsjudge {
namespace {

void require(bool condition) {
  if (!condition) std::abort();
}

void check_round_trip(const Case& c) {
  for (const std::string& row : c.board) require(row.size() == c.board[0].size());
  try {
    const std::vector<WrittenCase> again = read_cases("again", console_form(c));
    require(again.size() == 1 && again[0].to_case() == c);
  } catch (const ReadError&) {
    require(false);
  }
}

template <typename Read>
void check_refusal(const Read& read) {
  try {
    read();
  } catch (const ReadError& error) {
    require(printable(error.what()) == error.what());
  }
}

}  // namespace
}  // namespace wsjudge

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace wsjudge;
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  check_refusal([&] {
    for (const WrittenCase& written : read_cases("in", bytes)) check_round_trip(written.to_case());
  });
  std::vector<WrittenCase> cases(2);
  check_refusal([&] { read_answers("out", bytes, cases); });
  return 0;
}
