#include "judge/word_search/reader/document.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "judge/base/text.h"

namespace wsjudge {
namespace {

constexpr char kErased = '\xff';  // No byte of UTF-8.
constexpr std::size_t kBytesBetweenMarks = 64;

}  // namespace

ReadError::ReadError(const std::string& file, Place place, const std::string& cause)
    : std::runtime_error(
          printable(fmt::format("{}:{}:{}: {}", file, place.line, place.column, cause))) {}

Document::Document(std::string name, std::string_view bytes)
    : name_(std::move(name)), file_(decode_text(bytes)), kept_(file_.size(), true), text_(file_) {
  index();
}

void Document::replace(std::string_view part, std::string_view with) {
  if (part.empty()) return;
  if (edited_.empty()) edited_ = text_;
  const auto start = edited_.begin() + (part.data() - text_.data());
  std::fill_n(start, part.size(), kErased);
  std::ranges::copy(with, start);
}

void Document::apply_edits() {
  if (edited_.empty()) return;
  auto edited = edited_.begin();
  for (auto&& kept : kept_) {
    if (!kept) continue;
    kept = *edited != kErased;
    ++edited;
  }
  std::erase(edited_, kErased);
  text_ = std::exchange(edited_, {});
  index();
}

void Document::step(Mark& mark) const {
  const char c = file_[mark.offset];
  if ((c & 0xC0) != 0x80) ++mark.place.column;
  if (c == '\n') mark.place = {mark.place.line + 1, 1};
  ++mark.offset;
}

void Document::index() {
  marks_.clear();
  Mark mark;
  for (std::size_t i = 0; i <= text_.size(); ++i) {
    while (mark.offset < file_.size() && !kept_[mark.offset]) step(mark);
    if (i % kBytesBetweenMarks == 0) marks_.push_back(mark);
    if (i < text_.size()) step(mark);
  }
  comment_ends_.clear();
  for (std::size_t i = text_.find("*/"); i != std::string::npos; i = text_.find("*/", i + 2)) {
    comment_ends_.push_back(i);
  }
}

Place Document::place(const char* where) const {
  const std::size_t offset = where - text_.data();
  Mark mark = marks_[offset / kBytesBetweenMarks];
  for (std::size_t i = 0; i < offset % kBytesBetweenMarks; ++i) {
    step(mark);
    while (mark.offset < file_.size() && !kept_[mark.offset]) step(mark);
  }
  return mark.place;
}

const char* Document::comment_end(const char* from) const {
  const auto end =
      std::lower_bound(comment_ends_.begin(), comment_ends_.end(), from - text_.data());
  return end == comment_ends_.end() ? nullptr : text_.data() + *end + 2;
}

}  // namespace wsjudge
