// For the reader's tests: wrappers to put around a text.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "judge/base/text.h"
#include "judge/word_search/generate.h"

namespace wsjudge {

// The text as it is, or as it would stand in Markdown, in a comment or in a web page.
inline std::string wrapped(const std::string& text, Random& random) {
  struct Wrapper {
    const char* top;
    const char* left;
    const char* right;
    const char* bottom;
  };
  constexpr std::array<Wrapper, 9> kWrappers = {{
      {"", "> ", "", ""},
      {"", "> > ", "", ""},
      {"", "// ", "", ""},
      {"", "# ", "", ""},
      {"/*\n", " * ", "", " */\n"},
      {"```text\n", "", "", "```\n"},
      {"<pre>\n", "", "", "</pre>\n"},
      {"<p>", "", "<br>", "</p>"},
      {"<pre>", "<span>&gt; ", "</span>", "</pre>"},
  }};
  if (random.one_in(2)) return text;
  const Wrapper& wrapper = random.pick(kWrappers);
  const bool html = wrapper.top[0] == '<';
  std::string out = wrapper.top;
  for (const std::string_view line : lines_of(text)) {
    out += wrapper.left;
    for (const char c : line) out += html && c == '"' ? "&quot;" : std::string(1, c);
    out += wrapper.right + std::string("\n");
  }
  return out + wrapper.bottom;
}

}  // namespace wsjudge
