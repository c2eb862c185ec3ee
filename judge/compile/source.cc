#include "judge/compile/source.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "judge/base/text.h"

namespace wsjudge {
namespace {

std::string clean_source(std::string_view bytes) {
  const std::string text = source_text(bytes);
  std::string source;
  bool after_non_ascii = false;
  for (std::string_view rest = text; !rest.empty();) {
    const CodePoint c = first_code_point(rest);
    const std::size_t size = std::max<std::size_t>(c.bytes, 1);  // A comment need not be UTF-8.
    const bool is_blank = is_exotic_space(c.value);
    // In Shift-JIS, GBK and Big5 a comment's last character can end in the byte of a backslash,
    // which would make the next line part of the comment.
    const bool false_splice = after_non_ascii && rest.starts_with("\\\n");
    source += is_blank || false_splice ? " " : rest.substr(0, size);
    after_non_ascii = c.bytes != 1 && !is_blank;
    rest.remove_prefix(size);
  }
  return source;
}

}  // namespace

Source read_source(const fs::path& file) { return {file, clean_source(read_file(file))}; }

std::string other_language(const fs::path& path) {
  static const std::map<std::string, std::string> kLanguages = {
      {".c", "C"},         {".cs", "C#"},         {".dart", "Dart"}, {".go", "Go"},
      {".java", "Java"},   {".js", "JavaScript"}, {".kt", "Kotlin"}, {".php", "PHP"},
      {".py", "Python"},   {".rb", "Ruby"},       {".rs", "Rust"},   {".scala", "Scala"},
      {".swift", "Swift"}, {".ts", "TypeScript"}};
  const auto found = kLanguages.find(extension_of(path));
  return found == kLanguages.end() ? "" : found->second;
}

std::optional<std::string> marked_region(std::string_view text) {
  std::string region;
  bool inside = false;
  bool closed = false;
  for (const std::string_view line : lines_of(text)) {
    if (inside && contains(line, "@lc code=end")) {
      inside = false;
      closed = true;
    }
    if (inside) region += line;
    region += '\n';
    if (contains(line, "@lc code=start") || contains(line, "@lc code=begin")) inside = true;
  }
  return closed ? std::optional(region) : std::nullopt;
}

std::string line_directive(const std::string& name) {
  return "#line 1 " + string_literal(name) + '\n';
}

std::string string_literal(std::string_view bytes) {
  std::string literal = "\"";
  for (const unsigned char c : bytes) {
    const bool plain = c >= ' ' && c <= '~' && c != '"' && c != '\\' && c != '?';
    literal += plain ? std::string(1, c) : fmt::format("\\{:03o}", c);
  }
  return literal + '"';
}

}  // namespace wsjudge
