// The checklist, from logs that are written here in place of a traced copy's. Nothing is run.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include "fakes.hpp"
#include "languages/language.hpp"
#include "steps/checklist.hpp"

namespace dicegrid {
namespace {

// The names are the wrong way round, and the third variable only counts the moves.
constexpr std::string_view script =
    "row = 0\ncol = 0\nx = 0\nfor t in moves:\n    row = f()\n    col = f()\n    x = f()\n";

/// Each statement of the script is numbered as its line, less one.
std::string log_of(const Case& input, const std::function<Position(Position, Direction)>& step) {
  std::string log;
  const auto set = [&](int statement, int variable, int value) {
    log += fmt::format("\1S{0}\n\1V{1} {2}\n\1E{0}\n", statement, variable, value);
  };
  Position at = input.start;
  int moves = 0;
  set(0, 0, at.col);
  set(1, 1, at.row);
  set(2, 2, moves);
  log += "\1S3\n";
  for (const Direction command : input.commands) {
    log += "\1H3\n";
    at = step(at, command);
    set(4, 0, at.col);
    set(5, 1, at.row);
    set(6, 2, ++moves);
  }
  return log + "\1L3\n";
}

using Walker = std::function<Position(const Board&, Position, Direction)>;

Checklist checklist_for(const Walker& walker) {
  const SyntaxTree tree(std::string(script), python_language().grammar);
  const Outline outline = outline_of(tree, python_language().variables(tree));
  FakeProgram program(ProblemId::boj_14499, [&](const Case& input) {
    Outcome outcome;
    outcome.errors =
        log_of(input, [&](Position at, Direction way) { return walker(input.board, at, way); });
    return outcome;
  });
  RunLog log(program, ProblemId::boj_14499, {});
  const Run& failed = *log.run_one(read_cases("2 2 0 0 1\n0 1\n2 3\n1\n", {}).at(0));
  return check_steps(
      {outline, program, program, log, failed, false, [](const Outcome&) { return 0U; }});
}

Position stepped(const Board& board, Position at, Direction way) {
  return board.contains(neighbour(at, way)) ? neighbour(at, way) : at;
}

TEST(Steps, FindThePositionWhateverItIsCalled) {
  const Checklist checklist = checklist_for(stepped);
  EXPECT_EQ(checklist.watched.row, "col");
  EXPECT_EQ(checklist.watched.col, "row");
  EXPECT_EQ(checklist.status_of(RuleStep::move), Status::right);
  EXPECT_EQ(checklist.status_of(RuleStep::loop), Status::right);
  EXPECT_TRUE(checklist.of(RuleStep::turn).statements.empty()) << "14499 has no turn";
  // The script has no die.
  EXPECT_EQ(checklist.status_of(RuleStep::roll), Status::unsure);
}

TEST(Recording, DoesNotFollowANumberWhoseDifferencesCouldOverflow) {
  const SyntaxTree tree(std::string(script), python_language().grammar);
  const Outline outline = outline_of(tree, python_language().variables(tree));
  const auto kept = [&](std::string_view number) {
    const std::string log = fmt::format("\1S0\n\1V0 1\n\1V0 {}\n\1E0\n", number);
    return RecordingReader(outline).read(log).changes.back().value;
  };
  EXPECT_EQ(kept("-5000000000"), -5'000'000'000);
  EXPECT_EQ(kept("9223372036854775807"), unset);
  EXPECT_EQ(kept("\"-9223372036854775807\""), unset);
  EXPECT_TRUE(is_filler(kept("-6148914691236517206"))) << "Clang's filler, in 64 bits";
}

TEST(Steps, BlameOnlyTheEdgeThatIsWrong) {
  const Checklist checklist = checklist_for([](const Board& board, Position at, Direction way) {
    return way == Direction::west && at.col == 1 ? at : stepped(board, at, way);
  });
  EXPECT_EQ(checklist.of(RuleStep::edge).ways, std::set{Direction::west});
  EXPECT_EQ(checklist.status_of(RuleStep::move), Status::right);
}

TEST(Steps, JudgeAnEdgeByTheProgramsOwnStep) {
  const Checklist checklist = checklist_for([](const Board& board, Position at, Direction way) {
    const bool is_upright = way == Direction::north || way == Direction::south;
    return stepped(board, at, is_upright ? opposite(way) : way);
  });
  EXPECT_EQ(checklist.status_of(RuleStep::move), Status::wrong);
  EXPECT_NE(checklist.status_of(RuleStep::edge), Status::wrong);
}

}  // namespace
}  // namespace dicegrid
