#include "judge/cases/syntax/document.h"

#include <fmt/format.h>

#include <algorithm>

#include "judge/base/text.h"

namespace wsjudge {
namespace {

constexpr std::size_t kCheckpointBytes = 64;

Place place_after(Place place, std::string_view text) {
  for (const char byte : text) {
    if (!continues_character(byte)) ++place.column;
    if (byte == '\n') place = {place.line + 1, 1};
  }
  return place;
}

}  // namespace

Document::Document(std::string its_file, std::string_view bytes, std::optional<Place> within)
    : file(std::move(its_file)), within_(within), original_(source_text(bytes)) {
  for (std::size_t start = 0; start < text_.size(); start += kCheckpointBytes)
    checkpoints_.push_back(
        place_after(checkpoints_.back(), text().substr(start, kCheckpointBytes)));

  const std::size_t zero = text_.find('\0');
  if (zero == text_.npos) return;
  throw ReadError(file, place(&text_[zero]),
                  "a zero byte is not text. Save the file as UTF-8; if it is UTF-16 with no BOM, "
                  "this converts it: " +
                      iconv_command("UTF-16LE"));
}

void Document::blank(std::string_view part) {
  text_.replace(part.data() - text_.data(), part.size(), part.size(), ' ');
}

void Document::show(std::string text, Anchors anchors) {
  text_ = std::move(text);
  anchors_ = std::move(anchors);
}

Place Document::place(const char* position) const {
  if (within_) return *within_;
  const std::size_t in_text = position - text_.data();
  const auto [from, to] = *std::prev(anchors_.upper_bound(in_text));
  const std::size_t offset = std::min(to + in_text - from, original_.size());
  const std::size_t past_checkpoint = offset % kCheckpointBytes;
  return place_after(checkpoints_[offset / kCheckpointBytes],
                     {&original_[offset - past_checkpoint], past_checkpoint});
}

void Document::require_utf8(std::string_view part) const {
  const std::size_t valid = utf8_prefix_length(part);
  if (valid == part.size()) return;
  throw ReadError(file, place(&part[valid]),
                  "this is not UTF-8. Save the file as UTF-8, or convert it (for Chinese text, "
                  "write GBK in place of WINDOWS-1252): " +
                      iconv_command("WINDOWS-1252"));
}

std::string Document::iconv_command(const std::string& encoding) const {
  const std::string name = file == "<stdin>" ? "FILE" : file;
  return fmt::format("iconv -f {} -t UTF-8 {} > {}", encoding, shell_word(name),
                     shell_word(name + ".utf8"));
}

}  // namespace wsjudge
