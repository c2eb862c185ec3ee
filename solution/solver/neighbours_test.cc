#include "solution/solver/neighbours.hpp"

#include "solution/solver/testing.h"

namespace word_search::support {
namespace {

// Expects word k of the neighbours of the grid's a's of one colour.
void expect_neighbours(const Neighbours& found, const Grid& grid, int colour, int k) {
  for (int bit = 0; bit < kWordBits; ++bit) {
    const int cell = 2 * (k * kWordBits + bit) + 1 - colour;
    if (cell >= grid.size || grid.letters[cell] == kEmpty) continue;
    int beside = 0;
    for (const int next : grid.around(cell)) beside += grid.letters[next] == 'a';
    ASSERT_EQ((found.of_any() >> bit & 1) != 0, beside >= 1) << cell;
    ASSERT_EQ((found.of_two() >> bit & 1) != 0, beside >= 2) << cell;
  }
}

TEST(Neighbours, AreThoseOfTheGridInOneWord) {
  Random random(1);
  for (int round = 0; round < 200; ++round) {
    const int rows = random.between(1, 10);
    const Grid grid = grid_of({random_board(random, rows, random.between(1, 10), 2), "a"});
    const int colour = round % 2;
    const Bits cells = cells_with(grid, 'a')[colour];
    expect_neighbours(neighbours_of(cells, colour, grid.stride), grid, colour, 0);
  }
}

// From a side of 126 on, a step up or down is longer than a machine word.
TEST(Neighbours, AreThoseOfTheGridInManyWords) {
  Random random(2);
  for (const int side : {1, 2, 14, 31, 124, 126, 128, 130, 256}) {
    const Grid grid = grid_of({random_board(random, side, side, 2), "a"});
    const int margin = Neighbourhood::margin_for(grid.stride);
    for (const int colour : {0, 1}) {
      std::vector<Bits> words(margin + words_for(grid) + margin);
      for (const int cell : grid.cells_for(0)) {
        if (cell % 2 == colour) set_bit(&words[margin], cell / 2);
      }
      const Neighbourhood neighbourhood(colour, grid.stride);
      for (int k = 0; k < words_for(grid); ++k) {
        expect_neighbours(neighbourhood.at(&words[margin + k]), grid, colour, k);
      }
    }
  }
}

}  // namespace
}  // namespace word_search::support
