#include "judge/any_function/markup.h"

#include <algorithm>
#include <array>
#include <utility>

#include "judge/any_function/scanner.h"
#include "judge/base/text.h"

namespace wsjudge::any_function {
namespace {

using Replacement = std::pair<std::string_view, char>;

constexpr std::array<Replacement, 14> kHtml = {{{"&quot;", '"'},
                                                {"&#34;", '"'},
                                                {"&#x22;", '"'},
                                                {"&apos;", '\''},
                                                {"&#x27;", '\''},
                                                {"&#39;", '\''},
                                                {"&lt;", '<'},
                                                {"&gt;", '>'},
                                                {"&amp;", '&'},
                                                {"&nbsp;", ' '},
                                                {"</p>", ' '},
                                                {"<br>", ' '},
                                                {"<br/>", ' '},
                                                {"<br />", ' '}}};
constexpr std::array<Replacement, 7> kPunctuation = {
    {{"“", '"'}, {"”", '"'}, {"‘", '\''}, {"’", '\''}, {"：", ':'}, {"，", ','}, {"−", '-'}}};

template <typename Table>
const Replacement* replacement_at(std::string_view text, const Table& table) {
  for (const Replacement& replacement : table) {
    if (text.starts_with(replacement.first)) return &replacement;
  }
  return nullptr;
}

// The length of the tag that the text begins with, or 0.
std::size_t tag_length(std::string_view text) {
  if (text.size() < 2 || text[0] != '<' || (!is_letter(text[1]) && text[1] != '/')) return 0;
  const std::size_t end = text.find_first_of("<>\n", 1);
  return end != std::string_view::npos && text[end] == '>' ? end + 1 : 0;
}

std::string without_html(std::string_view html) {
  std::string text;
  while (!html.empty()) {
    const Replacement* const known = replacement_at(html, kHtml);
    const std::size_t length = known != nullptr ? known->first.size() : tag_length(html);
    if (known != nullptr) text += known->second;
    if (length == 0) text += html[0];
    html.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return text;
}

std::string with_plain_marks(std::string_view text, bool is_statement) {
  constexpr char32_t kNoBreakSpace = 0xA0;
  if (std::ranges::all_of(text, [](unsigned char c) { return c < 0x80; })) return std::string(text);
  std::string plain;
  bool in_string = false;
  while (!text.empty()) {
    const CodePoint c = first_code_point(text);
    const bool escapes = in_string && (text.starts_with("\\\"") || text.starts_with("\\\\"));
    const std::size_t length = escapes ? 2 : std::max<std::size_t>(c.bytes, 1);
    const Replacement* const mark =
        in_string || c.bytes == 1 ? nullptr : replacement_at(text, kPunctuation);
    if (in_string ? is_statement && c.value == kNoBreakSpace : is_exotic_space(c.value)) {
      plain += ' ';
    } else if (mark != nullptr) {
      plain += mark->second;
    } else {
      plain += text.substr(0, length);
    }
    if (c.value == '"') in_string = !in_string;
    if (c.value == '\n') in_string = false;
    text.remove_prefix(length);
  }
  return plain;
}

// A string may hold tags too, so only a label within tags shows that the text is HTML.
bool is_html_label(std::string_view line) {
  if (tag_length(trimmed(line)) == 0) return false;
  const std::string text = with_plain_marks(without_html(line), true);
  return Scanner(text).take_label() != Label::kNone;
}

bool is_markdown_label(std::string_view line) {
  const std::string_view marks = line.substr(0, line.find_first_not_of(" \t*>#-"));
  return contains(marks, "**") && Scanner(line).take_label() != Label::kNone;
}

// JSON has none of these escapes, so no value that is right as it stands changes.
std::string without_markdown_escapes(std::string_view markdown) {
  std::string text;
  while (!markdown.empty()) {
    const std::string_view piece = markdown.substr(0, markdown[0] == '\\' ? 2 : 1);
    const bool is_escape = piece.size() == 2 && contains("*_[]()<>`#+-.!|~=", piece.substr(1));
    text += is_escape ? piece.substr(1) : piece;
    markdown.remove_prefix(piece.size());
  }
  return text;
}

}  // namespace

std::string plain_text(std::string_view bytes, bool is_statement) {
  const std::string text = decode_text(bytes);
  const std::vector<std::string_view> lines = lines_of(text);
  if (std::ranges::any_of(lines, is_html_label))
    return with_plain_marks(without_html(text), is_statement);
  if (std::ranges::any_of(lines, is_markdown_label))
    return with_plain_marks(without_markdown_escapes(text), is_statement);
  return with_plain_marks(text, is_statement);
}

}  // namespace wsjudge::any_function
