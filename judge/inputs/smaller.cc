#include "judge/inputs/smaller.h"

#include <cstdint>

namespace wsjudge::legal {
namespace {

// Each step holds a copy of the call, so a large call gets only the boldest.
constexpr std::size_t kMostSteps = 2000;

std::size_t length_of(const Json& value) {
  if (value.is_string()) return value.get_ref<const std::string&>().size();
  return value.is_array() ? value.size() : 0;
}

void erase_items(Json& sequence, std::size_t first, std::size_t count) {
  if (sequence.is_string()) {
    sequence.get_ref<std::string&>().erase(first, count);
  } else {
    sequence.erase(sequence.begin() + first, sequence.begin() + first + count);
  }
}

// The same items go from every sequence of this length, as a column does from each row.
void erase_in_step(Json& list, std::size_t length, std::size_t first, std::size_t count) {
  for (Json& value : list) {
    if (length_of(value) == length) erase_items(value, first, count);
    if (value.is_array()) erase_in_step(value, length, first, count);
  }
}

}  // namespace

std::vector<Json> smaller_arguments(const Json& arguments) {
  std::vector<Json> steps;
  std::vector<Json::json_pointer> places(1);  // The outermost first.
  for (std::size_t i = 0; i < places.size(); ++i) {
    const Json& value = arguments[places[i]];
    for (std::size_t item = 0; value.is_array() && item < value.size(); ++item)
      places.push_back(places[i] / item);
    const std::size_t length = i == 0 ? 0 : length_of(value);
    // By halves, then quarters, down to single items.
    for (std::size_t count = length; count > 0; count /= 2) {
      for (std::size_t first = 0; first + count <= length && steps.size() < kMostSteps;
           first += count) {
        erase_items(steps.emplace_back(arguments)[places[i]], first, count);
        Json& in_step = steps.emplace_back(arguments);
        erase_in_step(in_step, length, first, count);
        // An argument that equals the length may be that length.
        std::replace(in_step.begin(), in_step.end(), Json(length), Json(length - count));
      }
    }
  }
  for (const Json::json_pointer& place : places) {
    const std::int64_t number =
        arguments[place].is_number_integer() ? arguments[place].get<std::int64_t>() : 0;
    for (std::int64_t gap = number; gap != 0 && steps.size() < 2 * kMostSteps; gap /= 2)
      steps.emplace_back(arguments)[place] = number - gap;
  }
  return steps;
}

}  // namespace wsjudge::legal
