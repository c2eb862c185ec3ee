#include "judge/word_search/hints/blind_spots.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <cstddef>

#include "judge/word_search/hints/walks.h"

namespace wsjudge {
namespace {

using BlindSpots = std::vector<BlindSpot>;
using DirectionOrder = std::array<int, kDirections>;

constexpr std::array<const char*, kDirections> kDirectionNames = {"up", "right", "down", "left"};
constexpr std::array<const char*, kDirections> kSideNames = {"the first row", "the last column",
                                                             "the last row", "the first column"};

bool is_among_first(const Path& path, std::size_t count, Cell cell) {
  return std::find(path.begin(), path.begin() + count, cell) != path.begin() + count;
}

template <typename Test>
auto any_step(Test test) {
  return [=](const Case& c, const Path& path) {
    for (std::size_t i = 1; i < path.size(); ++i) {
      if (test(c, path[i - 1], path[i])) return true;
    }
    return false;
  };
}

void add_sides(BlindSpots& spots) {
  for (int side = 0; side < kDirections; ++side) {
    const char* const name = kSideNames[side];
    const auto outer = [=](const Case& c, Cell cell) { return !on_board(c, moved(cell, side)); };
    const auto heads_there = [=](const Case&, Cell from, Cell to) {
      return to == moved(from, side);
    };
    const auto lands = [=](const Case& c, Cell, Cell to) { return outer(c, to); };
    const auto arrives = [=](const Case& c, Cell from, Cell to) {
      return !outer(c, from) && outer(c, to);
    };
    const auto starts = [=](const Case& c, const Path& path) { return outer(c, path.front()); };
    const auto touches = [=](const Case& c, const Path& path) {
      return std::ranges::any_of(path, [&](Cell cell) { return outer(c, cell); });
    };
    spots.push_back({"missing-direction", "step", kDirectionNames[side], any_step(heads_there)});
    spots.push_back({"edge", "touch", name, touches});
    spots.push_back({"edge", "start on", name, starts});
    spots.push_back({"edge", "step onto", name, any_step(lands)});
    spots.push_back({"edge", "step into", name, any_step(arrives)});
    spots.push_back({"first-only", "start outside", name, std::not_fn(starts)});
  }
}

void add_word_ends(BlindSpots& spots) {
  const auto on_one_cell = [](const Case& c, const Path&) { return c.cells() == 1; };
  const auto one_letter = [](const Case& c, const Path&) { return c.word.size() == 1; };
  const auto boxed_in = [](const Case& c, const Path& path) {
    for (int direction = 0; direction < kDirections; ++direction) {
      const Cell next = moved(path.back(), direction);
      if (on_board(c, next) && !is_among_first(path, path.size(), next)) return false;
    }
    return true;
  };
  spots.push_back({"word-end", "fill", "a board of one cell", on_one_cell});
  spots.push_back({"word-end", "end on", "a cell with no free neighbour", boxed_in});
  spots.push_back({"word-end", "have", "only one letter", one_letter});
}

// As when only the board, or only the word, is changed to one case.
void add_letter_cases(BlindSpots& spots) {
  for (const bool capital : {true, false}) {
    const auto needs_one = [=](const Case& c, const Path& path) {
      for (std::size_t i = 0; i < path.size(); ++i) {
        const unsigned char letter = c.word[i];
        const bool of_that_case = (capital ? std::isupper(letter) : std::islower(letter)) != 0;
        if (of_that_case && letter_at(c, path[i]) == c.word[i]) return true;
      }
      return false;
    };
    spots.push_back({"case", "have", capital ? "a capital" : "a small letter", needs_one});
  }
}

// What a neighbour must be for the search to stake everything on it.
enum class Taken { kAny, kOnBoard, kFree };

bool takes_wrong_neighbour(const Case& c, const Path& path, DirectionOrder order, Taken taken) {
  for (std::size_t i = 1; i < path.size(); ++i) {
    for (const int direction : order) {
      const Cell next = moved(path[i - 1], direction);
      if (next == path[i]) break;
      if (taken != Taken::kAny && !on_board(c, next)) continue;
      if (taken != Taken::kFree || !is_among_first(path, i, next)) return true;
    }
  }
  return false;
}

// Whether the search tries a cell of the path too early, for another letter.
bool looks_ahead(const Path& path, DirectionOrder order) {
  for (std::size_t i = 1; i < path.size(); ++i) {
    for (const int direction : order) {
      const Cell next = moved(path[i - 1], direction);
      if (next == path[i]) break;
      if (std::find(path.begin() + i, path.end(), next) != path.end()) return true;
    }
  }
  return false;
}

void add_direction_orders(BlindSpots& spots) {
  DirectionOrder order = {0, 1, 2, 3};
  do {
    for (const Taken taken : {Taken::kAny, Taken::kOnBoard, Taken::kFree}) {
      spots.push_back({"first-only", "pass", "a cell from which another direction fails",
                       [=](const Case& c, const Path& path) {
                         return takes_wrong_neighbour(c, path, order, taken);
                       }});
    }
    spots.push_back({"not-freed", "need", "a cell already tried for another letter",
                     [=](const Case&, const Path& path) { return looks_ahead(path, order); }});
  } while (std::next_permutation(order.begin(), order.end()));
}

// The path needs a cell that was tried as a start before its own.
void add_scan_orders(BlindSpots& spots) {
  for (const bool by_column : {false, true}) {
    for (const int sign : {1, -1}) {
      const auto turn = [=](Cell cell) {
        const Cell signed_cell = {sign * cell.first, sign * cell.second};
        return by_column ? Cell(signed_cell.second, signed_cell.first) : signed_cell;
      };
      spots.push_back({"not-freed", "need", "a cell already tried for another letter",
                       [=](const Case&, const Path& path) {
                         return std::ranges::min(path, {}, turn) != path.front();
                       }});
    }
  }
}

// The same mistake in a search that spells the word from its last letter.
BlindSpot from_last_letter(BlindSpot spot) {
  spot.hides = [hides = spot.hides](const Case& c, const Path& path) {
    return hides(viewed(c, word_search::kReversedWord), Path(path.rbegin(), path.rend()));
  };
  spot.backwards = true;
  return spot;
}

}  // namespace

std::vector<BlindSpots> blind_spot_families() {
  BlindSpots spots;
  add_sides(spots);
  add_word_ends(spots);
  add_letter_cases(spots);
  add_direction_orders(spots);
  add_scan_orders(spots);
  const std::size_t forwards = spots.size();
  for (std::size_t i = 0; i < forwards; ++i) spots.push_back(from_last_letter(spots[i]));

  BlindSpots independent_of_order, first_only, not_freed;
  for (const BlindSpot& spot : spots) {
    if (!spot.worsens_with_dead_ends()) independent_of_order.push_back(spot);
    if (spot.kind == "first-only") first_only.push_back(spot);
    if (spot.kind == "not-freed") not_freed.push_back(spot);
  }
  return {independent_of_order, first_only, not_freed};
}

}  // namespace wsjudge
