// Every form of input, on every problem, by the fast and the plain path.
#include <gtest/gtest.h>

#include <map>

#include "problems/generate.hpp"
#include "problems/rules.hpp"
#include "source/source_text.hpp"
#include "support.hpp"

namespace dicegrid {
namespace {

using Kind = Note::Kind;

struct Reading {
  std::vector<Case> cases;
  std::vector<Note> notes;
  std::string error;

  friend bool operator==(const Reading&, const Reading&) = default;
};

Reading read_by(ByteSource source, ReadOptions options) {
  Reading reading;
  try {
    CaseReader reader(std::move(source), options);
    while (const std::optional<Case> input = reader.next_case()) reading.cases.push_back(*input);
    reading.notes = reader.notes();
  } catch (const InputError& error) {
    reading.error = error.what();
  }
  return reading;
}

Reading read(const std::string& text, ReadOptions options = {}) {
  Reading reading = read_by(bytes_of(text), options);
  options.fast = false;
  EXPECT_TRUE(reading == read_by(in_chunks(text, 1), options));
  return reading;
}

std::string as_utf16(const std::string& ascii, bool little) {
  std::string bytes = little ? "\xFF\xFE" : "\xFE\xFF";
  for (const char byte : ascii) bytes += {little ? byte : '\0', little ? '\0' : byte};
  return bytes;
}

class Forms : public testing::TestWithParam<ProblemId> {
 protected:
  Random random{3};
  const Case first = random_case(format_of(GetParam()), random, {4, 19, 37});
  const Case second = random_case(format_of(GetParam()), random, {3, 2, 4});
  const std::string clean = to_input_text(first);
  const std::string other = to_input_text(second);
  const std::string header = clean.substr(0, clean.find('\n') + 1);
  const std::string body = clean.substr(header.size());
};

TEST_P(Forms, ReadLikeTheCleanFileWithNoNote) {
  const std::map<std::string, std::string> forms{
      {"clean", clean},
      {"CRLF", replaced(clean, "\n", "\r\n")},
      {"CR", replaced(clean, "\n", "\r")},
      {"no final newline", clean.substr(0, clean.size() - 1)},
      {"blank lines", "\n \n" + replaced(clean, "\n", "\n\n")},
      {"trailing spaces", replaced(clean, "\n", " \n")},
      {"indented", "  " + replaced(clean, "\n", "\n  ")},
      {"byte order mark", "\xEF\xBB\xBF" + clean},
      {"UTF-16LE", as_utf16(replaced(clean, "\n", "\r\n"), true)},
      {"UTF-16BE", as_utf16(clean, false)},
      {"tabs", replaced(clean, " ", "\t")},
      {"no-break spaces", replaced(clean, " ", "\u00A0 ")},
      {"ideographic spaces", replaced(clean, " ", "\u3000")},
      {"zero-width spaces", replaced(clean, " ", "\u200B")},
      {"spreadsheet", replaced(replaced(clean, " ", ","), "\n", ",,\n")},
      {"semicolons", replaced(clean, " ", ";")},
      {"lists", header + "[[" + replaced(replaced(body, " ", ", "), "\n", "],\n [") + "]]"},
      {"one line", replaced(clean, "\n", " ")},
  };
  for (const auto& [name, text] : forms) {
    const Reading reading = read(text, {{}, true});
    EXPECT_TRUE(reading == (Reading{{first}, {}, {}})) << name << ": " << reading.error;
  }
}

TEST_P(Forms, SkipWhatStandsAroundCasesWithOneNote) {
  const std::map<std::string, std::string> forms{
      {"labels", "예제 입력 1\n" + clean + "예제 입력 2\n" + other},
      {"CP949 labels", "\xC0\xD4\xB7\xC2 1\n" + clean + "\xC0\xD4\xB7\xC2 2\n" + other},
      {"markdown", "## 1\n```\n" + clean + "```\n## 2\n```text\n" + other + "```\n"},
      {"count first", "2\n" + clean + other},
      {"answers between", clean + '\n' + solve(first) + "\n-----\n" + other + "=====\n"},
      {"answers after", clean + other + '\n' + solve(first) + '\n' + solve(second)},
      {"answers on a line", clean + "\n" + replaced(solve(first), "\n", " ") + "\n\n" + other},
  };
  for (const auto& [name, text] : forms) {
    const Reading reading = read(text);
    EXPECT_TRUE(reading.cases == (std::vector{first, second})) << name << ": " << reading.error;
    ASSERT_EQ(reading.notes.size(), 1U) << name;
    EXPECT_EQ(reading.notes[0].kind, Kind::skipped_lines) << name;
  }
}

TEST_P(Forms, ReadCasesBackToBackWithNoNote) {
  EXPECT_TRUE(read(clean + other + clean) == (Reading{{first, second, first}, {}, {}}));
}

TEST_P(Forms, NoteOrStrictlyRefuseWhatTheJudgeWouldNotSend) {
  Case two_digits = first;
  two_digits.board[{3, 3}] = 42;
  for (const Case& input :
       {two_digits, first_moves(first, 0), random_case(format_of(GetParam()), random, {21, 2, 1}),
        random_case(format_of(GetParam()), random, {2, 2, 1001})}) {
    const Reading reading = read(to_input_text(input));
    EXPECT_TRUE(reading.cases == std::vector{input});
    ASSERT_EQ(reading.notes.size(), 1U);
    EXPECT_EQ(reading.notes[0].kind, Kind::past_judge_limits);
    EXPECT_TRUE(
        read(to_input_text(input), {{}, true}).error.ends_with(reading.notes[0].text.english));
  }
}

TEST_P(Forms, RefuseABrokenRowAtItsPlace) {
  const std::size_t row_length = body.find('\n');
  const std::string row = body.substr(0, row_length);
  const auto error_with = [&](const std::string& first_row) {
    return read(header + first_row + body.substr(row_length)).error;
  };
  EXPECT_TRUE(error_with(row.substr(2)).starts_with("2:" + std::to_string(row_length - 1) + ':'));
  EXPECT_TRUE(error_with(row + " 1").starts_with("2:" + std::to_string(row_length + 2) + ':'));
  EXPECT_TRUE(error_with(replaced(row, " ", "")).ends_with("put spaces between the cells"));
  for (const std::string cell : {"x", "-1", "+1", "1.5", "100", "1e1", "\uFF11"}) {
    const std::string error = error_with(row.substr(0, 4) + cell + row.substr(5));
    EXPECT_TRUE(error.starts_with("2:5: expected a cell from 0 to 99")) << error;
  }
  EXPECT_TRUE(read(header + row + '\n').error.starts_with("3:1: expected 4 rows"));
}

TEST_P(Forms, RefuseAnExtraRow) {
  const std::string row = body.substr(0, body.find('\n') + 1);
  EXPECT_TRUE(read(header + row + body).error.starts_with("6:"));
}

TEST_P(Forms, RefuseAnotherProblemWhenOneIsAskedFor) {
  for (const ProblemId asked : all_problems) {
    EXPECT_EQ(read(clean, {asked}).error.empty(), asked == GetParam());
  }
}

INSTANTIATE_TEST_SUITE_P(, Forms, testing::ValuesIn(all_problems), problem_name);

TEST(Reader, NamesTheLinesThatItSkips) {
  const Reading reading = read("case 1\n2 1\n1 2\n3 4\n\n2\n---\n2 1\n1 2\n3 4\nend\n");
  ASSERT_EQ(reading.notes.size(), 1U);
  EXPECT_TRUE(reading.notes[0].text.english.ends_with(": 1, 6-7, 11"));
}

TEST(Reader, NotesCommandsTakenFromSeveralLines) {
  const Reading reading = read("1 2 0 0 3\n0 1\n1 2\n1\n");
  EXPECT_TRUE(reading.cases == read("1 2 0 0 3\n0 1\n1 2 1\n").cases);
  ASSERT_EQ(reading.notes.size(), 1U);
  EXPECT_EQ(reading.notes[0].kind, Kind::commands_on_many_lines);
}

TEST(Reader, CountsColumnsInCharacters) {
  EXPECT_TRUE(read("2\u30002\n1\u30002\n3\u3000?\n").error.starts_with("3:3:"));
}

TEST(Reader, DoesNotWrapALargeNumberRound) {
  EXPECT_NE(read("2 2 18446744073709551617\n1 1\n1 1\n").error, "");
  EXPECT_NE(read("2 1\n1 257\n1 1\n").error, "");
  EXPECT_NE(read("4294967298 2 1\n1 1\n1 1\n").error, "");
}

TEST(Reader, RefusesUtf16ThatWasCutInACharacter) {
  EXPECT_NE(read(as_utf16("2 1\n1 2\n3 4", true) + '5').error, "");
}

TEST(Reader, ReadsRowsLongerThanItCanLookAhead) {
  Random random(4);
  const Case input = random_case(format_of(ProblemId::boj_23288), random, {2, 600'000, 5});
  EXPECT_TRUE(read_cases(to_input_text(input) + to_input_text(input)) ==
              (std::vector{input, input}));
}

}  // namespace
}  // namespace dicegrid
