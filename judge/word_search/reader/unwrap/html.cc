// Tags go, or become the line ends and commas that they show as. Entities become characters.
#include <algorithm>
#include <array>
#include <charconv>
#include <optional>
#include <string>
#include <utility>

#include "judge/base/signals.h"
#include "judge/base/text.h"
#include "judge/word_search/reader/unwrap/unwrap.h"

namespace wsjudge {
namespace {

// Only these are tags: `vector<char>` has none.
constexpr std::string_view kLineTags =
    "|p|div|pre|br|hr|ul|ol|li|dl|dt|dd|h1|h2|h3|h4|h5|h6|table|caption|tr|blockquote|details|"
    "summary|section|article|main|header|footer|figure|figcaption|center|html|body|!doctype|";
constexpr std::string_view kInlineTags =
    "|a|b|i|u|em|strong|code|span|font|img|sup|sub|tt|kbd|samp|var|mark|small|big|td|th|thead|"
    "tbody|tfoot|col|colgroup|meta|link|";
constexpr std::string_view kHiddenTags = "|head|title|style|script|";

struct Tag {
  std::string_view text;
  std::string name;  // Between bars, as in the lists above.
  bool closes = false;
};

std::optional<Tag> tag_at(std::string_view text) {
  if (!text.starts_with('<')) return std::nullopt;
  const std::size_t end = text.find_first_of("<>", 1);
  if (end == std::string_view::npos || text[end] != '>') return std::nullopt;
  Tag tag = {.text = text.substr(0, end + 1), .closes = text[1] == '/'};
  const std::string_view inside = tag.text.substr(tag.closes ? 2 : 1);
  tag.name = '|' + lower_case(inside.substr(0, inside.find_first_of(" \t\n/>"))) + '|';
  const bool known = contains(kLineTags, tag.name) || contains(kInlineTags, tag.name) ||
                     contains(kHiddenTags, tag.name);
  return known ? std::optional(tag) : std::nullopt;
}

// Such as "&quot;" or "&#34;"; empty if there is none.
std::string_view entity_at(std::string_view text) {
  constexpr std::size_t kShortest = 4;
  constexpr std::size_t kLongest = 10;
  if (!text.starts_with('&')) return {};
  const std::string_view entity = text.substr(0, text.substr(0, kLongest).find(';') + 1);
  if (entity.size() < kShortest) return {};
  const std::string_view name = entity.substr(1, entity.size() - 2);
  return std::ranges::all_of(name.substr(name[0] == '#'), is_alnum) ? entity : "";
}

// What is not ASCII can be no cell, so most of it need not be told apart.
constexpr std::string_view kUnknownCharacter = "\uFFFD";

std::string meaning_of(std::string_view entity) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 6> kMeanings = {{
      {"&quot;&ldquo;&rdquo;&#8220;&#8221;&#x201c;&#x201d;", "\""},
      {"&apos;&lsquo;&rsquo;&#8216;&#8217;&#x2018;&#x2019;", "'"},
      {"&nbsp;&ensp;&emsp;&thinsp;&#160;&#xa0;", " "},
      {"&amp;", "&"},
      {"&lt;", "<"},
      {"&gt;", ">"},
  }};
  const std::string name = lower_case(entity);
  for (const auto& [names, meaning] : kMeanings) {
    if (contains(names, name)) return std::string(meaning);
  }
  const bool hex = name.starts_with("&#x");
  int code = 0;
  if (name[1] == '#') {
    std::from_chars(name.data() + (hex ? 3 : 2), name.data() + name.size(), code, hex ? 16 : 10);
  }
  if (code > 0 && code < 0x80) return {static_cast<char>(code)};
  return std::string(kUnknownCharacter);
}

// A word may be "</b>" and a row `<b>`, so the sign must be a sure one, and not in quotes.
bool is_html(std::string_view text) {
  char quote = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    if (c == '\n' || c == quote) {
      quote = 0;
    } else if (quote != 0) {
      if (c == '\\') ++i;
    } else if (c == '"' || c == '\'') {
      quote = c;
    } else if (c == '<' || c == '&') {
      check_interrupt();
      const std::string_view rest = text.substr(i);
      const std::optional<Tag> tag = tag_at(rest);
      if (tag && (tag->closes || contains("|br|img|pre|", tag->name))) return true;
      if (rest.starts_with("<!--")) return true;
      const std::string_view entity = entity_at(rest);
      if (!entity.empty() && meaning_of(entity) != kUnknownCharacter) return true;
    }
  }
  return false;
}

class HtmlUnwrapper {
 public:
  explicit HtmlUnwrapper(Document& document) : document_(document), rest_(document.text()) {}

  void run() {
    while (!rest_.empty()) {
      check_interrupt();
      if (const std::optional<Tag> tag = tag_at(rest_)) {
        take_tag(*tag);
      } else if (rest_.starts_with("<!--")) {
        in_comment_ = true;
        put(4, "/*");
      } else if (in_comment_ && rest_.starts_with("-->")) {
        in_comment_ = false;
        put(3, "*/");
      } else if (const std::string_view entity = entity_at(rest_); !entity.empty()) {
        put(entity.size(), meaning_of(entity));
      } else if (rest_[0] == '\n') {
        const bool shown = !in_table_row_ && (line_has_text_ || !line_has_tag_);
        put(1, shown ? "\n" : "");
        line_has_tag_ = false;
      } else {
        put(1, rest_.substr(0, 1));
      }
    }
  }

 private:
  void put(std::size_t bytes, std::string_view with) {
    if (!hidden_by_.empty()) with = "";
    document_.replace(rest_.substr(0, bytes), with);
    rest_.remove_prefix(bytes);
    if (with == "\n") line_has_text_ = false;
    if (!trimmed(with).empty()) line_has_text_ = true;
  }

  void take_tag(const Tag& tag) {
    if (tag.closes && tag.name == hidden_by_) hidden_by_.clear();
    if (!tag.closes && hidden_by_.empty() && contains(kHiddenTags, tag.name)) hidden_by_ = tag.name;
    if (contains("|tr|table|", tag.name)) in_table_row_ = tag.name == "|tr|" && !tag.closes;
    const bool ends_cell = tag.closes && contains("|td|th|", tag.name);
    const bool in_cell = in_table_row_ && tag.name != "|tr|";
    const bool ends_line =
        contains(kLineTags, tag.name) && !in_cell && (line_has_text_ || tag.name == "|br|");
    put(tag.text.size(), ends_cell ? "," : ends_line ? "\n" : "");
    line_has_tag_ = true;
  }

  Document& document_;
  std::string_view rest_;
  std::string hidden_by_;  // The open tag whose contents a browser does not show.
  bool in_comment_ = false;
  bool in_table_row_ = false;
  bool line_has_text_ = false;  // The line being written.
  bool line_has_tag_ = false;   // The line being read.
};

}  // namespace

void unwrap_html(Document& document) {
  if (!is_html(document.text())) return;
  HtmlUnwrapper(document).run();
  document.apply_edits();
}

}  // namespace wsjudge
