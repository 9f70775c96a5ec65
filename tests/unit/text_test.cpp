// Messages, terminal layout and quoting.
#include <gtest/gtest.h>

#include "core/say.hpp"
#include "core/unicode.hpp"
#include "render/layout.hpp"
#include "system/windows_quoting.hpp"

namespace dicegrid {
namespace {

// Every message passes through `say`, so none that lacks a language can be in the program.
template <bool Whole>
concept Compiles = requires {
  typename std::integral_constant<std::size_t,
                                  Pattern<1>("row {0}", Whole ? "{0}행" : "").korean.size()>;
};

TEST(Messages, OneThatLacksALanguageDoesNotCompile) {
  EXPECT_TRUE(Compiles<true>);
  EXPECT_FALSE(Compiles<false>);
}

TEST(Messages, NeedBothLanguagesAndEveryArgument) {
  EXPECT_TRUE(is_whole_message("{0} of {1}", "{1} 중 {0}", 2));
  EXPECT_FALSE(is_whole_message("", "행", 0));
  EXPECT_FALSE(is_whole_message("row", "row", 0));
  EXPECT_FALSE(is_whole_message("행", "행", 0));
  EXPECT_FALSE(is_whole_message("{0} of {1}", "{1} 중", 2));
  EXPECT_FALSE(is_whole_message("{0} of {1}", "{1} 중 {0}", 1));
}

TEST(Messages, TakeUsersTextAsText) {
  EXPECT_EQ(say({"got {0}", "받은 값 {0}"}, "{1} %s"), (Text{"got {1} %s", "받은 값 {1} %s"}));
}

TEST(Harmless, EscapesWhatCouldSteerATerminal) {
  EXPECT_EQ(escape_for_terminal("주사위 \x1b[2J\r\x07"), "주사위 \\x1b[2J\\x0d\\x07");
  EXPECT_EQ(escape_for_terminal("\xC2\x9B|\xFF|\xC0\x80|\xEC\xA3"),
            "\\xc2\\x9b|\\xff|\\xc0\\x80|\\xec\\xa3");
}

TEST(Layout, CountsHangulAsTwoColumnsAndColourAsNone) {
  const Style colourful{Language::korean, true};
  EXPECT_EQ(width_of(colourful.paint(Tone::bad, "윗면 1")), 6U);
  EXPECT_EQ(joined(side_by_side({"위", "top"}, {"1", "2"}, 1)), "위  1\ntop 2\n");
  EXPECT_EQ(clipped("주사위 굴리기", 8), "주사...");
}

TEST(WindowsQuoting, FollowsTheRulesOfTheCRuntime) {
  EXPECT_EQ(windows_command_line({R"(C:\a\b.exe)", "", "a b"}), R"(C:\a\b.exe "" "a b")");
  EXPECT_EQ(windows_command_line({R"(C:\my work\)"}), R"("C:\my work\\")");
  EXPECT_EQ(windows_command_line({R"(say \"hi")"}), R"("say \\\"hi\"")");
}

}  // namespace
}  // namespace dicegrid
