#include "judge/function/contract.h"

#include <nlohmann/json.hpp>

namespace wsjudge {

Json Contract::actual(const BoundCase& /*bound*/, std::string_view answer) const {
  return parse_answer(answer);
}

Json parse_answer(std::string_view answer) {
  Json value = Json::parse(answer, nullptr, /*allow_exceptions=*/false);
  if (!value.is_discarded()) return value;
  return {{"bytes that are not UTF-8", answer}};
}

}  // namespace wsjudge
