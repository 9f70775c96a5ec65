#include "problems/generate.hpp"

#include <utility>
#include <vector>

namespace dicegrid {
namespace {

/// The numbers that a board draws its cells from. A repeat makes a number likelier.
std::vector<int> random_palette(const Format& format, Random& random) {
  std::vector<int> palette;
  if (format.has_commands) {
    for (int number = 1; number <= format.judge_highest_cell; ++number) palette.push_back(number);
    palette.resize(palette.size() + 1 + 4 * random.below(3), 0);
    return palette;
  }
  // Past 6 a cell beats every face, so those numbers say less about the die.
  const int highest = random.below(3) == 0 ? format.judge_highest_cell : 6;
  palette.resize(random.below(2) == 0 ? 3 : 12);
  for (int& number : palette) number = random.between(format.judge_lowest_cell, highest);
  return palette;
}

}  // namespace

Board board_of(const Format& format, Size size, const std::function<int(Position)>& cell) {
  const int cols = format.square ? size.rows : size.cols;
  std::vector<std::uint8_t> cells;
  cells.reserve(static_cast<std::size_t>(size.rows) * static_cast<std::size_t>(cols));
  for (int row = 0; row < size.rows; ++row) {
    for (int col = 0; col < cols; ++col) {
      cells.push_back(static_cast<std::uint8_t>(cell({row, col})));
    }
  }
  return {size.rows, cols, std::move(cells)};
}

Case random_case(const Format& format, Random& random, Size size) {
  const std::vector<int> palette = random_palette(format, random);
  Case input{
      format.problem,
      board_of(format, size, [&](Position) { return palette[random.below(palette.size())]; }),
      {},
      size.moves,
      {}};
  if (format.has_commands) {
    input.start.row = random.between(0, input.board.rows() - 1);
    input.start.col = random.between(0, input.board.cols() - 1);
    input.board[input.start] = 0;
    input.commands.resize(size.moves);
    for (Direction& command : input.commands) command = all_directions.at(random.below(4));
  }
  return input;
}

Case random_case_up_to(const Format& format, Random& random, int side, std::uint64_t moves) {
  Size size{};
  size.rows = random.between(format.min_side, side);
  size.cols = random.between(format.min_side, side);
  size.moves = 1 + random.below(moves);
  return random_case(format, random, size);
}

std::vector<Case> telling_cases(const Format& format) {
  std::vector<Case> cases;
  const auto add = [&](Size size, const std::function<int(Position)>& cell) -> Case& {
    return cases.emplace_back(
        Case{format.problem, board_of(format, size, cell), {}, size.moves, {}});
  };
  if (format.has_commands) {
    // From the middle and never near an edge, so every command prints.
    using enum Direction;
    const std::vector commands{east, north, west, south, south, north};
    for (const std::uint64_t moves : {4U, 5U, 6U}) {
      Case& input = add({5, 5, moves}, [](Position at) { return 2 + (at.row + at.col) % 3; });
      input.start = {2, 2};
      input.board[input.start] = 0;
      input.commands = commands;
      input.commands.resize(moves);
    }
    return cases;
  }
  // On one number the total does not depend on the way taken, nor on lone cells on the search.
  add({3, 4, 2}, [](Position) { return 5; });
  add({4, 3, 3}, [](Position) { return 2; });
  add({3, 3, 1}, [](Position at) { return 2 + (2 * at.row + 4 * at.col) % 5; });
  return cases;
}

}  // namespace dicegrid
