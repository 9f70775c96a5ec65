// What the judge reads from a learner's source and file name.
#include <gtest/gtest.h>

#include <algorithm>

#include "core/failure.hpp"
#include "judge/recognise.hpp"
#include "languages/language.hpp"
#include "source/diff.hpp"
#include "source/source_text.hpp"

namespace dicegrid {
namespace {

Outline outlined(const SourceLanguage& language, const std::string& text) {
  const SyntaxTree tree(text, language.grammar);
  return outline_of(tree, language.variables(tree));
}

Recipe java_recipe(const std::string& text) { return recipe_of(java_language(), text); }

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
  EXPECT_EQ(java_language().in_users_terms(java.run.back()), "백준.주사위");
  EXPECT_EQ(java_language().in_users_terms(copy), source);
}

TEST(JavaSource, GetsOnlyTheAdviceThatApplies) {
  const std::string body = " { static void main(String[] a) {} }";
  EXPECT_EQ(java_recipe("class Main" + body).tip, std::nullopt);
  EXPECT_EQ(java_recipe("class Dice" + body).tip.value().english,
            "before you submit it: name the class Main.");
  EXPECT_EQ(java_recipe("package a; class Main" + body).tip.value().english,
            "before you submit it: remove the package line.");
}

TEST(SourceText, IsTheSameInEveryEncoding) {
  EXPECT_EQ(source_text_of("\xB5\xBF = '\x8C\x63'"), "동 = '똠'");
  EXPECT_EQ(source_text_of("동 = '똠'"), "동 = '똠'");
  EXPECT_EQ(source_text_of("\xFF\xFE\xD9\xB3"), "동");
}

TEST(SourceText, IsRefusedPastItsLimits) {
  const Grammar& grammar = c_language().grammar;
  const auto nested = [](std::size_t depth) {
    return "void f() " + std::string(depth, '{') + std::string(depth, '}');
  };
  EXPECT_NO_THROW(clean_source(nested(1000), grammar));
  EXPECT_THROW(clean_source(nested(10000), grammar), Failure);
  EXPECT_THROW(clean_source(std::string(600000, ';'), grammar), Failure);
}

TEST(LocalFiles, AreFoundWithTheirLinesButNotInComments) {
  Patch patch;
  const std::vector<LocalFile> files = redirect_local_files(
      {"// freopen(\"old.txt\", \"r\", stdin);\nint main() { int k = 1'000; freopen(\"data/output\", \"r\", stdin);\n"
       "freopen(\"result\", \"w\", stdout); puts(\"hello\"); }",
       cpp_language().grammar},
      patch);
  ASSERT_EQ(files.size(), 2U);
  EXPECT_EQ(std::tie(files[0].name, files[0].line, files[0].written),
            std::tuple("data/output", 2U, false));
  EXPECT_TRUE(files[1].written);
}

TEST(LocalFiles, AreMovedUnlessThePathStaysBelowTheFolder) {
  const auto is_moved = [](const std::string& path) {
    Patch patch;
    const std::string source = "open('" + path + "')";
    redirect_local_files({source, python_language().grammar}, patch);
    return !contains(patch.applied_to(source), path);
  };
  for (const char* path : {"../in.txt", "a/../../in.txt", "/in.txt", "~/in.txt", "C:in.txt",
                           R"(C:\\me\\in.txt)", R"(..\\in.txt)", R"(\\\\host\\in.txt)"}) {
    EXPECT_TRUE(is_moved(path)) << path;
  }
  for (const char* path : {"in.txt", "./in.txt", "src/res/입력.txt"}) {
    EXPECT_FALSE(is_moved(path)) << path;
  }
}

TEST(Diff, KeepsTheLineEndsOfTheSavedFile) {
  EXPECT_EQ(
      unified_diff("a.c", "a\r\nb\r\nc", "a\nb\nc", "a\nB\nc"),
      "--- a.c\n+++ a.c\n@@ -1,3 +1,3 @@\n a\r\n-b\r\n+B\r\n c\n\\ No newline at end of file\n");
}

TEST(Diff, MakesOnlyTheHunksThatAreChosen) {
  const std::string_view before = "a\nb\nc\nd\n";
  const std::string_view after = "new\na\nb\nd\n";
  const std::vector<Hunk> hunks = hunks_between(before, after);
  ASSERT_EQ(hunks.size(), 2U);
  EXPECT_EQ(with_hunks(before, after, hunks), after);
  EXPECT_EQ(with_hunks(before, after, {hunks[1]}), "a\nb\nd\n");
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
