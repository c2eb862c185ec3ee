#include <gmock/gmock.h>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <utility>

#include "judge/word_search/hints/hints.h"
#include "judge/word_search/hints/walks.h"

namespace wsjudge {
namespace {

// The bytes of one allocation, or 0 for none, for a walk of some length on a case.
using Allocation = std::function<std::size_t(const Case&, std::size_t length)>;

// A right search that allocates so much for the call, and for each walk that it tries.
Ask allocating(const Allocation& each_walk, int view = 0) {
  return [=](const std::vector<Case>& cases) {
    std::vector<Reply> replies;
    for (const Case& asked : cases) {
      const Case c = viewed(asked, view);
      Reply reply = {false, 0, static_cast<std::uint64_t>(c.rows()), c.cells() * c.word.size()};
      for_each_walk(c, 0, [&](const Path& walk) {
        const std::size_t bytes = each_walk(c, walk.size());
        reply.allocations += bytes > 0 ? 1 : 0;
        reply.allocated_bytes += bytes;
        if (walk.size() == c.word.size()) reply.answer = true;
        return true;
      });
      replies.push_back(reply);
    }
    return replies;
  };
}

std::size_t string_bytes(std::size_t length) {
  constexpr std::size_t kLongestShortString = 22;  // In libc++; libstdc++ has 15.
  return length > kLongestShortString ? length + 1 : 0;
}

constexpr std::size_t kSetNodeBytes = 40;

TEST(Copying, IsToldFromWhatGrows) {
  const std::vector<std::pair<Allocation, std::string>> copies = {
      {[](const Case& c, std::size_t) { return c.cells(); }, "the board"},
      {[](const Case& c, std::size_t) { return (c.cells() + 63) / 64 * 8; }, "the board"},
      {[](const Case& c, std::size_t) { return string_bytes(c.word.size()); }, "the word"},
      {[](const Case& c, std::size_t n) { return string_bytes(c.word.size() - n); }, "the word"},
      {[](const Case&, std::size_t n) { return n * kSetNodeBytes; }, "the word"},
  };
  for (const auto& [allocation, what] : copies) {
    for (const int view : {0, word_search::kReversedWord}) {
      const Hint mistake = find_copying(allocating(allocation, view)).value_or(Hint());
      EXPECT_EQ(mistake.kind, "copies");
      EXPECT_THAT(mistake.text, testing::HasSubstr("copies " + what));
    }
  }
}

TEST(Copying, IsNotAllocatingForACallAStartOrAFixedAmountAStep) {
  const std::vector<Allocation> harmless = {
      [](const Case&, std::size_t) { return 0; },
      [](const Case& c, std::size_t n) { return n == 1 ? c.cells() * c.word.size() : 0; },
      [](const Case&, std::size_t) { return kSetNodeBytes; },
      [](const Case&, std::size_t) { return sizeof(std::size_t); },
  };
  for (const Allocation& allocation : harmless) EXPECT_FALSE(find_copying(allocating(allocation)));
}

TEST(Copying, IsNotConcludedFromWrongOrMissingAnswers) {
  const Ask wrong_on_short_words = [](const std::vector<Case>& cases) {
    const Ask ask = allocating([](const Case&, std::size_t) { return kSetNodeBytes; });
    std::vector<Reply> replies = ask(cases);
    for (std::size_t i = 0; i < cases.size(); ++i) {
      replies[i].answer = std::ssize(cases[i].word) <= kMaxWord;
    }
    return replies;
  };
  EXPECT_FALSE(find_copying(wrong_on_short_words));
  EXPECT_FALSE(find_copying([](const std::vector<Case>&) { return std::vector<Reply>(); }));
}

}  // namespace
}  // namespace wsjudge
