#include "judge/word_search/explain.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "judge/base/clock.h"
#include "judge/base/text.h"
#include "judge/word_search/draw.h"
#include "judge/word_search/reference.h"

namespace wsjudge {
namespace {

constexpr double kPrefixSeconds = 0.3;

std::string quoted_letter(char letter) { return '\'' + printable({&letter, 1}) + '\''; }

// Why the word cannot be on the board, if counting shows it.
std::string short_reason(const Case& c) {
  std::array<std::size_t, 256> on_board = {};
  std::array<std::size_t, 256> in_word = {};
  for (const std::string& row : c.board) {
    for (const unsigned char cell : row) ++on_board[cell];
  }
  for (const unsigned char letter : c.word) {
    ++in_word[letter];
    if (on_board[letter] == 0) {
      return fmt::format("There is no {} on the board.", quoted_letter(letter));
    }
  }
  for (const unsigned char letter : c.word) {
    if (in_word[letter] <= on_board[letter]) continue;
    return fmt::format("The word needs {} of {}, but the board has only {}.", in_word[letter],
                       quoted_letter(letter), on_board[letter]);
  }
  return "";
}

// For a word that is not on the board, though each of its letters is.
Evidence longest_prefix(const Case& c, double seconds) {
  const double deadline = now() + seconds;
  Path best;
  for (int row = 0; best.empty(); ++row) {
    const std::size_t column = c.board[row].find(c.word[0]);
    if (column != std::string::npos) best = {{row, column}};
  }
  Case prefix = c;
  bool proven = true;  // That `too_long` letters do not fit.
  for (std::size_t too_long = c.word.size(); best.size() + 1 < too_long;) {
    prefix.word = c.word.substr(0, (best.size() + too_long) / 2);
    Search found = search(prefix, std::min(deadline - now(), seconds / 3));
    if (found.answer.value_or(false)) {
      best = std::move(found.path);
    } else {
      too_long = prefix.word.size();
      proven = found.answer.has_value();
    }
  }
  const std::string fits = quoted_word(c.word.substr(0, best.size()));
  return {false,
          proven ? fmt::format("The longest prefix that fits is {}; no path goes on to {}.", fits,
                               quoted_letter(c.word[best.size()]))
                 : fmt::format("No path spells it. The longest prefix found in time is {}.", fits),
          draw(c, best, best.size() - 1)};
}

}  // namespace

Evidence examine(const Case& c, double seconds, std::optional<bool> expected) {
  if (c.word.empty()) return {true, "The empty word needs no cell.", draw(c)};
  if (std::string reason = short_reason(c); !reason.empty()) {
    return {false, std::move(reason), draw(c)};
  }
  const Search found = search(c, seconds);
  if (found.answer != expected) confirm_search(c, found);
  if (!found.answer) return {std::nullopt, "", draw(c)};
  if (*found.answer) return {true, "", draw(c, found.path)};
  return longest_prefix(c, std::min(seconds, kPrefixSeconds));
}

std::string explain_failure(const CaseResult& failure, const Hints& hints, double seconds) {
  const Case c = case_of(failure.test.inputs);
  const bool expected = *failure.test.expected;
  const Outcome& outcome = failure.outcome;
  std::string text =
      fmt::format("word {}: expected {}, got {}\n", quoted_word(c.word), expected,
                  outcome.answered() ? outcome.answer : "no answer\n" + outcome.full_cause());
  if (const std::string limit = broken_limit(c); !limit.empty()) {
    text += fmt::format("This case is outside LeetCode's limits: {}.\n", limit);
  }
  if (!outcome.answered()) return text + '\n' + draw(c);

  const Evidence evidence = examine(c, seconds, expected);
  if (!evidence.answer) {
    text += "The kit's solver had no time to check the answer file.\n";
  } else if (*evidence.answer != expected) {
    text += fmt::format("The answer file looks wrong: the kit's solver also says {}.{}\n",
                        *evidence.answer, *evidence.answer ? " Here is its path." : "");
  } else if (!expected) {
    for (const Hint& hint : hints) {
      const std::string path = hint.evidence ? hint.evidence(failure.test.inputs) : "";
      if (!path.empty()) return text + evidence.reason + '\n' + path;
    }
  }
  return text + evidence.text();
}

}  // namespace wsjudge
