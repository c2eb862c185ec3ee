#include "judge/word_search/speed/families.h"

#include "judge/word_search/generate.h"
#include "judge/word_search/rare_cases.h"

namespace wsjudge {
namespace {

using Rows = std::vector<std::string>;

struct AnsweredInput {
  Rows board;
  std::string word;
  bool answer;
};

// Each view has its own letters, as a symmetric input would otherwise come up again.
Case with_shifted_letters(Case c, std::size_t shift) {
  const auto shift_all = [shift](std::string& text) {
    for (char& letter : text) letter = kLetters[(kLetters.find(letter) + shift) % kLetters.size()];
  };
  for (std::string& row : c.board) shift_all(row);
  shift_all(c.word);
  return c;
}

// So that no order of cells or directions is lucky, and no fixed end of the word.
std::vector<TestCase> cases_from(const std::vector<AnsweredInput>& inputs) {
  std::vector<TestCase> cases;
  for (const auto& [board, word, answer] : inputs) {
    const std::vector<Case> views = in_every_view({{board, word}});
    for (std::size_t view = 0; view < kViews; ++view)
      cases.push_back(make_case(with_shifted_letters(views[view % views.size()], view), answer));
  }
  return cases;
}

std::string run_of_a(std::size_t length) {
  std::string letters(length, 'A');
  return letters;
}

// The word reads the same from both ends, and starts with its rarest letter already.
SpeedFamily letter_counts_family() {
  const Rows one_b = {"AAAAAA", "AAAAAA", "AABAAA", "AAAAAA", "AAAAAA", "AAAAAA"};
  return {.name = "letter counts",
          .level = 1,
          .idea = "count the letters",
          .lesson =
              "The word needs two Bs and the board has one, yet a search tries every path through "
              "the As. Count the letters of both first, and return false if the board is short.",
          .example = {{"AAA", "ABA", "AAA"}, "BAAAAAB"},
          .cases = cases_from({{one_b, "AAAAA", true}, {one_b, 'B' + run_of_a(13) + 'B', false}})};
}

// B is the rarer end on the board and in the word, and has the shorter run.
SpeedFamily rarer_end_family() {
  const Rows fenced_b = {"AAAAAA", "AAAAAA", "AAAAAA", "AAAAAA", "AAAAAC", "AAAACB"};
  return {
      .name = "rarer end",
      .level = 1,
      .idea = "start from the rarer end",
      .lesson =
          "From the As there are many paths to try; from B there is none. A path can be read both "
          "ways, so reverse the word if its last letter is rarer on the board than its first.",
      .example = {{"AAA", "AAC", "ACB"}, "AAAAAB"},
      .cases = cases_from({{fenced_b, "AAAAA", true}, {fenced_b, run_of_a(12) + 'B', false}})};
}

// There are letters enough, and both ends are the same letter. No walk joins the Bs in an
// even number of steps, and none steps from C to D.
SpeedFamily cell_sets_family() {
  const Rows two_bs = {"AAAAAA", "AAAAAA", "AABAAA", "AAAAAA", "AAABAA", "AAAAAA"};
  const Rows chequered = {"CBABAB", "BABABA", "ABABAB", "BABABA", "ABABAB", "BABABD"};
  return {.name = "cell sets",
          .level = 2,
          .idea = "keep a set of cells for each position",
          .lesson =
              "Letter 1 can stand on either B, letter 2 on any A beside those, and so on. No C is "
              "beside the cells for letter 5, so the set for letter 6 is empty, and the answer is "
              "false without a search. With a bit for each cell, a step is four shifts.",
          .example = {{"BAAA", "AAAA", "CABA", "AAAC"}, "BAAAAC"},
          .cases = cases_from({{two_bs, "AAAAA", true},
                               {two_bs, 'B' + run_of_a(13) + 'B', false},
                               {chequered, "ABABABABABABCDA", false}})};
}

// The first two inputs are easy, and show a solution that has no room for such a board.
SpeedFamily larger_boards_family() {
  constexpr std::size_t kSide = 12;
  const Rows plain(kSide, run_of_a(kSide));

  const std::string top = "BCDEFGHIJKLM";
  const std::string down = "NOPQRSTUVW";
  const std::string bottom = "XYZabcdefghi";
  Rows hook = plain;
  hook.front() = top;
  for (std::size_t i = 0; i < down.size(); ++i) hook[i + 1].back() = down[i];
  hook.back().assign(bottom.rbegin(), bottom.rend());

  Rows two_bs = plain;
  two_bs[4][4] = 'B';
  two_bs[7][6] = 'B';

  Rows two_rooms = plain;
  for (std::size_t i = 0; i < kSide; ++i) two_rooms[i][i] = 'B';
  constexpr std::size_t kRoom = kSide * (kSide - 1) / 2;

  return {.name = "larger boards",
          .level = 3,
          .idea = "reason about regions, on a board of any size",
          .lesson =
              "The board has twelve As, but the wall leaves six on each side, and the word needs "
              "seven. Past 64 cells a set takes several machine words, and a search ends only if "
              "it sees that the free cells within reach are too few, or of the wrong colour.",
          .example = {{"BAAA", "ABAA", "AABA", "AAAB"}, run_of_a(7)},
          .cases = cases_from({{hook, top + down + bottom, true},
                               {hook, top + down + bottom + 'B', false},
                               {two_bs, 'B' + run_of_a(29) + 'B', false},
                               {two_rooms, run_of_a(kRoom + 1), false}})};
}

}  // namespace

const std::vector<SpeedFamily>& speed_families() {
  static const std::vector<SpeedFamily> families = {letter_counts_family(), rarer_end_family(),
                                                    cell_sets_family(), larger_boards_family()};
  return families;
}

}  // namespace wsjudge
