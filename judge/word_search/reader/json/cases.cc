// The library's events drive this: its tree would take ten times the memory, and keeps no places.
#include "judge/word_search/reader/json/cases.h"

#include <istream>
#include <nlohmann/json.hpp>
#include <streambuf>
#include <utility>

#include "judge/base/signals.h"
#include "judge/word_search/reader/json/scopes.h"

namespace wsjudge {
namespace {

using Json = nlohmann::ordered_json;  // As elsewhere: a second kind is slow to compile.

// A text as a stream that tells how far it has been read.
class TrackedText : public std::streambuf {
 public:
  explicit TrackedText(std::string_view text) {
    char* const start = const_cast<char*>(text.data());
    setg(start, start, start + text.size());
  }
  std::string_view rest() const { return {gptr(), egptr()}; }
};

// Passes each event on with the text that it came from. False stops the library.
class JsonEvents {
 public:
  JsonEvents(const Document& document, std::string_view text, JsonScopes& scopes)
      : document_(document), text_(text), unread_(text), scopes_(scopes) {}

  // Reads one value, and returns whether the library got to its end.
  bool parse() {
    std::istream stream(&text_);
    return Json::sax_parse(stream, this, Json::input_format_t::json, /*strict=*/false,
                           /*ignore_comments=*/true);
  }
  Scanner rest() const { return {document_, text_.rest()}; }
  bool found_error() const { return found_error_; }

  bool null() { return scalar(); }
  bool boolean(bool /*value*/) { return scalar(); }
  bool number_integer(Json::number_integer_t /*value*/) { return scalar(); }
  bool number_unsigned(Json::number_unsigned_t /*value*/) { return scalar(); }
  bool number_float(double /*value*/, const std::string& /*text*/) { return scalar(); }
  bool binary(Json::binary_t& /*value*/) { return scalar(); }
  bool string(std::string& value) { return scopes_.add_value(token(), std::move(value)); }
  bool key(std::string& name) {
    token();
    return scopes_.add_key(name);
  }
  bool start_object(std::size_t /*size*/) { return scopes_.open(token()); }
  bool start_array(std::size_t /*size*/) { return scopes_.open(token()); }
  bool end_object() { return scopes_.close(token()); }
  bool end_array() { return scopes_.close(token()); }
  bool parse_error(std::size_t /*offset*/, const std::string& /*token*/, const Json::exception&) {
    found_error_ = true;
    return false;
  }

 private:
  bool scalar() { return scopes_.add_value(token(), std::nullopt); }

  // What the library has read since the last event, less the punctuation before it.
  Scanner token() {
    check_interrupt();
    Scanner s(document_, {unread_.data(), text_.rest().data()});
    unread_ = text_.rest();
    do {
      s.skip_gap();
    } while (s.take(',') || s.take(':'));
    return s;
  }

  const Document& document_;
  TrackedText text_;
  std::string_view unread_;
  JsonScopes& scopes_;
  bool found_error_ = false;
};

}  // namespace

JsonCases read_json_cases(const Document& document) {
  JsonScopes scopes(document);
  Scanner s = Scanner(document).next_content();
  const bool may_have_keys = contains(s.rest(), "{");
  if (!s.at("[{") || !may_have_keys) return {};
  do {
    JsonEvents events(document, s.rest(), scopes);
    const bool whole = events.parse();
    if (events.found_error()) {
      if (!scopes.has_keys()) return {};
      const Scanner end = events.rest();
      return {.syntax_error = document.place(end.rest().data() - 1)};
    }
    if (!whole) return {.fault = scopes.fault()};
    if (!scopes.has_keys()) return {};
    s = events.rest().next_content();
    if (s.take(',')) s.skip_gap();
  } while (s.at("[{"));
  if (!s.done()) return {};
  std::vector<WrittenCase> cases = scopes.finish();
  return {std::move(cases), scopes.fault()};
}

}  // namespace wsjudge
