// For tests of the reader: what a text reads as, in one line, and ways to wrap and save a text.
#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <array>
#include <cstdint>
#include <random>
#include <string>
#include <utility>
#include <vector>

#include "judge/base/text.h"
#include "judge/cases/reader.h"

namespace wsjudge::reader_testing {

using Texts = std::vector<std::string>;
using Table = std::vector<std::pair<std::string, std::string>>;

inline bool is_anything(const Json& /*value*/) { return true; }

inline Slot any_slot(const std::string& name) { return {name, is_anything}; }
inline Slot list_slot(const std::string& name) { return {name, &Json::is_array}; }
inline Slot number_slot(const std::string& name) { return {name, &Json::is_number}; }
inline Slot text_slot(const std::string& name) { return {name, &Json::is_string, true}; }

inline Notation notation_of(const std::vector<Slot>& parameters, const Slot& answer) {
  return Notation({"f", parameters, parameters.size(), answer});
}

// "nums=[1] 2 -> 3", or the case's fault.
inline std::string plain_form(const Example& example) {
  std::string text;
  for (const WrittenValue& input : example.inputs) {
    if (!text.empty()) text += ' ';
    if (!input.name.empty()) text += input.name + '=';
    text += input.value->dump();
  }
  return example.answer ? text + " -> " + example.answer->value->dump() : text;
}

// Reads texts as the file "in", with the answer file "out".
struct Reader {
  const Notation& notation;
  std::string (*form)(const Example&) = plain_form;

  // The cases with "; " between them, or the refusal.
  std::string operator()(const std::string& text, const char* answers = nullptr) const try {
    std::vector<CaseText> answer_files;
    if (answers != nullptr) answer_files.push_back({"out", answers});
    std::string all;
    for (const Example& example : read_cases({"in", text}, answer_files, notation).examples) {
      if (!all.empty()) all += "; ";
      all += example.fault.empty() ? form(example) : example.fault;
    }
    return all;
  } catch (const ReadError& error) {
    return error.what();
  }

  void expect_all(const Texts& texts, const std::string& cases) const {
    for (const std::string& text : texts) EXPECT_EQ((*this)(text), cases) << text;
  }

  void expect_readings(const Table& table) const {
    for (const auto& [text, cases] : table) EXPECT_EQ((*this)(text), cases) << text;
  }

  // Each text with the start of its reading, which is mostly a refusal.
  void expect_starts(const Table& table) const {
    for (const auto& [text, start] : table) {
      EXPECT_THAT((*this)(text), testing::StartsWith(start)) << text.substr(0, 200);
    }
  }
};

// Seeded choices that are the same on every platform.
class Dice {
 public:
  explicit Dice(std::uint32_t seed) : bits_(seed) {}

  int below(int bound) { return static_cast<int>(bits_() / 16 % bound); }
  bool one_in(int n) { return below(n) == 0; }
  std::string one_of(const Texts& texts) { return texts[below(static_cast<int>(texts.size()))]; }

 private:
  std::minstd_rand bits_;
};

inline std::string as_html(std::string_view text) {
  std::string html;
  for (const char c : text) {
    const std::size_t special = std::string_view("\"<>&").find(c);
    const std::array<const char*, 4> entities = {"&quot;", "&lt;", "&gt;", "&amp;"};
    html += special == std::string_view::npos ? std::string(1, c) : entities.at(special);
  }
  return html;
}

// The text as it is, or as it would stand in Markdown or in a web page. If it has labels, it may
// stand in a comment too.
inline std::string wrapped(const std::string& text, Dice& dice) {
  struct Wrapper {
    const char* top;
    const char* left;
    const char* right;
    const char* bottom;
  };
  constexpr std::array<Wrapper, 9> kWrappers = {{
      {"", "> ", "", ""},
      {"", "> > ", "", ""},
      {"```text\n", "", "", "```\n"},
      {"<pre>\n", "", "", "</pre>\n"},
      {"<p>", "", "<br>", "</p>"},
      {"<pre>", "<span>&gt; ", "</span>", "</pre>"},
      {"", "// ", "", ""},
      {"", "# ", "", ""},
      {"/*\n", " * ", "", " */\n"},
  }};
  constexpr int kComments = 3;
  const bool has_labels = contains_any(lower_case(text), {"input", "输入"});
  if (dice.one_in(2)) return text;
  const Wrapper& wrapper =
      kWrappers.at(dice.below(kWrappers.size() - (has_labels ? 0 : kComments)));
  const bool is_html = wrapper.top[0] == '<';
  std::string all = wrapper.top;
  for (const std::string_view line : lines_of(text)) {
    all += wrapper.left + (is_html ? as_html(line) : std::string(line)) + wrapper.right + '\n';
  }
  return all + wrapper.bottom;
}

// With any line ends, as UTF-8 with or without a BOM, or as UTF-16.
inline std::string saved(const std::string& text, Dice& dice) {
  const std::string line_end = dice.one_of({"\n", "\r\n", "\r"});
  std::string bytes = dice.one_of({"", "\ufeff"});
  for (const char c : text) bytes += c == '\n' ? line_end : std::string(1, c);
  if (!bytes.starts_with("\ufeff") || dice.one_in(2)) return bytes;
  const bool is_big_endian = dice.one_in(2);
  std::string wide;
  for (std::string_view rest = bytes; !rest.empty();) {
    const CodePoint c = first_code_point(rest);
    wide += static_cast<char>(is_big_endian ? c.value >> 8 : c.value);
    wide += static_cast<char>(is_big_endian ? c.value : c.value >> 8);
    rest.remove_prefix(c.bytes);
  }
  return wide;
}

inline std::string repeated(const std::string& text, std::size_t times) {
  std::string all;
  for (std::size_t i = 0; i < times; ++i) all += text;
  return all;
}

inline const Notation kAnyToAny = notation_of({any_slot("n")}, any_slot(""));
inline const Notation kListAndNumberToAny =
    notation_of({list_slot("nums"), number_slot("k")}, any_slot(""));
inline const Notation kNumberToNumber = notation_of({number_slot("n")}, number_slot(""));
inline const Notation kListToNumber = notation_of({list_slot("nums")}, number_slot(""));
inline const Notation kTextToNumber = notation_of({text_slot("s")}, number_slot(""));
inline const Reader kOfNumber = {kNumberToNumber};
inline const Reader kOfList = {kListToNumber};
inline const Reader kOfText = {kTextToNumber};
inline const Reader kOneInput = {kAnyToAny};
inline const Reader kTwoInputs = {kListAndNumberToAny};

}  // namespace wsjudge::reader_testing
