// The public interface, on cases small enough to work out on paper.
#include <gtest/gtest.h>

#include <algorithm>
#include <stdexcept>

#include "core/random.hpp"
#include "naive.hpp"
#include "problems/generate.hpp"

namespace dicegrid {
namespace {

constexpr Die numbered{{1, 6, 2, 5, 3, 4}};

constexpr bool rolls_can_be_undone(Direction way) {
  const Die once = numbered.rolled(way);
  return once != numbered && once.rolled(opposite(way)) == numbered &&
         once.rolled(way).rolled(way).rolled(way) == numbered;
}
static_assert(std::ranges::all_of(all_directions, rolls_can_be_undone));

Case only_case(std::string_view text) { return read_cases(text).at(0); }

TEST(Die, RollsEastWithItsTopGoingEast) {
  EXPECT_EQ(numbered.rolled(Direction::east), (Die{{4, 3, 2, 5, 1, 6}}));
}

TEST(Die, RollsNorthWithItsTopGoingNorth) {
  EXPECT_EQ(numbered.rolled(Direction::north), (Die{{5, 2, 1, 6, 3, 4}}));
}

TEST(Solve, BringsATakenNumberToTheTopTwoRollsLater) {
  EXPECT_EQ(solve(only_case("1 4 0 0 4\n0 7 0 0\n1 1 1 1\n")), "0\n0\n7\n");
}

TEST(Solve, GivesTheMirroredDieAnotherTotal) {
  const std::string board = "3 1 1\n2 3 4\n5 6 1\n";
  EXPECT_EQ(solve(only_case("3 3 3\n" + board)), "7\n");
  EXPECT_EQ(solve(only_case("3 3\n" + board)), "9\n");
}

TEST(Solve, KeepsATotalPast64BitsExact) {
  EXPECT_EQ(solve(only_case("2 2 1000000000000000000\n99 99\n99 99\n")), "396000000000000000000\n");
}

TEST(Solve, AgreesWithTheTwinAcrossBatchesOfCommands) {
  Random random(1);
  for (const Size size : {Size{1, 1, 5000}, {3, 3, 100'001}, {20, 20, 70'000}, {300, 7, 40'000}}) {
    const Case input = random_case(format_of(ProblemId::boj_14499), random, size);
    const std::string text = to_input_text(input);
    CaseReader reader(bytes_of(text));
    std::string streamed;
    solve_all(reader, [&](std::string_view piece) { streamed += piece; });
    EXPECT_TRUE(streamed == naive::answer(input));
    EXPECT_TRUE(streamed == solve(input));
  }
}

TEST(Solve, PutsOneEmptyLineBetweenAnswers) {
  CaseReader reader(bytes_of("2 1\n1 2\n3 4\n2 1\n5 5\n5 5\n"));
  std::string answers;
  solve_all(reader, [&](std::string_view piece) { answers += piece; });
  EXPECT_EQ(answers, "2\n\n20\n");
}

TEST(Regions, FollowASnakeThroughManyTiles) {
  constexpr int side = 801;
  const Board board = board_of(format_of(ProblemId::codetree), {side, side, 1}, [](Position at) {
    return at.col % 2 == 0 || at.row == (at.col % 4 == 1 ? side - 1 : 0) ? 1 : 2;
  });
  Regions regions(board);
  EXPECT_EQ(regions.size_at({0, 0}), 401U * side + 400);
  EXPECT_EQ(regions.size_at({0, 1}), side - 1U);
}

TEST(Board, RefusesCellsThatDoNotFillIt) {
  EXPECT_THROW(Board(2, 2, {1, 2, 3}), std::invalid_argument);
  EXPECT_THROW(Board(0, 1, {}), std::invalid_argument);
  EXPECT_THROW(Board(1 << 16, 1 << 16, {}), std::invalid_argument);
}

TEST(Validate, GuardsSolveAndStepper) {
  const Board wide(2, 3, {0, 1, 2, 3, 4, 5});
  const std::vector<Case> broken{
      {},
      {ProblemId::boj_14499, wide, {2, 0}, 0, {}},
      {ProblemId::boj_14499, wide, {}, 2, {Direction::east}},
      {ProblemId::boj_14499, wide, {}, 1, {Direction{}}},
      {ProblemId::boj_14499, Board(1, 1, {100}), {}, 0, {}},
      {ProblemId::boj_23288, Board(1, 2, {1, 1}), {}, 1, {}},
      {ProblemId::boj_23288, wide, {1, 1}, 1, {}},
      {ProblemId::boj_23288, wide, {}, max_scoring_moves + 1, {}},
      {ProblemId::codetree, wide, {}, 1, {}},
  };
  for (const Case& input : broken) {
    EXPECT_THROW(solve(input), std::invalid_argument);
    EXPECT_THROW(Stepper{input}, std::invalid_argument);
  }
}

}  // namespace
}  // namespace dicegrid
