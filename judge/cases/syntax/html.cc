// libxml2 parses the HTML. This file decides which lines of a text are HTML, since a string in any
// other line must keep its tags and entities, and lays out what the parser found.
#include <libxml/HTMLparser.h>

#include <algorithm>
#include <charconv>
#include <initializer_list>
#include <memory>
#include <set>
#include <utility>

#include "judge/base/signals.h"
#include "judge/base/text.h"
#include "judge/cases/syntax/literal.h"
#include "judge/cases/syntax/wrappers.h"

namespace wsjudge {
namespace {

// The parser keeps no columns, so offsets into the file go through it as text, between these two
// characters for private use.
constexpr std::string_view kOffsetStart = "\U000F0000";
constexpr std::string_view kOffsetEnd = "\U000F0001";

// Bytes that are not UTF-8 would make the parser guess at an encoding, so this stands in for them.
constexpr std::string_view kInvalidByte = "\U000F0002";

constexpr std::string_view kNoBreakSpace = "\u00A0";

bool is_one_of(std::string_view name, std::initializer_list<std::string_view> names) {
  return std::ranges::find(names, name) != names.end();
}

bool is_heading(std::string_view name) {
  return name.size() == 2 && name[0] == 'h' && is_digit(name[1]);
}

bool is_block(std::string_view name) {
  return is_heading(name) ||
         is_one_of(name, {"p", "div", "pre", "li", "tr", "table", "blockquote", "dt", "dd"});
}

// A line is HTML if it has markup outside its strings, or lies inside a block such as <pre>.
class HtmlFinder {
 public:
  explicit HtmlFinder(const Document& document) : document_(document) {
    const std::string_view text = document.text();
    for (std::size_t at = text.find("</"); at != std::string_view::npos;
         at = text.find("</", at + 1)) {
      Cursor name(document, text.substr(at + 2));
      closed_.insert(lower_case(name.take_while(is_alnum)));
    }
  }

  // The whole text as HTML, with the other lines escaped. Empty if no line is HTML.
  std::string escaped_text() {
    bool has_html = false;
    for (Cursor line(document_); !line.done() && !has_html; line = line.next_line()) {
      has_html = has_markup(line);
    }
    if (!has_html) return "";
    for (Cursor line(document_); !line.done(); line = line.next_line()) {
      check_interrupt();
      add_line(line, open_blocks_ > 0 || is_in_tag_ || has_markup(line));
    }
    add_offset(document_.text().data() + document_.text().size());
    return std::move(html_);
  }

 private:
  enum class Tag { kNone, kOpensBlock, kClosesBlock, kOther };

  // `<name>` is a tag only if the text closes it somewhere, as `vector<int>` is none.
  Tag tag_at(Cursor cursor) const {
    if (!cursor.rest().starts_with('<')) return Tag::kNone;
    cursor.advance();
    if (cursor.take("!--") || cursor.take("!doctype")) return Tag::kOther;
    const bool is_closing = cursor.take('/');
    if (!is_letter(cursor.peek())) return Tag::kNone;
    const std::string name = lower_case(cursor.take_while(is_alnum));
    const bool is_spaced = cursor.at(" \n");
    cursor.skip(" \n");
    const bool ends = cursor.take('>') || cursor.take("/>");
    const auto is_in_attribute = [](char c) { return is_alnum(c) || c == '-'; };
    const bool has_attribute = is_spaced && !cursor.take_while(is_in_attribute).empty();
    if (!ends && !has_attribute) return Tag::kNone;
    if (is_closing) return is_block(name) ? Tag::kClosesBlock : Tag::kOther;
    if (closed_.contains(name) && (ends || cursor.at("= >"))) {
      return is_block(name) ? Tag::kOpensBlock : Tag::kOther;
    }
    const bool needs_no_closing = is_one_of(name, {"br", "hr", "p", "pre", "li", "td", "tr"});
    return (ends ? needs_no_closing : cursor.at("=")) ? Tag::kOther : Tag::kNone;
  }

  static bool at_entity(Cursor cursor) {
    return cursor.take("&quot;") || cursor.take("&gt;") || cursor.take("&lt;") ||
           cursor.take("&nbsp;") || (cursor.take("&#") && is_alnum(cursor.peek()));
  }

  // Whether a tag or an entity stands outside the line's strings.
  bool has_markup(Cursor line) const {
    const std::string_view text = line.rest_of_line().rest();
    if (!contains(text, "<") && !contains(text, "&")) return false;
    bool strings_close = true;
    while (!line.at("\n")) {
      if (tag_at(line) != Tag::kNone || at_entity(line)) return true;
      if (strings_close && at_quote(line)) {
        strings_close = skip_literal(line);
      } else if (!line.take_while(is_alnum).empty()) {
        line.take('\'');  // An apostrophe.
      } else {
        line.advance();
      }
    }
    return false;
  }

  void add_offset(const char* position) {
    html_ += kOffsetStart;
    html_ += std::to_string(position - document_.text().data());
    html_ += kOffsetEnd;
  }

  void add_line(Cursor line, bool is_html) {
    if (!is_in_tag_) add_offset(line.position());
    bool is_in_entity = false;
    while (!line.at("\n")) {
      const Tag tag = is_html ? tag_at(line) : Tag::kNone;
      if (tag == Tag::kOpensBlock) ++open_blocks_;
      if (tag == Tag::kClosesBlock && open_blocks_ > 0) --open_blocks_;
      if (tag != Tag::kNone) is_in_tag_ = true;
      const Cursor start = line;
      line.advance();
      const std::string_view character = line.since(start);
      if (character == "<" && tag == Tag::kNone) {
        html_ += "&lt;";
      } else if (character == "&" && !is_html) {
        html_ += "&amp;";
      } else {
        html_ += first_code_point(character).bytes == 0 ? kInvalidByte : character;
      }
      if (character == "&") is_in_entity = is_html;
      const bool ends_tag = character == ">" && std::exchange(is_in_tag_, false);
      const bool ends_entity = character == ";" && std::exchange(is_in_entity, false);
      if (ends_tag || (ends_entity && !is_in_tag_)) add_offset(line.position());
    }
    html_ += '\n';
  }

  const Document& document_;
  std::set<std::string> closed_;  // The names that have a closing tag.
  std::string html_;
  int open_blocks_ = 0;
  bool is_in_tag_ = false;
};

// Lays the elements out in lines. The file's own line ends stay, as they do in Markdown.
class PageText {
 public:
  void add(const xmlNode* first) {
    for (const xmlNode* node = first; node != nullptr; node = node->next) {
      if (node->type == XML_TEXT_NODE) add_text(reinterpret_cast<const char*>(node->content));
      if (node->type == XML_ELEMENT_NODE) add_element(*node);
    }
  }

  // How far into the file the parser came.
  std::size_t last_offset() const { return anchors_.empty() ? 0 : anchors_.back().in_file; }

  void show_in(Document& document) && {
    document.show(std::move(text_), std::move(anchors_), std::move(headings_));
  }

 private:
  void add_element(const xmlNode& element) {
    const std::string_view name = reinterpret_cast<const char*>(element.name);
    if (is_one_of(name, {"script", "style", "title"})) return;

    const bool is_cell = name == "td" || name == "th";
    if (is_block(name)) end_line();
    if (name == "br") {
      break_line();
      follows_break_ = true;
    }
    if (name == "sup") text_ += '^';  // So that 10<sup>4</sup> is not read as 104.
    if (name == "tr") ++open_rows_;
    const std::size_t start = text_.size();
    add(element.children);
    if (is_heading(name)) headings_.push_back({start, text_.size()});
    if (name == "sup" && contains(text_.substr(start), " ")) {  // As in 2<sup>n - 1</sup>.
      text_.insert(start, "(");
      text_ += ')';
    }
    if (name == "tr") --open_rows_;
    if (is_cell) text_ += '\t';
    if (is_block(name)) end_line();
  }

  void end_line() {
    if (line_has_text_) break_line();
    follows_break_ = true;
  }

  void break_line() {
    text_ += '\n';
    line_has_text_ = false;
  }

  void add_character(char c) {
    text_ += c;
    if (c == ' ' || c == '\t') return;
    line_has_text_ = true;
    follows_break_ = false;
  }

  void add_text(std::string_view text) {
    while (!text.empty()) {
      std::size_t length = 1;
      if (text.starts_with(kOffsetStart)) {
        length = add_anchor(text);
      } else if (text.starts_with(kInvalidByte)) {
        length = kInvalidByte.size();
        add_character('\xFF');
      } else if (text.starts_with(kNoBreakSpace)) {
        length = kNoBreakSpace.size();
        text_ += ' ';
      } else if (text[0] != '\n') {
        add_character(text[0]);
      } else if (!std::exchange(follows_break_, false) && open_rows_ == 0) {
        break_line();
      }
      text.remove_prefix(length);
    }
  }

  // Returns the length of the offset as it is written.
  std::size_t add_anchor(std::string_view text) {
    std::size_t offset = 0;
    const char* const end =
        std::from_chars(text.data() + kOffsetStart.size(), text.data() + text.size(), offset).ptr;
    anchors_.push_back({text_.size(), offset});
    return std::min<std::size_t>(end - text.data() + kOffsetEnd.size(), text.size());
  }

  std::string text_;
  std::vector<Document::Anchor> anchors_;
  std::vector<Document::Span> headings_;
  bool line_has_text_ = false;
  int open_rows_ = 0;
  bool follows_break_ = false;  // A line end in the file adds nothing to one that a tag has made.
};

}  // namespace

void unwrap_html(Document& document) {
  if (!contains(document.text(), "<") && !contains(document.text(), "&")) return;
  const std::string html = HtmlFinder(document).escaped_text();
  if (html.empty()) return;
  constexpr int kOptions =
      HTML_PARSE_NONET | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING | HTML_PARSE_IGNORE_ENC;
  const std::unique_ptr<xmlDoc, decltype(&xmlFreeDoc)> page(
      htmlReadMemory(html.data(), static_cast<int>(html.size()), nullptr, "UTF-8", kOptions),
      xmlFreeDoc);
  PageText text;
  if (page != nullptr) text.add(page->children);
  if (text.last_offset() != document.text().size()) {
    const std::size_t offset = std::min(text.last_offset(), document.text().size());
    throw document.error(document.text().data() + offset,
                         "the HTML cannot be read past here: a tag or a comment is not closed, or "
                         "it is too deep or too long; paste the text that a browser shows");
  }
  std::move(text).show_in(document);
}

}  // namespace wsjudge
