#include "judge/cases/syntax/document.h"

#include <algorithm>
#include <utility>

#include "judge/base/decode.h"
#include "judge/base/text.h"

namespace wsjudge {
namespace {

constexpr std::size_t kCheckpointBytes = 64;

Place place_after(Place place, std::string_view text) {
  for (const char byte : text) {
    if (byte == '\n') {
      place = {place.line + 1, 1};
    } else if (!continues_character(byte)) {
      ++place.column;
    }
  }
  return place;
}

std::string iconv_command(const std::string& encoding, const std::string& file) {
  const bool is_standard_input = file.starts_with('<');
  const std::string name = is_standard_input ? "FILE" : file;
  return "iconv -f " + encoding + " -t UTF-8 " + shell_word(name) + " > " +
         shell_word(name + ".utf8");
}

}  // namespace

Document::Document(std::string file, std::string_view bytes)
    : file_(std::move(file)), original_(source_text(bytes)), text_(original_) {
  Place place;
  for (std::size_t start = 0; start <= original_.size(); start += kCheckpointBytes) {
    checkpoints_.push_back(place);
    place = place_after(place, std::string_view(original_).substr(start, kCheckpointBytes));
  }
  const std::size_t zero = text_.find('\0');
  if (zero == std::string::npos) return;
  throw ReadError(file_, this->place(&text_[zero]),
                  "a zero byte is not text. Save the file as UTF-8; if it is UTF-16 with no BOM, "
                  "this converts it: " +
                      iconv_command("UTF-16LE", file_));
}

Document::Document(std::string file, std::string_view text, Place place)
    : file_(std::move(file)), text_(source_text(text)), checkpoints_{place}, is_in_string_(true) {}

void Document::blank(std::string_view part) {
  if (part.empty()) return;  // It may point nowhere.
  const auto first = text_.begin() + (part.data() - text_.data());
  const auto is_in_line = [](char c) { return c != '\n'; };
  std::replace_if(first, first + std::ssize(part), is_in_line, ' ');
}

void Document::show(std::string text, std::vector<Anchor> anchors, std::vector<Span> headings) {
  text_ = std::move(text);
  anchors_ = std::move(anchors);
  headings_ = std::move(headings);
}

bool Document::is_in_heading(const char* position) const {
  const std::size_t offset = position - text_.data();
  const auto next = std::ranges::upper_bound(headings_, offset, {}, &Span::end);
  return next != headings_.end() && next->begin <= offset;
}

Place Document::place(const char* position) const {
  if (is_in_string_) return checkpoints_[0];
  std::size_t offset = position - text_.data();
  const auto next = std::ranges::upper_bound(anchors_, offset, {}, &Anchor::in_text);
  if (next != anchors_.begin()) offset = next[-1].in_file + (offset - next[-1].in_text);
  offset = std::min(offset, original_.size());
  const std::size_t past_checkpoint = offset % kCheckpointBytes;
  return place_after(checkpoints_[offset / kCheckpointBytes],
                     std::string_view(original_).substr(offset - past_checkpoint, past_checkpoint));
}

ReadError Document::error(const char* position, const std::string& cause) const {
  constexpr std::size_t kNearBytes = 40;
  const std::string_view rest = text().substr(position - text_.data());
  const std::string_view near = rest.substr(0, rest.substr(0, kNearBytes).find('\n'));
  const std::size_t valid = utf8_prefix_length(near.substr(0, kNearBytes));
  const bool is_garbled = valid < near.size() && first_code_point(rest.substr(valid)).bytes == 0;
  if (is_garbled) return encoding_error(position + valid);
  return {file_, place(position), cause};
}

void Document::require_utf8(std::string_view part) const {
  const std::size_t valid = utf8_prefix_length(part);
  if (valid < part.size()) throw encoding_error(part.data() + valid);
}

ReadError Document::encoding_error(const char* position) const {
  return {file_, place(position),
          "this is not UTF-8. Save the file as UTF-8, or convert it (for Chinese text, write GBK "
          "in place of WINDOWS-1252): " +
              iconv_command("WINDOWS-1252", file_)};
}

}  // namespace wsjudge
