// Runs the real wsjudge in a folder of the test's own.
#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "judge/base/text.h"
#include "judge/process/child.h"
#include "judge/tests/invocation.h"
#include "judge/tests/samples.h"

namespace wsjudge {

using Arguments = std::vector<std::string>;
using Json = nlohmann::ordered_json;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

class JudgeTest : public testing::Test {
 protected:
  // With CXX empty, the judge chooses the compiler as it does for a user. A test may name g++.
  void SetUp() override {
    const std::string& compiler = launch.environment["CXX"];
    if (!compiler.empty() && find_program(compiler).empty())
      GTEST_SKIP() << compiler << " is not installed";
  }

  fs::path path(const std::string& name) const { return folder_.path() / name; }

  void write(const std::string& name, const std::string& text) const {
    fs::create_directories(path(name).parent_path());
    write_file(path(name), text);
  }

  void write_pair(const std::string& name, const std::string& input, const std::string& answer) {
    write(name + ".in", input);
    write(name + ".out", answer);
  }

  // cases/1 to cases/3.
  void write_examples() {
    write_pair("cases/1", input_for("ABCCED"), "true\n");
    write_pair("cases/2", input_for("SEE"), "true\n");
    write_pair("cases/3", input_for("ABCB"), "false\n");
  }

  Invocation start(Arguments arguments) const {
    arguments.insert(arguments.begin(), WS_JUDGE);
    return {arguments, launch};
  }

  Result judge(const Arguments& arguments) const { return start(arguments).wait(); }

  // The document, with the exit status added as "status".
  Json judge_json(Arguments arguments) const {
    arguments.emplace_back("--json");
    const Result result = judge(arguments);
    Json document = Json::parse(result.out);
    document["status"] = result.status;
    return document;
  }

  // Judges this source, as mine.cpp, on the examples.
  Json judge_source(const std::string& source, Arguments flags = {}) {
    write_examples();
    write("mine.cpp", source);
    flags.insert(flags.begin(), {"mine.cpp", "cases"});
    return judge_json(flags);
  }

  Result shell(const std::string& command) const {
    return Invocation({"sh", "-c", "exec 2>&1; " + command}, launch).wait();
  }

  // Gives `debug` the arguments of the `trace` on a report's last line, and runs what that writes.
  std::string answer_on_suggested_case(const std::string& report) const {
    constexpr std::string_view kTrace = " trace ";
    const std::string_view last = lines_of(report).back();
    const std::string arguments(last.substr(last.find(kTrace) + kTrace.size()));
    return shell("'" WS_JUDGE "' debug " + arguments + " --output alone >/dev/null && ./alone").out;
  }

 private:
  TempDir folder_{fs::temp_directory_path(), "wsjudge test-"};

 protected:
  // The tests share a compile cache, so that the prelude is precompiled once.
  Launch launch = {.folder = folder_.path(),
                   .environment = {{"XDG_CACHE_HOME", WS_TEST_CACHE},
                                   {"CXX", ""},
                                   {"CXXFLAGS", ""},
                                   {"NO_COLOR", ""},
                                   {"TERM", "xterm"}}};
};

// For a test that runs with the compiler that the judge chooses, and again with g++.
class EachCompilerTest : public JudgeTest, public testing::WithParamInterface<const char*> {
 protected:
  EachCompilerTest() { launch.environment["CXX"] = GetParam(); }
};
inline const auto kEachCompiler = testing::Values("", "g++");
inline std::string compiler_name(const testing::TestParamInfo<const char*>& info) {
  return *info.param == '\0' ? "Chosen" : "Gcc";
}

// One field of every case, joined by spaces.
inline std::string each(const Json& document, const std::string& field) {
  std::string text;
  for (const Json& c : document.at("cases")) {
    text += (text.empty() ? "" : " ") + c.at(field).get<std::string>();
  }
  return text;
}

}  // namespace wsjudge
