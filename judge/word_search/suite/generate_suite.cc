// `generate_suite DIR` writes the kit's case files under DIR, and leaves other files alone.

#include <cstdio>
#include <exception>
#include <filesystem>
#include <stdexcept>

#include "judge/base/files.h"
#include "judge/word_search/suite/suite.h"

namespace {

void write(const std::filesystem::path& path, const std::string& text) {
  std::filesystem::create_directories(path.parent_path());
  wsjudge::write_file(path, text);
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc != 2 || argv[1][0] == '-') throw std::runtime_error("usage: generate_suite DIR");
  const std::filesystem::path folder = argv[1];
  for (const auto& suite : {wsjudge::default_suite(), wsjudge::followup_suite()}) {
    for (const wsjudge::CaseFile& file : suite) {
      write(folder / (file.name + ".in"), file.input_text());
      write(folder / (file.name + ".out"), file.answer_text());
    }
  }
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
