// Small boards with long command lists are the strong tests: a wrong exchange needs many moves
// to come round to the top face.
#include <algorithm>
#include <utility>

#include "problems/generate.hpp"
#include "problems/stamping/stamping.hpp"

namespace dicegrid::stamping {
namespace {

// Most tests are the same for every seed, so that no seed is a weak one.
constexpr std::uint64_t fixed_seed = 14499;

/// Builds a case's commands while keeping track of where they lead.
class Route {
 public:
  Route(Case input, Position start) : input_(std::move(input)), at_(start) {
    input_.start = start;
    input_.board[start] = 0;
    input_.commands.clear();
  }

  [[nodiscard]] bool can_go(Direction way) const {
    return input_.board.contains(neighbour(at_, way));
  }

  void go(Direction way) {
    if (can_go(way)) at_ = neighbour(at_, way);
    input_.commands.push_back(way);
  }

  /// Goes to the edge, and tries once to leave by it.
  void run_into(Direction way) {
    while (can_go(way)) go(way);
    go(way);
  }

  /// Fills up to `count` commands with random ones, none of them ignored.
  void wander(Random& random, std::size_t count) {
    while (input_.commands.size() < count) {
      const Direction way = all_directions.at(random.below(4));
      if (can_go(way)) go(way);
    }
  }

  /// Ends with random moves up to K, so that the last command counts.
  Case finish(Random& random) {
    input_.commands.resize(std::min<std::size_t>(input_.commands.size(), input_.moves));
    wander(random, input_.moves);
    return std::move(input_);
  }

  [[nodiscard]] std::size_t length() const { return input_.commands.size(); }

 private:
  Case input_;
  Position at_;
};

Case never_ignored(const Format& format, Random& random, Size size) {
  const Case input = random_case(format, random, size);
  return Route(input, input.start).finish(random);
}

/// A test that passes clears one roll of blame.
Case without_direction(const Format& format, Random& random, Direction missing) {
  Case input = random_case(format, random, {4, 4, 40});
  // From the side that it can never return to, the die has the whole board to cross.
  const int side = missing == Direction::east || missing == Direction::south ? 3 : 0;
  input.start = {side, side};
  input.board[input.start] = 0;
  for (Direction& command : input.commands) {
    while (command == missing || (command == opposite(missing) && random.below(2) == 0)) {
      command = all_directions.at(random.below(4));
    }
  }
  return input;
}

/// Round the rim and into every edge, where an array one short goes wrong.
Case round_the_rim(Case input, Random& random, Position start) {
  Route route(std::move(input), start);
  for (Direction way = Direction::east; route.length() < 900; way = clockwise(way)) {
    route.run_into(way);
    if (route.length() > 300) route.wander(random, route.length() + 7);
  }
  return route.finish(random);
}

/// Over every cell twice, line by line.
Case over_every_cell(Case input, Random& random, Direction along, Direction across) {
  Route route(std::move(input), {0, 0});
  for (int line = 0; line < 2 * judge_max_side; ++line, along = opposite(along)) {
    route.run_into(along);
    route.go(line < judge_max_side ? across : opposite(across));
  }
  return route.finish(random);
}

}  // namespace

std::vector<Test> small_tests(const Format& format, std::uint64_t seed) {
  Random fixed(fixed_seed);
  Random seeded(seed);
  std::vector<Test> tests;
  for (const Size size : {Size{1, 2, 1}, {2, 1, 2}, {2, 3, 5}, {3, 2, 8}, {3, 3, 12}}) {
    tests.push_back({"tiny", never_ignored(format, fixed, size)});
  }
  tests.push_back({"one-cell", random_case(format, fixed, {1, 1, 4})});
  for (const Size size : {Size{2, 2, 6}, {2, 3, 10}, {3, 2, 14}, {3, 4, 20}}) {
    tests.push_back({"short", random_case(format, fixed, size)});
  }
  for (const Direction missing : all_directions) {
    tests.push_back(
        {std::string("never-") + letter(missing), without_direction(format, fixed, missing)});
  }
  tests.push_back({"one-row", random_case(format, fixed, {1, 5, 80})});
  tests.push_back({"one-column", random_case(format, fixed, {5, 1, 80})});
  for (const Size size : {Size{2, 2, 60}, {3, 3, 80}, {3, 5, 120}, {5, 3, 120}}) {
    tests.push_back({"none-ignored", never_ignored(format, fixed, size)});
  }
  for (const Size size : {Size{2, 3, 100},
                          {3, 2, 100},
                          {3, 3, 150},
                          {3, 4, 150},
                          {4, 3, 150},
                          {4, 4, 200},
                          {2, 6, 200},
                          {6, 2, 200}}) {
    tests.push_back({"long", random_case(format, fixed, size)});
  }
  for (int count = 0; count < 6; ++count) {
    const int rows = seeded.between(2, 5);
    const int cols = seeded.between(2, 5);
    tests.push_back({"random", random_case(format, seeded, {rows, cols, 60 + seeded.below(141)})});
  }
  return tests;
}

std::vector<Test> extreme_tests(const Format& format, std::uint64_t seed) {
  Random fixed(fixed_seed + 1);
  Random seeded(~seed);
  constexpr int side = judge_max_side;
  const auto full = [&](int rows, int cols, int lowest, int highest) {
    const Size size{rows, cols, judge_max_moves};
    Case input = random_case(format, fixed, size);
    input.board = board_of(format, size, [&](Position) { return fixed.between(lowest, highest); });
    input.board[input.start] = 0;
    return input;
  };
  const auto rim = [&](int rows, int cols, Position start) {
    return round_the_rim(full(rows, cols, 1, 9), fixed, start);
  };
  const auto sweep = [&](int lowest, int highest, Direction along, Direction across) {
    return over_every_cell(full(side, side, lowest, highest), fixed, along, across);
  };
  std::vector<Test> tests{
      {"all-ignored", full(1, 1, 0, 0)},
      {"longest-row", rim(1, side, {0, side - 1})},
      {"longest-column", rim(side, 1, {side - 1, 0})},
      {"wide", rim(2, side, {1, side - 1})},
      {"tall", rim(side, 2, {side - 1, 1})},
      {"last-corner", rim(side, side, {side - 1, side - 1})},
      {"last-row", rim(side, side - 1, {side - 1, 3})},
      {"last-column", rim(side - 1, side, {4, side - 1})},
      {"every-row", sweep(0, 9, Direction::east, Direction::south)},
      {"every-column", sweep(1, 9, Direction::south, Direction::east)},
      {"all-nine", sweep(9, 9, Direction::east, Direction::south)},
      {"all-zero", full(side, side, 0, 0)},
      {"most-output", never_ignored(format, fixed, {side, side, judge_max_moves})},
      {"most-moves-small", never_ignored(format, fixed, {3, 3, judge_max_moves})},
  };
  for (int count = 0; count < 4; ++count) {
    tests.push_back({"random", random_case_up_to(format, seeded, side, judge_max_moves)});
  }
  for (int count = 0; count < 2; ++count) {
    tests.push_back({"random-largest", random_case(format, seeded, {side, side, judge_max_moves})});
  }
  return tests;
}

}  // namespace dicegrid::stamping
