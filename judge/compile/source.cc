#include "judge/compile/source.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "judge/base/text.h"

namespace wsjudge {
namespace {

bool in_identifier(char c) { return is_alnum(c) || c == '_'; }

std::size_t length_through(std::string_view text, std::string_view end, std::size_t from) {
  const std::size_t at = text.find(end, from);
  return at == std::string_view::npos ? text.size() : at + end.size();
}

// The length of the comment, literal, name, number or single character that the text begins with.
std::size_t token_length(std::string_view text) {
  if (text.starts_with("//")) return length_through(text, "\n", 2);
  if (text.starts_with("/*")) return length_through(text, "*/", 2);
  if (text.starts_with("R\"")) {
    const std::string tag(text.substr(2, text.find('(') - 2));
    return length_through(text, ')' + tag + '"', 2);
  }
  std::size_t size = 1;
  if (text[0] == '"' || text[0] == '\'') {
    for (; size < text.size() && text[size] != text[0] && text[size] != '\n'; ++size) {
      if (text[size] == '\\') ++size;
    }
    return std::min(size + 1, text.size());
  }
  const bool number = is_digit(text[0]);
  const auto goes_on = [&](char c) { return in_identifier(c) || (number && c == '\''); };
  while (in_identifier(text[0]) && size < text.size() && goes_on(text[size])) ++size;
  return size;
}

std::vector<std::string_view> tokens_of(std::string_view source) {
  std::vector<std::string_view> tokens;
  while (!source.empty()) {
    const std::string_view token = source.substr(0, token_length(source));
    source.remove_prefix(token.size());
    if (!trimmed(token).empty() && !token.starts_with('/')) tokens.push_back(token);
  }
  return tokens;
}

}  // namespace

bool is_cpp_file(const fs::path& path) {
  constexpr std::array<std::string_view, 8> kEndings = {".cpp", ".cc", ".cxx", ".c++",
                                                        ".hpp", ".hh", ".hxx", ".h"};
  return std::count(kEndings.begin(), kEndings.end(), lower_case(path.extension().string())) != 0;
}

std::string clean_source(std::string_view bytes) {
  const std::string text = decode_text(bytes);
  std::string source;
  bool after_non_ascii = false;
  for (std::string_view rest = text; !rest.empty();) {
    const CodePoint c = first_code_point(rest);
    // In Shift-JIS, GBK and Big5 a comment's last character can end in the byte of a backslash,
    // which would make the next line part of the comment.
    const bool false_splice = after_non_ascii && rest.starts_with("\\\n");
    source += is_exotic_space(c.value) || false_splice ? " " : rest.substr(0, c.bytes);
    after_non_ascii = c.bytes > 1 && !is_exotic_space(c.value);
    rest.remove_prefix(c.bytes);
  }
  return source;
}

std::vector<std::string> solution_classes(std::string_view source) {
  const std::vector<std::string_view> tokens = tokens_of(source);
  const auto at = [&](std::size_t i) { return i < tokens.size() ? tokens[i] : ""; };
  std::vector<std::string> classes;
  std::vector<std::string> scopes = {"::"};  // One for each open brace; empty if no namespace.
  std::string opening;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    const bool in_namespace = !scopes.back().empty();
    if (at(i) == "namespace" && at(i - 1) != "using" && in_namespace) {
      opening = scopes.back();
      while (i + 1 < tokens.size() && (at(i + 1) == ":" || in_identifier(at(i + 1)[0]))) {
        opening += at(++i);
      }
      if (!opening.ends_with("::")) opening += "::";
      if (at(i + 1) != "{") opening.clear();
    } else if (at(i) == "{") {
      scopes.push_back(std::exchange(opening, ""));
    } else if (at(i) == "}" && scopes.size() > 1) {
      scopes.pop_back();
    } else if (at(i) == "Solution" && in_namespace) {
      const bool has_body = (at(i - 1) == "class" || at(i - 1) == "struct") &&
                            (at(i + 1) == "{" || at(i + 1) == ":" || at(i + 1) == "final");
      const bool alias = at(i - 1) == "using" || (at(i - 2) == "typedef" && at(i + 1) == ";");
      const std::string name = scopes.back() + "Solution";
      if ((has_body || alias) && std::count(classes.begin(), classes.end(), name) == 0) {
        classes.push_back(name);
      }
    }
  }
  return classes;
}

std::string line_directive(const std::string& name) {
  std::string escaped;
  for (const unsigned char c : name) {
    const bool plain = c >= ' ' && c != '"' && c != '\\' && c != '?';
    escaped += plain ? std::string(1, c) : fmt::format("\\{:03o}", c);
  }
  return fmt::format("#line 1 \"{}\"\n", escaped);
}

}  // namespace wsjudge
