// For the reader's tests: what a text reads as, in one line.
#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>
#include <utility>
#include <vector>

#include "judge/word_search/reader/reader.h"

namespace wsjudge {

using Table = std::vector<std::pair<std::string, std::string>>;

// "Ab/cD bD true; Ab/cD AD" for two cases, or the refusal.
inline std::string reading_of(const std::string& text, const char* answers = nullptr) try {
  std::vector<WrittenCase> cases = read_cases("in", text);
  if (answers != nullptr) read_answers("out", answers, cases);
  std::string out;
  for (const WrittenCase& c : cases) {
    if (!out.empty()) out += "; ";
    for (const std::string& row : *c.board) out += (&row == c.board->data() ? "" : "/") + row;
    out += ' ' + c.word + (c.answer ? *c.answer ? " true" : " false" : "");
  }
  return out;
} catch (const ReadError& error) {
  return error.what();
}

inline void expect_all(const std::vector<std::string>& texts, const std::string& cases) {
  for (const std::string& text : texts) EXPECT_EQ(reading_of(text), cases) << text;
}

inline void expect_readings(const Table& table) {
  for (const auto& [text, cases] : table) EXPECT_EQ(reading_of(text), cases) << text;
}

// Each text with the start of its refusal.
inline void expect_refusals(const Table& table) {
  for (const auto& [text, refusal] : table) {
    EXPECT_THAT(reading_of(text), testing::StartsWith(refusal)) << text.substr(0, 200);
  }
}

}  // namespace wsjudge
