// Right solutions in the shapes that people's files have. All must be accepted.
#include "judge/tests/fixture.h"

namespace wsjudge {
namespace {

struct Shape {
  std::string name;
  std::string source;
};

const std::string kPlain = solution_with("");
const std::string kWholeProgram = "#include <string>\n#include <vector>\nusing namespace std;\n";

std::string function(const std::string& signature) {
  return signature + " { return found(board, string(word)); }\n";
}

std::string method(const std::string& signature) {
  return kFound + "class Solution {\n public:\n" + function(signature) + "};";
}

std::string with_line_ends(const std::string& text, const std::string& end) {
  std::string out;
  for (const std::string_view line : lines_of(text)) out.append(line) += end;
  return out;
}

std::string utf16(const std::string& text) {
  std::string out = "\xff\xfe";
  for (const char c : text) out += {c, '\0'};
  return out;
}

const std::vector<Shape> kShapes = {
    {"OwnMain", "#include <bits/stdc++.h>\nusing namespace std;\n" + kPlain +
                    "int main() { int n; while (cin >> n) {} abort(); }"},
    {"OwnMainWithArguments", kPlain + "signed main(int argc, char** argv) { return argc; }"},
    {"VoidMain", kPlain + "void main() {}"},
    {"Pragmas", "#pragma once\n#pragma GCC optimize(\"O3\")\n" + kPlain},
    {"GlobalsThatThePreludeHas",
     kWholeProgram + "int y1, partial_sum;\n" + solution_with("y1 = 1; partial_sum++;")},
    {"ByValue", method("bool exist(vector<vector<char>> board, string word)")},
    {"ByConstReference",
     method("bool exist(const vector<vector<char>>& board, const string& word) const")},
    {"StaticWithStringView",
     method("static int exist(vector<vector<char>>& board, string_view word)")},
    {"Overloaded", method("bool exist(vector<vector<char>>&, string&, int, int) { abort(); }\n"
                          "bool hasPath(vector<vector<char>>&, string&) { abort(); }\n"
                          "bool exist(vector<vector<char>>& board, string word)")},
    {"IsWordExist", method("bool isWordExist(vector<vector<char>>& board, string& word)")},
    {"WordPuzzle", method("bool wordPuzzle(vector<vector<char>>& board, string word)")},
    {"HasPath", method("bool hasPath(vector<vector<char>>& board, string& word)")},
    {"FreeFunction",
     kFound + function("static bool exist(vector<vector<char>>& board, string word)")},
    {"FreeFunctionOfAnotherJudge",
     kFound + "bool exist;\n" +
         function("bool isWordExist(vector<vector<char>> board, string& word)")},
    {"RowsAsStrings", kFound + R"(struct Solution { bool exist(vector<string>& rows, string word) {
       vector<vector<char>> board;
       for (auto& row : rows) board.emplace_back(row.begin(), row.end());
       return found(board, word); } };)"},
    {"FourArguments", kFound +
                          "bool present(vector<vector<char>>& board, string& word, int n, int m) {"
                          " return n == 3 && m == 4 && found(board, word); }"},
    {"FlatGrid", kFound + R"(struct Solution { bool hasPath(char* flat, int n, int m, char* word) {
       vector<vector<char>> board;
       for (int r = 0; r < n; ++r) board.emplace_back(flat + r * m, flat + r * m + m);
       return found(board, word); } };)"},
    {"NodesOfLeetCodeAndItsOwn",
     "#ifdef LOCAL\nstruct TreeNode {};\n#endif\nstruct ListNode { char own; };\n" +
         solution_with("TreeNode tree(1); ListNode list{'a'}; cout << tree.val << list.own;")},
    {"RestOfTheLibrary", solution_with("valarray<int> v(3); cout << v.sum();")},
    {"SwitchOverAWholeEnum",
     "enum Way { kUp, kDown };\nint step(Way w) { switch (w) { case kUp: return 1; case kDown: "
     "return 2; } }" +
         solution_with("cout << step(Way(word[0] % 2));")},
    {"MarkedRegion", "#include \"LC_IO.h\"\n// @lc code=start\n" + kPlain +
                         "// @lc code=end\nint main() { scan(); }"},
    {"UntouchedMemoryAndALeak",
     "char arena[1500u << 20];" +
         solution_with("arena[word[0]]++; cout << arena[9] << (void*)new char[1 << 29];")},
    {"ManyThreads",
     "#include <thread>\n" + solution_with("vector<std::thread> all(36); for (auto& t : all) t = "
                                           "std::thread([] {}); for (auto& t : all) t.join();")},
    {"InANamespace", "namespace lc::p79 {\n" + kPlain + "}"},
    {"OldAttemptsLeftOut",
     "/* class Solution {}; */\n#if 0\nclass Solution {};\n#endif\n" + kPlain},
    {"Macros",
     "#define int long long\n#define f first\n#define s second\n#define v vector\n#define endl "
     "10\n" +
         solution_with("v<pair<int, int>> p(1); p[0].f = p[0].s;") +
         "#define board 1\n#define word 2\n#define bool 3\n#define size 4 // no final newline"},
    {"Globals", "int n, m, key, input, seconds; bool flag; struct Node { Node* next[26]; };\n" +
                    solution_with("n = m = key = input = seconds = 9; flag = true;")},
    {"FastInputOutput",
     "static int fast = [] { ios::sync_with_stdio(false); cin.tie(nullptr); return 0; }();\n" +
         solution_with("cout << word << endl;")},
    {"BomAndCrlf", "\xef\xbb\xbf" + with_line_ends(kPlain, "\r\n")},
    {"Utf16", utf16(kPlain)},
    {"CommentsThatAreNotUtf8", "// caf\xe9 \xb5\xa5\xb4\xca \x95\x5c" + kPlain},
    {"NonBreakingSpaces", solution_with("\xc2\xa0\xc2\xa0int\xc2\xa0x = 0;\xe2\x80\x8b")},
    {"ChangesTheBoard", solution_with("bool r = found(board, word); board.clear(); return r;")},
    {"ReadsStandardInput", solution_with("string line; getline(cin, line); getchar();")},
    {"PrintsAnswers",
     solution_with(R"(puts("false"); cerr << "true\n"; cout << "false" << endl;)")},
    {"PrintsMegabytes",
     solution_with(R"(for (int i = 0; i < 2500000; ++i) cout << "step " << i << endl;)")},
    {"ClosesItsOutput", solution_with("fclose(stdout); fclose(stdin);")},
    {"RedirectsItsStreams",
     solution_with(R"(freopen("in.txt", "r", stdin); freopen("out.txt", "w", stdout);)")},
    {"NeedsAFreshObjectWithALargeArray",
     method("int seen[3000][3000]; int calls = 0;\n"
            "bool exist(vector<vector<char>>& board, string word) {\n"
            "  return ++calls == 1 && hasPath(board, word); }\n"
            "bool hasPath(vector<vector<char>>& board, string word)")},
};

// Those for which the judge's flags or its prelude differ between the compilers.
const std::vector<std::string> kShapesForGcc = {"OwnMain",
                                                "VoidMain",
                                                "Pragmas",
                                                "GlobalsThatThePreludeHas",
                                                "NodesOfLeetCodeAndItsOwn",
                                                "SwitchOverAWholeEnum",
                                                "UntouchedMemoryAndALeak",
                                                "Macros",
                                                "CommentsThatAreNotUtf8"};

class SolutionFile : public JudgeTest, public testing::WithParamInterface<Shape> {
 protected:
  void expect_accepted_and_unchanged(const char* build) {
    const std::string& source = GetParam().source;
    const Json run = judge_source(source, {build});
    EXPECT_EQ(each(run, "verdict"), "AC AC AC") << run.dump(1);
    EXPECT_EQ(read_file(path("mine.cpp")), source);
    EXPECT_EQ(std::distance(fs::directory_iterator(path("")), {}), 2);
  }
};

TEST_P(SolutionFile, IsAcceptedAndLeftUnchanged) {
  expect_accepted_and_unchanged("--sanitize");
  if (std::ranges::count(kShapesForGcc, GetParam().name) == 0 || find_program("g++").empty())
    return;
  launch.environment["CXX"] = "g++";
  expect_accepted_and_unchanged("--quick");
}

INSTANTIATE_TEST_SUITE_P(, SolutionFile, testing::ValuesIn(kShapes),
                         [](const auto& shape) { return shape.param.name; });

using SolutionPath = JudgeTest;

TEST_F(SolutionPath, MayHoldSpacesAndQuotesAndHaveAHeaderBesideIt) {
  write_examples();
  const std::string folder = "it's \"my\" $(folder) #1; \\x/";
  write(folder + "solution.h", kPlain);
  write(folder + "-a b.cpp", "#include \"solution.h\"\n");
  EXPECT_EQ(judge_json({folder + "-a b.cpp", "cases"})["verdict"], "AC");
  write(folder + "solution.h", solution_with("return true;"));
  EXPECT_EQ(judge_json({"--solution", folder + "-a b.cpp", "cases"})["verdict"], "WA");
}

}  // namespace
}  // namespace wsjudge
