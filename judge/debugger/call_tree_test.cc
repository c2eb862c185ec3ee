// From a debugger's events to the lines of a trace.
#include "judge/debugger/call_tree.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <csignal>
#include <nlohmann/json.hpp>

namespace wsjudge {
namespace {

class CallTrees : public testing::Test {
 protected:
  using Variables = std::vector<Json>;

  static Json named(const std::string& name, const Json& value, int address = 0) {
    return {{"name", name}, {"address", address}, {"value", value}, {"is_corner", false}};
  }

  static Json call_at(std::size_t depth, const Variables& arguments,
                      const Variables& surroundings = {}) {
    return {{"event", "call"},        {"thread", 1},
            {"frame", kTop - depth},  {"definitions", {0, 1}},
            {"arguments", arguments}, {"surroundings", surroundings}};
  }

  void add(const Json& event) { events_ += event.dump() + '\n'; }

  void call(std::size_t depth, const Variables& arguments = {},
            const Variables& surroundings = {}) {
    add(call_at(depth, arguments, surroundings));
  }

  void leave(std::size_t depth, const Json& result = {}) {
    Json event = {{"event", "return"}, {"thread", 1}, {"frame", kTop - depth}};
    if (!result.is_null()) event["result"] = result;
    add(event);
  }

  void end(std::size_t calls, bool has_more_calls) {
    add({{"event", "end"}, {"calls", calls}, {"has_more_calls", has_more_calls}});
  }

  void halt(int signal, const Json& in_call) {
    add({{"event", "signal"}, {"signal", signal}, {"line", 7}, {"call", in_call}});
  }

  // Two lambdas share a line, and only g has a parameter z. The last event is cut short.
  std::string tree(std::size_t columns = 80) const {
    const std::vector<Definition> definitions = {{.name = "f", .head_words = {"k", "s", "v", "w"}},
                                                 {.name = "g", .head_words = {"z"}}};
    return call_tree(read_recording(events_ + R"({"event":)", definitions), columns);
  }

 private:
  static constexpr std::size_t kTop = 5000;
  std::string events_;
};

TEST_F(CallTrees, NestCallsWithTheirArgumentsAndResults) {
  call(0, {named("k", 0), named("s", "ab")});
  call(1, {named("z", true)});
  leave(1);
  call(1, {named("k", 2), named("v", Json::object())});
  leave(1, Json::object());
  leave(0, false);
  EXPECT_EQ(tree(), "f(k=0, s=\"ab\") -> false\n  g(z=true)\n  f(k=2) -> {...}\n");
}

TEST_F(CallTrees, ShowAContainerThatDiffersFromTheCallers) {
  call(0, {named("v", {1, 2}, 10)});
  call(1, {named("w", {1, 2}, 10)});  // Under another name.
  call(2, {named("w", {1, 2}, 20)});  // A copy.
  leave(2);
  call(2, {named("w", {9, 2}, 10)});
  EXPECT_EQ(tree(), "f() ...  v=[1,2]\n  f() ...\n    f()\n    f() ...  w=[9,2]\n");
}

TEST_F(CallTrees, HoldACallersLocalAgainstItsEarlierCallee) {
  call(0);
  for (const int mark : {0, 0, 1}) {
    call(1, {named("v", {mark, 2}, 10)});
    leave(1);
  }
  EXPECT_EQ(tree(), "f() ...\n  f()  v=[0,2]\n  f()\n  f()  v=[1,2]\n");
}

TEST_F(CallTrees, ShowMembersOnlyOnceTheyChangeAndANumberOnce) {
  call(0, {}, {named("n", 0, 10), named("dirs", {0, 1}, 20), named("seen", {0, 0}, 30)});
  for (int callee = 0; callee < 2; ++callee) {
    call(1, {}, {named("n", 3, 10), named("dirs", {0, 1}, 20), named("seen", {0, 5}, 30)});
    leave(1);
  }
  EXPECT_EQ(tree(), "f() ...\n  f()  n=3  seen=[0,5]\n  f()  seen=[0,5]\n");
  EXPECT_EQ(tree(18), "f() ...\n  f()  n=3\n    |  seen=[0,5]\n  f()  seen=[0,5]\n");
}

TEST_F(CallTrees, TakeNoOtherObjectsMemberForAChange) {
  call(0, {}, {named("n", 0, 10)});
  call(1, {}, {named("n", 1, 20)});
  EXPECT_EQ(tree(), "f() ...\n  f() ...\n");
}

TEST_F(CallTrees, LeaveOutAReferenceToTheCallersUnchangedString) {
  call(0, {named("s", "a", 10)});
  call(1, {named("s", "a", 10)});
  call(2, {named("s", "ab", 10)});
  EXPECT_EQ(tree(), "f(s=\"a\") ...\n  f() ...\n    f(s=\"ab\") ...\n");
}

TEST_F(CallTrees, MarkWhatThrewAndWhatCrashed) {
  call(0);
  call(1, {named("k", 1)});
  call(2, {named("k", 2)});
  call(1, {named("k", 3)});
  end(4, false);
  halt(SIGABRT, call_at(1, {named("k", 99)}));
  EXPECT_EQ(tree(), "f() ...\n  f(k=1) threw\n    f(k=2) threw\n  f(k=3)  <- crashed at line 7\n");
}

TEST_F(CallTrees, CutALongSearchWithACount) {
  call(0);
  leave(0, 1);
  end(400, false);
  EXPECT_EQ(tree(), "f() -> 1\n... cut after 150 of 400 calls\n");
  end(1000, true);
  EXPECT_THAT(tree(), testing::EndsWith("of more than 1000 calls\n"));
}

TEST_F(CallTrees, ShowTheStartOfAnEndlessRecursionAndWhereItStopped) {
  for (std::size_t depth = 0; depth < kDeepestCall; ++depth) call(depth);
  end(kDeepestCall, true);
  halt(SIGXCPU, call_at(3, {named("k", 8)}));
  EXPECT_THAT(tree(), testing::EndsWith(
                          "  f() ...\n... cut after 30 calls, as the next is more than 30 deep\n"
                          "f(k=8)  <- still running at line 7\n"));
}

}  // namespace
}  // namespace wsjudge
