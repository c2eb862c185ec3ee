// The examples in the manual stay true.
#include <regex>

#include "judge/tests/fixture.h"

namespace wsjudge {
namespace {

const fs::path kCheckout = WS_SOURCE_DIR;

class Manual : public JudgeTest {
 protected:
  Manual() {
    fs::create_directory(path("scripts"));
    fs::create_symlink(WS_JUDGE, path("scripts/judge"));
    for (const char* folder : {"judge", "solution"})
      fs::create_directory_symlink(kCheckout / folder, path(folder));
  }
};

// The lines of the page's code blocks in this language.
std::vector<std::string> code_lines(const std::string& page, const std::string& language) {
  const std::string text = read_file(kCheckout / page);
  std::vector<std::string> lines;
  bool inside = false;
  for (const std::string_view line : lines_of(text)) {
    if (line.starts_with("```")) {
      inside = line.substr(3) == language;
    } else if (inside) {
      lines.emplace_back(line);
    }
  }
  return lines;
}

std::string without_times(const std::string& text) {
  return std::regex_replace(text, std::regex("<?[0-9.]+ ms|[0-9]+ MB; slowest: [^,]+"), "TIME");
}

TEST_F(Manual, TranscriptsAreWhatTheCommandsPrint) {
  for (const char* page :
       {"README.md", "solution/README.md", "judge/README.md", "testcases/README.md"}) {
    std::string written;
    std::string printed;
    for (const std::string& line : code_lines(page, "console")) {
      written += line + '\n';
      if (line.starts_with("$ ")) printed += line + '\n' + shell(line.substr(2)).out;
    }
    EXPECT_NE(written, "") << page;
    EXPECT_EQ(without_times(printed), without_times(written)) << page;
  }
}

TEST_F(Manual, TheFirstScreensCommandsWork) {
  launch.input = input_for("SEE");
  std::vector<int> statuses;
  for (const std::string& line : code_lines("README.md", "sh")) {
    if (line.starts_with("scripts/judge")) statuses.push_back(shell(line).status);
  }
  EXPECT_THAT(statuses, testing::ElementsAre(0, 0, 1, 1, 0));
}

TEST_F(Manual, ListsEveryFlag) {
  const std::string page = read_file(kCheckout / "judge/README.md");
  const std::regex flag("--[a-z-]+");
  for (const char* command : {"run", "solve", "add", "stress", "new", "debug", "trace", "speed"}) {
    const std::string help = judge({command, "--help"}).out;
    for (std::sregex_iterator it(help.begin(), help.end(), flag), end; it != end; ++it) {
      EXPECT_TRUE(it->str() == "--help" || contains(page, '`' + it->str())) << it->str();
    }
  }
}

}  // namespace
}  // namespace wsjudge
