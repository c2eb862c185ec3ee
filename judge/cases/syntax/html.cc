// libxml2 parses the HTML. This file decides which lines of a text are HTML, since a string in any
// other line must keep its tags and entities, and lays out what the parser found.
#include <fmt/format.h>
#include <libxml/HTMLparser.h>

#include <algorithm>
#include <memory>
#include <set>

#include "judge/cases/syntax/labels.h"

namespace wsjudge {
namespace {

// The parser keeps no columns, so offsets into the file go through it as text: this character for
// private use, the number, and a full stop.
constexpr std::string_view kOffsetMark = "\U000F0000";

// Bytes that are not UTF-8 would make the parser guess at an encoding, so this stands in for them.
constexpr std::string_view kInvalidByte = "\U000F0002";
constexpr std::string_view kNoBreakSpace = "\u00A0";

constexpr std::string_view kBlocks = "h1 h2 h3 h4 h5 h6 p div pre li tr table blockquote dt dd";
constexpr std::string_view kMayStayOpen = "br hr p pre li td tr";
constexpr std::string_view kOneLine = "h1 h2 h3 h4 h5 h6 tr";

// A line is HTML if it has markup outside its strings, or lies inside a block such as <pre>.
class HtmlFinder {
 public:
  explicit HtmlFinder(const Document& document) {
    for (const std::string_view part : split(document.text(), '<')) {
      Cursor name(document, part);
      if (name.take('/')) closed_.insert(lower_case(name.take_while(is_alnum)));
    }
    Cursor line(document);
    for (; !line.done(); line = line.next_line()) add_line(line);
    add_offset(line);
  }

  bool has_html = false;
  std::string html;  // The whole text, with the other lines escaped.

 private:
  // How many blocks the tag opens: 1, 0 or -1. Nothing if no tag begins here. `<name>` is one only
  // if the text closes it somewhere, as `vector<int>` is none.
  std::optional<int> tag_at(Cursor cursor) const {
    if (!cursor.take("<")) return std::nullopt;
    if (cursor.take_any({"!--", "!doctype"})) return 0;
    const int step = cursor.take('/') ? -1 : 1;
    const std::string name = lower_case(cursor.take_while(is_alnum));
    const bool is_known = closed_.contains(name) || is_among(name, kMayStayOpen);
    cursor.skip(" \n");
    const bool has_attribute =
        !cursor.take_while([](char c) { return is_alnum(c) || c == '-'; }).empty();
    const bool is_tag = has_attribute ? cursor.at("=") : is_known && cursor.at("/>");
    if (!is_letter(name[0]) || !is_tag) return std::nullopt;
    return closed_.contains(name) && is_among(name, kBlocks) ? step : 0;
  }

  // Whether a tag or an entity stands outside the line's strings.
  bool has_markup(Cursor line) const {
    if (!contains_any(line.line(), {"<", "&"})) return false;
    for (; !line.at("\n"); skip_token(line)) {
      if (tag_at(line) || line.take_any({"&quot;", "&gt;", "&lt;", "&nbsp;", "&#"})) return true;
    }
    return false;
  }

  void add_offset(const Cursor& cursor) {
    if (is_in_tag_) return;
    html += fmt::format("{}{}.", kOffsetMark, cursor.position() - cursor.document().text().data());
  }

  void add_line(Cursor line) {
    const bool is_html = open_blocks_ > 0 || is_in_tag_ || has_markup(line);
    has_html = has_html || is_html;
    add_offset(line);
    for (; !line.at("\n"); line.advance()) {
      const std::optional<int> tag = is_html ? tag_at(line) : std::nullopt;
      open_blocks_ = std::max(open_blocks_ + tag.value_or(0), 0);
      const std::string_view character = line.next().since(line);
      is_in_tag_ = tag || (is_in_tag_ && character != ">");
      if (character == "<" && !tag) {
        html += "&lt;";
      } else if (character == "&" && !is_html) {
        html += "&amp;";
      } else {
        html += first_code_point(character).bytes == 0 ? kInvalidByte : character;
      }
      const bool may_end_markup = is_html && line.at(">;");
      if (may_end_markup) add_offset(line.next());
    }
    html += '\n';
  }

  std::set<std::string> closed_;  // The names that have a closing tag.
  int open_blocks_ = 0;
  bool is_in_tag_ = false;
};

// Lays the elements out in lines. The file's own line ends stay, as they do in Markdown, except in
// a heading or a table's row.
class PageText {
 public:
  void add(const xmlNode* first, bool is_one_line) {
    for (const xmlNode* node = first; node != nullptr; node = node->next) {
      if (node->type == XML_TEXT_NODE)
        add_text(reinterpret_cast<const char*>(node->content), is_one_line);
      if (node->type == XML_ELEMENT_NODE) add_element(*node, is_one_line);
    }
  }

  std::string text;
  Document::Anchors anchors = {{0, 0}};

 private:
  void add_element(const xmlNode& element, bool is_one_line) {
    const std::string name = reinterpret_cast<const char*>(element.name);
    if (is_among(name, "script style title")) return;
    if (is_among(name, kBlocks) || name == "br") break_line(line_has_text_ || name == "br");
    if (name == "sup") text += '^';  // So that 10<sup>4</sup> is not read as 104.
    const std::size_t start = text.size();
    add(element.children, is_one_line || is_among(name, kOneLine));
    if (name == "sup" && contains(text.substr(start), " "))  // As in 2<sup>n - 1</sup>.
      text.insert(start, "(") += ')';
    if (is_among(name, "td th")) text += '\t';
    if (is_among(name, kBlocks)) break_line(line_has_text_);
  }

  void break_line(bool is_needed) {
    if (is_needed) text += '\n';
    line_has_text_ = false;
    follows_break_ = true;
  }

  void add_text(std::string_view rest, bool is_one_line) {
    const auto take = [&](std::string_view mark) {
      const bool is_next = rest.starts_with(mark);
      if (is_next) rest.remove_prefix(mark.size());
      return is_next;
    };
    while (!rest.empty()) {
      if (take(kOffsetMark)) {
        anchors[text.size()] = std::atoll(rest.data());
        rest.remove_prefix(rest.find('.') + 1);
      } else if (take(kInvalidByte)) {
        text += '\xFF';
      } else if (take(kNoBreakSpace) || (is_one_line && (take("\n") || take("\t")))) {
        text += ' ';
      } else if (take("\n")) {
        break_line(!follows_break_);
        follows_break_ = false;
      } else {
        text += rest[0];
        rest.remove_prefix(1);
        if (text.back() != ' ' && text.back() != '\t') {
          line_has_text_ = true;
          follows_break_ = false;
        }
      }
    }
  }

  bool line_has_text_ = false;
  bool follows_break_ = false;  // A line end in the file adds nothing to one that a tag has made.
};

}  // namespace

void unwrap_html(Document& document) {
  if (!contains_any(document.text(), {"<", "&"})) return;
  const HtmlFinder finder(document);
  if (!finder.has_html) return;

  constexpr int kOptions =
      HTML_PARSE_NONET | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING | HTML_PARSE_IGNORE_ENC;
  const std::unique_ptr<xmlDoc, decltype(&xmlFreeDoc)> parsed(
      htmlReadMemory(finder.html.data(), finder.html.size(), nullptr, "UTF-8", kOptions),
      xmlFreeDoc);
  PageText page;
  if (parsed != nullptr) page.add(parsed->children, false);

  Cursor unread(document);
  unread.advance_bytes(page.anchors.rbegin()->second);
  if (!unread.done()) {
    unread.refuse(
        "the HTML cannot be read past here: a tag or a comment is not closed, or it is too deep or "
        "too long; paste the text that a browser shows");
  }
  document.show(std::move(page.text), std::move(page.anchors));
}

}  // namespace wsjudge
