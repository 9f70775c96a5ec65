// What the judge reads from a learner's source and file name.
#include <gtest/gtest.h>

#include <algorithm>

#include "judge/recognise.hpp"
#include "languages/java.hpp"
#include "source/local_files.hpp"

namespace dicegrid {
namespace {

TEST(JavaSource, FindsTheClassWithMainPastCommentsAndStrings) {
  const JavaSource java = prepare_java(R"(
    // package wrong; public class Wrong {
    package boj.gold;
    class Dice { String s = "} public class Wrong { void main("; char c = '{'; }
    public class Solver { static class Inner {} public static void main(String[] a) {} })");
  EXPECT_EQ(java.file_name, "Solver.java");
  EXPECT_EQ(java.main_class, "boj.gold.Solver");
}

TEST(JavaSource, SpellsKoreanNamesInAsciiAndBack) {
  const std::string source =
      "package 백준; public class 주사위 { static void main(String[] a) {} }";
  const JavaSource java = prepare_java(source);
  EXPECT_TRUE(std::ranges::all_of(java.text, [](unsigned char byte) { return byte < 0x80; }));
  EXPECT_EQ(with_original_names(java.main_class), "백준.주사위");
  EXPECT_EQ(with_original_names(java.text), source);
}

TEST(LocalFiles, AreFoundWithTheirLinesButNotInComments) {
  const std::vector<LocalFile> files = find_local_files(
      "// freopen(\"old.txt\", \"r\", stdin);\nfreopen(\"data/in\", \"r\", stdin);\n"
      "freopen(\"result\", \"w\", stdout); puts(\"hello\");",
      Comments::slashes);
  ASSERT_EQ(files.size(), 2U);
  EXPECT_EQ(std::tie(files[0].name, files[0].line, files[0].written),
            std::tuple("data/in", 2U, false));
  EXPECT_TRUE(files[1].written);
}

TEST(LocalFiles, LieOutsideUnlessThePathStaysBelowTheFolder) {
  const auto outside = [](const std::string& path) {
    return find_local_files("open('" + path + "')", Comments::hash).at(0).outside;
  };
  for (const char* path : {"../in.txt", "a/../../in.txt", "/in.txt", "~/in.txt", "C:in.txt",
                           R"(C:\\me\\in.txt)", R"(..\\in.txt)", R"(\\\\host\\in.txt)"}) {
    EXPECT_TRUE(outside(path)) << path;
  }
  for (const char* path : {"in.txt", "./in.txt", "src/res/입력.txt"}) {
    EXPECT_FALSE(outside(path)) << path;
  }
}

TEST(FileName, TellsTheProblemOnlyWhenItNamesExactlyOne) {
  EXPECT_EQ(problem_in_name("BOJ_14499_주사위.java"), ProblemId::boj_14499);
  EXPECT_EQ(problem_in_name("23288.py"), ProblemId::boj_23288);
  EXPECT_EQ(problem_in_name("CodeTree_dice.cpp"), ProblemId::codetree);
  EXPECT_EQ(problem_in_name("submission_91449901.c"), std::nullopt);
  EXPECT_EQ(problem_in_name("14499_to_23288.c"), std::nullopt);
}

}  // namespace
}  // namespace dicegrid
