#include "judge/word_search/hints/probes.h"

#include <algorithm>
#include <string>
#include <string_view>

#include "judge/word_search/generate.h"
#include "judge/word_search/hints/walks.h"

namespace wsjudge {
namespace {

constexpr int kRandomPaths = 24;     // On each of several boards.
constexpr int kEachIllegalStep = 2;  // Words that need it, for each legal direction.
constexpr int kWrongEnds = 20;       // Words with one wrong letter, for each end.
constexpr int kLongestEssentialWord = 5;
constexpr int kMostEssentialCells = 25;

int opposite(int direction) { return (direction + kDirections / 2) % kDirections; }

class ProbeMaker {
 public:
  Probes make() {
    // The first is false, to show a flag that stays true once a word has been found.
    cases_.push_back({plain_.board, "AZA"});
    add_real_paths();
    add_tight_ends();
    add_illegal_steps();
    add_wrong_ends();
    add_other_case();
    add_reused_cells();
    add_repeated_letters();
    add_dead_ends();
    add_single_letters();
    return in_groups();
  }

 private:
  Probes in_groups() const {
    Probes probes;
    for (const Case& c : cases_) {
      if (c.word.size() == 1) {
        probes.single_letters.push_back(c);
      } else if (c.word.size() <= kLongestEssentialWord && c.cells() <= kMostEssentialCells) {
        probes.essential.push_back(c);
      } else {
        probes.larger.push_back(c);
      }
    }
    std::ranges::stable_sort(probes.larger, {}, [](const Case& c) { return c.word.size(); });
    return probes;
  }

  void add(const Case& board, const Path& walk) {
    cases_.push_back({board.board, letters_on(board, walk)});
  }

  // In every view. Each '.' becomes a letter that no word here has.
  void add_views(Case c) {
    std::size_t filler = kLetters.find('M');
    for (std::string& row : c.board) {
      for (char& cell : row) {
        if (cell == '.') cell = kLetters[filler++];
      }
    }
    for (int view = 0; view < kViews; ++view) {
      const Case turned = viewed(c, view);
      if (std::ranges::find(cases_, turned) == cases_.end()) cases_.push_back(turned);
    }
  }

  Path any_path(const Case& board, int longest) {
    const int length = random_.between(3, longest);
    return random_path(random_, board, length);
  }

  void add_real_paths() {
    for (const Cell& cell : cells_) {
      for (int direction = 0; direction < kDirections; ++direction) {
        if (on_board(plain_, moved(cell, direction))) add(plain_, {cell, moved(cell, direction)});
      }
    }
    for (const Case& board : {plain_, alphabet_board(5, 4, 'a'), alphabet_board(5, 5)}) {
      for (int i = 0; i < kRandomPaths; ++i) add(board, any_path(board, kLongestEssentialWord));
    }
  }

  // The last cell has no free neighbour.
  void add_tight_ends() {
    add_views({{"ABC"}, "ABC"});
    add_views({{"DC.", "AB.", "..."}, "ABCD"});
    // Long words that fill the board also expose cell numbers that collide, and limits on length.
    add_views({{"ABCDE", "JIHGF", "KLMNO"}, "ABCDEFGHIJKLMNO"});
    add_views({{"ADEHIL", "BCFGJK"}, "ABCDEFGHIJKL"});
  }

  // The step has a legal one before and after it, so that the word's ends play no part. Those go
  // the same way, so that a search which has only one legal direction still shows it.
  void add_illegal_step(RuleViolations violation, int legal_direction) {
    Path origins = cells_;
    random_.shuffle(origins);
    int added = 0;
    for (const Cell& from : origins) {
      const std::optional<Cell> to = illegal_step(plain_, from, violation);
      if (!to) continue;
      const Cell before = moved(from, opposite(legal_direction));
      const Cell after = moved(*to, legal_direction);
      if (!on_board(plain_, before) || !on_board(plain_, after)) continue;
      add(plain_, {before, from, *to, after});
      if (++added == kEachIllegalStep) return;
    }
  }

  void add_illegal_steps() {
    for (const RuleViolations violation : each_of(kAnyDiagonal | kAnyWrap)) {
      for (int direction = 0; direction < kDirections; ++direction) {
        add_illegal_step(violation, direction);
      }
    }
    // For a search that has no legal step at all.
    add_views({{"A.", ".B"}, "AB"});
    // No hint fits these, so they stop a wilder search from passing for a known one.
    add_views({{"AB.CD"}, "ABCD"});
    add_views({{"DCAB."}, "ABCD"});  // Accepted where a dead end's letters stay on the path.
    add_views({{"ABCD", "H...", "GFE."}, "ABCDEFGH"});
  }

  // The wrong letter is on the board, or counting letters would settle it.
  void add_wrong_ends() {
    for (int added = 0; added < kWrongEnds;) {
      Path walk = any_path(plain_, kLongestEssentialWord - 1);
      const Cell other = random_.pick(cells_);
      if (std::ranges::find(walk, other) != walk.end()) continue;
      walk.push_back(other);
      if (word_search::is_real_path({plain_.board, letters_on(plain_, walk)}, walk)) continue;
      add(plain_, walk);
      cases_.push_back(viewed(cases_.back(), word_search::kReversedWord));
      ++added;
    }
  }

  // Here and below, spare letters out of reach get a word past a count of its letters.
  void add_other_case() {
    const std::vector<Case> designs = {{{"MNOPB", "QAbCR", "STUVW"}, "ABC"},
                                       {{"MNOPb", "QABCR", "STUVW"}, "AbC"},
                                       {{"mnopb", "qaBcr", "stuvw"}, "abc"},
                                       {{"mnopB", "qabcr", "stuvw"}, "aBc"}};
    for (const Case& c : designs) {
      for (const int view : {0, word_search::kTransposed}) {
        cases_.push_back(viewed(c, view));
        cases_.push_back(viewed(c, view + word_search::kReversedWord));
      }
    }
  }

  void add_reused_cells() {
    add_views({{"AB..A"}, "ABA"});
    add_views({{"BA..C"}, "BAC"});  // Not plain reuse, but a mark that is the next letter.
    add_views({{"AB..", "DC.A"}, "ABCDA"});
    add_views({{".C..", "ABC.", ".D.B"}, "ABCBD"});
    add_views({{"ABCF.", ".ED.C", "B...."}, "ABCDEBCF"});
    // A mask of 32 bits has no room for the last cells of the largest board.
    add_views({{"A.....", "......", "......", "......", "......", "....BA"}, "ABA"});
  }

  // These have no dead end either, so they stop faulty counting from passing for a known mistake.
  void add_repeated_letters() {
    cases_.push_back({{"ABCDBE"}, "ABCDBE"});
    cases_.push_back({{"ABBC"}, "ABBC"});
    cases_.push_back({{"AAA", "AAA"}, "AA"});
    cases_.push_back({{"ABCMB"}, "ABC"});
    cases_.push_back({{"BMABC"}, "ABC"});
    // This one is false, which a cache gets wrong if its key leaves out the board's letters.
    cases_.push_back({{"BCMBA"}, "ABC"});
  }

  // In some view a search meets the dead end first. A spare copy of the last letter keeps it from
  // choosing the other end of the word as the rarer.
  void add_dead_ends() {
    // Apart from the path: another start, another first step, another later step.
    add_views({{"A.ABC", "C...."}, "ABC"});
    add_views({{"BABC"}, "ABC"});
    add_views({{".C..", "ABCD"}, "ABCD"});
    // Across the path, but at other letters of the word.
    add_views({{"ABCAD", "..D.."}, "ABCAD"});
    add_views({{"ABF", "BE.", "CD."}, "ABCDEBF"});
    add_views({{".F..", "ABCD", "BE..", "CD.."}, "ABCDEBF"});
    // Across the path at the same letter.
    add_views({{"ABD", "BC."}, "ABCBD"});
    add_views({{".F.", "ABE", "BCD"}, "ABCDEBF"});
    add_views({{"ABAC", "....", "C..."}, "ABAC"});
  }

  void add_single_letters() {
    for (const Cell& cell : cells_) add(plain_, {cell});
    cases_.push_back({{"A"}, "A"});
    cases_.push_back({{"b"}, "b"});
  }

  static Path cells_of(const Case& c) {
    Path cells;
    for (int row = 0; row < c.rows(); ++row) {
      for (int column = 0; column < c.columns(); ++column) cells.emplace_back(row, column);
    }
    return cells;
  }

  Random random_{1};
  const Case plain_ = alphabet_board(4, 5);
  const Path cells_ = cells_of(plain_);
  std::vector<Case> cases_;
};

}  // namespace

Probes make_probes() { return ProbeMaker().make(); }

Case alphabet_board(int rows, int columns, char first_letter) {
  const std::string_view letters = kLetters.substr(kLetters.find(first_letter));
  Case c;
  for (int row = 0; row < rows; ++row) c.board.emplace_back(letters.substr(row * columns, columns));
  return c;
}

}  // namespace wsjudge
