// On a random board the die soon falls into a short cycle, so the strong tests are searched for.
#include <algorithm>
#include <utility>

#include "problems/generate.hpp"
#include "problems/scoring/scoring.hpp"
#include "problems/walk.hpp"

namespace dicegrid::scoring {
namespace {

// Most tests are the same for every seed, so that no seed is a weak one.
constexpr std::uint64_t fixed_seed = 23288;
constexpr int side = judge_max_side;
constexpr Size largest{side, side, judge_max_moves};

/// Points do not steer the die, so this one measures no region.
std::unique_ptr<Walk> route_of(const Case& input) {
  static const std::array<std::uint32_t, std::size_t{judge_max_side} * judge_max_side> no_sizes{};
  std::unique_ptr<Walk> walk = right_rules(input.problem).walk(input);
  walk->share(no_sizes);
  return walk;
}

/// Counts the ways in which the walk enters cells, and favours the far rows and columns.
std::size_t coverage(const Case& input) {
  const Board& board = input.board;
  std::vector<std::uint8_t> entered(board.cells().size() * 4);
  Position farthest;
  int nearest_to_corner = board.rows() + board.cols();
  const auto walk = route_of(input);
  while (walk->advance()) {
    const auto [row, col] = walk->step().position;
    entered[board.index_of({row, col}) * 4 + index_of(walk->step().move.value())] = 1;
    farthest = {std::max(farthest.row, row), std::max(farthest.col, col)};
    nearest_to_corner = std::min(nearest_to_corner, board.rows() + board.cols() - row - col);
  }
  const int reach = farthest.row + farthest.col + board.rows() + board.cols() - nearest_to_corner;
  return static_cast<std::size_t>(std::count(entered.begin(), entered.end(), 1) + 10L * reach);
}

/// Changes one cell at a time, and keeps each change that does not shorten the walk's tour.
Case long_walk(const Format& format, Random& random, Size size, int tries) {
  Case best = random_case(format, random, size);
  std::size_t best_coverage = coverage(best);
  for (; tries > 0; --tries) {
    Case changed = best;
    const auto walk = route_of(best);
    walk->skip_to(1 + random.below(size.moves));
    changed.board[walk->step().position] = static_cast<std::uint8_t>(random.between(1, 6));
    if (const std::size_t covered = coverage(changed); covered >= best_coverage) {
      best = std::move(changed);
      best_coverage = covered;
    }
  }
  return best;
}

/// The walk that goes longest without rolling one way. If it passes, that roll is not to blame.
Case without_direction(const Format& format, Random& random, Direction missing) {
  Case best;
  for (int tries = 0; tries < 60; ++tries) {
    const Case input = random_case(format, random, {5, 5, 30});
    const auto walk = route_of(input);
    while (walk->advance() && walk->step().move != missing) {
    }
    if (walk->step().number > best.moves) best = first_moves(input, walk->step().number);
  }
  return best;
}

Case patterned(const Format& format, Size size, const std::function<int(Position)>& cell) {
  return {format.problem, board_of(format, size, cell), {}, size.moves, {}};
}

/// One corridor, one cell wide, that winds through the whole board.
bool on_snake(int line, int along) {
  return line % 2 == 0 || along == (line % 4 == 1 ? judge_max_side - 1 : 0);
}

std::vector<Test> fixed_extremes(const Format& format) {
  Random fixed(fixed_seed + 1);
  const int highest = format.judge_highest_cell;
  const auto filled = [&](const std::function<int(Position)>& cell) {
    return patterned(format, largest, cell);
  };
  return {
      {"most-moves-small", long_walk(format, fixed, {2, 2, judge_max_moves}, 4)},
      {"wide", long_walk(format, fixed, {format.square ? 11 : 2, side, judge_max_moves}, 60)},
      {"tall", long_walk(format, fixed, {side, 2, judge_max_moves}, 60)},
      {"nearly-largest", long_walk(format, fixed, {side - 1, side, judge_max_moves - 1}, 100)},
      {"long-walk", long_walk(format, fixed, largest, 300)},
      {"long-walk", long_walk(format, fixed, largest, 300)},
      {"most-regions", filled([](Position at) { return 1 + (at.row * 2 + at.col) % 6; })},
      {"every-number", filled([&](Position) { return fixed.between(1, highest); })},
      {"snake-rows", filled([](Position at) { return on_snake(at.row, at.col) ? 4 : 3; })},
      {"snake-columns", filled([](Position at) { return on_snake(at.col, at.row) ? 2 : 5; })},
      {"rings", filled([](Position at) {
         return 3 + std::min({at.row, at.col, side - 1 - at.row, side - 1 - at.col}) % 2;
       })},
      {"porous", filled([&](Position) { return fixed.below(10) < 7 ? 3 : 6; })},
      {"all-one", filled([](Position) { return 1; })},
      {"largest-total", filled([&](Position) { return highest; })},
  };
}

/// They take longer to find than to run, and each fix is judged on them again.
template <ProblemId Id>
const std::vector<Test>& kept_extremes() {
  static const std::vector<Test> tests = fixed_extremes(format_of(Id));
  return tests;
}

}  // namespace

std::vector<Test> small_tests(const Format& format, std::uint64_t seed) {
  Random fixed(fixed_seed);
  Random seeded(seed);
  std::vector<Test> tests;
  for (const Size size : {Size{2, 2, 1},
                          {3, 3, 1},
                          {2, 3, 2},
                          {3, 2, 3},
                          {3, 3, 3},
                          {2, 2, 4},
                          {4, 4, 4},
                          {3, 4, 5},
                          {4, 3, 6},
                          {3, 3, 8}}) {
    tests.push_back({"tiny", long_walk(format, fixed, size, 2)});
  }
  tests.push_back({"one-number", patterned(format, {3, 3, 7}, [](Position) { return 3; })});
  tests.push_back({"chequered", patterned(format, {3, 4, 12}, [](Position at) {
                     return (at.row + at.col) % 2 == 0 ? 2 : 5;
                   })});
  for (const Direction missing : {Direction::west, Direction::north, Direction::south}) {
    tests.push_back(
        {std::string("late-") + letter(missing), without_direction(format, fixed, missing)});
  }
  for (const Size size : {Size{2, 4, 10},
                          {4, 2, 12},
                          {3, 3, 16},
                          {4, 4, 20},
                          {2, 2, 30},
                          {3, 5, 30},
                          {5, 3, 40},
                          {4, 4, 60},
                          {2, 6, 60},
                          {6, 2, 60},
                          {4, 5, 100},
                          {5, 4, 100},
                          {5, 5, 150}}) {
    tests.push_back({"long-walk", long_walk(format, fixed, size, 12)});
  }
  for (int count = 0; count < 6; ++count) {
    const int rows = seeded.between(3, 5);
    const int cols = seeded.between(2, 5);
    tests.push_back({"random", long_walk(format, seeded, {rows, cols, 10 + seeded.below(60)}, 4)});
  }
  return tests;
}

std::vector<Test> extreme_tests(const Format& format, std::uint64_t seed) {
  Random seeded(~seed);
  std::vector<Test> tests = format.problem == ProblemId::codetree
                                ? kept_extremes<ProblemId::codetree>()
                                : kept_extremes<ProblemId::boj_23288>();
  for (int count = 0; count < 4; ++count) {
    tests.push_back({"random", random_case_up_to(format, seeded, side, judge_max_moves)});
  }
  for (int count = 0; count < 2; ++count) {
    tests.push_back({"random-largest", long_walk(format, seeded, largest, 40)});
  }
  return tests;
}

}  // namespace dicegrid::scoring
