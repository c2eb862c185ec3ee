#include "judge/word_search/hints/probes.h"

#include <algorithm>
#include <string>
#include <string_view>

#include "judge/word_search/generate.h"
#include "judge/word_search/hints/walks.h"

namespace wsjudge {
namespace {

constexpr int kRandomPaths = 24;    // On each of several boards.
constexpr int kEachViolation = 6;   // Words that need it.
constexpr int kWrongEnds = 20;      // Words with one wrong letter, for each end.
constexpr int kRepeatedProbes = 8;  // From each end of the list.
constexpr int kLongestRandomPath = 7;

// No letter comes twice, so a word has one walk at most and a search meets no dead end.
Case distinct_letters(int rows, int columns, std::string_view letters = kLetters) {
  Case c;
  for (int row = 0; row < rows; ++row) c.board.emplace_back(letters.substr(row * columns, columns));
  return c;
}

class ProbeMaker {
 public:
  Probes make() {
    add_real_paths();
    add_tight_ends();
    add_illegal_steps();
    add_wrong_ends();
    add_other_case();
    add_reused_cells();
    add_repeated_letters();
    add_dead_ends();
    add_repeats();
    const std::size_t essential = cases_.size();
    add_single_letters();
    return {cases_, essential};
  }

 private:
  void add(const Case& board, const Path& walk) {
    cases_.push_back({board.board, letters_on(board, walk)});
  }

  // In every view. Each '.' becomes a letter that no word here has.
  void add_views(Case c) {
    char filler = 'M';
    for (std::string& row : c.board) {
      for (char& cell : row) {
        if (cell == '.') cell = filler++;
      }
    }
    for (int view = 0; view < kViews; ++view) {
      const Case turned = viewed(c, view);
      if (std::ranges::find(cases_, turned) == cases_.end()) cases_.push_back(turned);
    }
  }

  Path any_path(const Case& board) {
    const int length = random_.between(3, kLongestRandomPath);
    return random_path(random_, board, length);
  }

  void add_real_paths() {
    for (const Cell& cell : cells_) {
      for (int direction = 0; direction < kDirections; ++direction) {
        if (on_board(plain_, moved(cell, direction))) add(plain_, {cell, moved(cell, direction)});
      }
    }
    const Case small_letters = distinct_letters(5, 4, kLetters.substr(kLetters.find('a')));
    for (const Case& board : {plain_, small_letters, distinct_letters(5, 5)}) {
      for (int i = 0; i < kRandomPaths; ++i) add(board, any_path(board));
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

  // The step has a legal one before and after it, so that the word's ends play no part.
  bool add_with_step(Cell from, Cell to) {
    const Cell before = moved(from, random_.below(kDirections));
    const Cell after = moved(to, random_.below(kDirections));
    if (!on_board(plain_, before) || !on_board(plain_, after)) return false;
    if (before == to || before == after || after == from) return false;
    add(plain_, {before, from, to, after});
    return true;
  }

  void add_illegal_steps() {
    for (RuleViolations violation = 1; violation <= kAnyWrap; violation *= 2) {
      if ((violation & (kAnyDiagonal | kAnyWrap)) == 0) continue;
      for (int added = 0; added < kEachViolation;) {
        const Cell from = random_.pick(cells_);
        const std::optional<Cell> to = illegal_step(plain_, from, violation);
        if (to && add_with_step(from, *to)) ++added;
      }
    }
    // For a search that has no legal step at all.
    add_views({{"A.", ".B"}, "AB"});
    // No hint fits these, so they stop a wilder search from passing for a known one.
    add_views({{"AB.CD"}, "ABCD"});
    add_views({{"ABCD", "H...", "GFE."}, "ABCDEFGH"});
  }

  // The wrong letter is on the board, or counting letters would settle it.
  void add_wrong_ends() {
    for (int added = 0; added < kWrongEnds;) {
      Path walk = any_path(plain_);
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
  }

  // These have no dead end either, so they stop faulty counting from passing for a known mistake.
  void add_repeated_letters() {
    cases_.push_back({{"ABCDBE"}, "ABCDBE"});
    cases_.push_back({{"ABBC"}, "ABBC"});
    cases_.push_back({{"ABCMB"}, "ABC"});
    cases_.push_back({{"BMABC"}, "ABC"});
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

  void add_repeats() {
    const std::vector<Case> first(cases_.begin(), cases_.begin() + kRepeatedProbes);
    const std::vector<Case> last(cases_.end() - kRepeatedProbes, cases_.end());
    const Case absent = {plain_.board, "AZA"};
    cases_.insert(cases_.begin(), absent);
    cases_.insert(cases_.end(), last.begin(), last.end());
    cases_.insert(cases_.end(), first.begin(), first.end());
    cases_.push_back(absent);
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
  const Case plain_ = distinct_letters(4, 5);
  const Path cells_ = cells_of(plain_);
  std::vector<Case> cases_;
};

}  // namespace

Probes make_probes() { return ProbeMaker().make(); }

}  // namespace wsjudge
