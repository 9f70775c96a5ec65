// What the judge reads from a learner's source and file name.
#include <gtest/gtest.h>

#include <algorithm>

#include "judge/recognise.hpp"
#include "languages/language.hpp"
#include "source/source_text.hpp"

namespace dicegrid {
namespace {

Outline outlined(const SourceLanguage& language, const std::string& text) {
  const SyntaxTree tree(text, language.grammar);
  return outline_of(tree, language.variables(tree));
}

Recipe java_recipe(const std::string& text) {
  const FileBeside nothing = [](const std::string&) { return std::nullopt; };
  return java_language().recipes({outlined(java_language(), text), ".java", nothing, {}}).at(0);
}

TEST(JavaSource, FindsTheClassWithMainPastCommentsAndStrings) {
  const Recipe java = java_recipe(R"(
    // package wrong; public class Wrong {
    package boj.gold;
    class Dice { String s = "} public class Wrong { void main("; char c = '{'; }
    public class Solver { static class Inner {} public static void main(String[] a) {} })");
  EXPECT_EQ(java.file_name, "Solver.java");
  EXPECT_EQ(java.run.back(), "boj.gold.Solver");
}

TEST(JavaSource, SpellsKoreanNamesInAsciiAndBack) {
  const std::string source =
      "package 백준; public class 주사위 { static void main(String[] a) {} }";
  const Recipe java = java_recipe(source);
  const std::string& copy = java.files.at(java.file_name);
  EXPECT_TRUE(std::ranges::all_of(copy, [](unsigned char byte) { return byte < 0x80; }));
  EXPECT_EQ(java_language().restore_names(java.run.back()), "백준.주사위");
  EXPECT_EQ(java_language().restore_names(copy), source);
}

TEST(JavaSource, GetsOnlyTheAdviceThatApplies) {
  const std::string body = " { static void main(String[] a) {} }";
  EXPECT_EQ(java_recipe("class Main" + body).tip, std::nullopt);
  EXPECT_EQ(java_recipe("class Dice" + body).tip.value().english,
            "before you submit it: name the class Main.");
  EXPECT_EQ(java_recipe("package a; class Main" + body).tip.value().english,
            "before you submit it: remove the package line.");
}

TEST(SourceText, KeepsNamesApartThatDifferOnlyInCp949) {
  const auto cleaned = [](std::string_view bytes) {
    return clean_source(bytes, python_language().grammar).tree.text();
  };
  EXPECT_NE(cleaned("\xB5\xBF = 1"), cleaned("\xBC\xAD = 1"));
  EXPECT_EQ(readable(cleaned("\xB5\xBF = 1")), "\uFFFD\uFFFD = 1");
}

TEST(LocalFiles, AreFoundWithTheirLinesButNotInComments) {
  const std::vector<LocalFile> files = find_local_files(
      {"// freopen(\"old.txt\", \"r\", stdin);\nint main() { int k = 1'000; freopen(\"data/output\", \"r\", stdin);\n"
       "freopen(\"result\", \"w\", stdout); puts(\"hello\"); }",
       cpp_language().grammar});
  ASSERT_EQ(files.size(), 2U);
  EXPECT_EQ(std::tie(files[0].name, files[0].line, files[0].written),
            std::tuple("data/output", 2U, false));
  EXPECT_TRUE(files[1].written);
}

TEST(LocalFiles, LieOutsideUnlessThePathStaysBelowTheFolder) {
  const auto outside = [](const std::string& path) {
    return find_local_files({"open('" + path + "')", python_language().grammar}).at(0).outside;
  };
  for (const char* path : {"../in.txt", "a/../../in.txt", "/in.txt", "~/in.txt", "C:in.txt",
                           R"(C:\\me\\in.txt)", R"(..\\in.txt)", R"(\\\\host\\in.txt)"}) {
    EXPECT_TRUE(outside(path)) << path;
  }
  for (const char* path : {"in.txt", "./in.txt", "src/res/입력.txt"}) {
    EXPECT_FALSE(outside(path)) << path;
  }
}

TEST(FirstLine, IsCountedInEveryLanguage) {
  const auto count = [](const SourceLanguage& language, const std::string& text) {
    return header_size_read(outlined(language, text));
  };
  EXPECT_EQ(
      count(c_language(), R"(int n, m, k; int main() { scanf("%d%d%d", &n, &m, &k); for (;;); })"),
      3U);
  EXPECT_EQ(
      count(cpp_language(), "int n, m, x, y, k; int main() { cin >> n >> m; cin >> x >> y >> k; }"),
      5U);
  EXPECT_EQ(count(python_language(), "input = stdin.readline\nn, m = map(int, input().split())"),
            2U);
  EXPECT_EQ(count(javascript_language(), "const a = fs.readFileSync(0); const [n, m, k] = a;"), 3U);
  EXPECT_EQ(count(java_language(),
                  "class A { void f() { int n = s.nextInt(), m = s.nextInt(); while (true); } }"),
            2U);
}

TEST(FileName, TellsTheProblemOnlyWhenItNamesExactlyOne) {
  EXPECT_EQ(problem_in_name("BOJ_14499_주사위.java"), ProblemId::boj_14499);
  EXPECT_EQ(problem_in_name("23288.py"), ProblemId::boj_23288);
  EXPECT_EQ(problem_in_name("CodeTree_dice.cpp"), ProblemId::codetree);
  EXPECT_EQ(problem_in_name("submission_91449901.c"), std::nullopt);
  EXPECT_EQ(problem_in_name("14499_to_23288.c"), std::nullopt);
}

TEST(Path, HintsAtTheProblemByItsTitle) {
  EXPECT_EQ(problem_in_path("백준/Gold/주사위\u2005굴리기\u20052/a.py"), ProblemId::boj_23288);
  EXPECT_EQ(problem_in_path("주사위 굴리기 240101.py"), ProblemId::boj_14499);
  EXPECT_EQ(problem_in_path("codetree-TILs/정육면체 굴리기/cube-rounding.py"),
            ProblemId::boj_14499);
  EXPECT_EQ(problem_in_path("codetree-TILs\\cube-rounding-again.cpp"), ProblemId::codetree);
  EXPECT_EQ(problem_in_path("codetree-TILs/술래잡기/hide-and-seek.py"), std::nullopt);
}

}  // namespace
}  // namespace dicegrid
