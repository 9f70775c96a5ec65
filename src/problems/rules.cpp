#include "problems/rules.hpp"

#include <algorithm>
#include <functional>

namespace dicegrid {

bool EdgeTest::allows(const Board& board, Position target, Direction heading) const {
  const int rows = rows_use_width ? board.cols() : board.rows();
  const int cols = cols_use_height ? board.rows() : board.cols();
  // How far past each edge the target lies, in the order of `all_directions`.
  const std::array past{target.col - (cols - 1), -target.col, -target.row, target.row - (rows - 1)};
  if (by_equality) return past[index_of(heading)] != slack[index_of(heading)] + 1;
  if (ahead_only) return past[index_of(heading)] <= slack[index_of(heading)];
  return std::equal(past.begin(), past.end(), slack.begin(), std::less_equal<>());
}

Die Rules::rolled(const Die& die, Direction direction) const {
  Die next;
  for (const Face face : all_faces) {
    const std::uint8_t source = rolls[index_of(direction)][face];
    next[face] = source == unknown ? unknown : die.faces[source];
  }
  return next;
}

Case Rules::before_undefined(const Case& input, std::uint64_t undefined_move) const {
  const auto moves = static_cast<std::int64_t>(undefined_move) - 1 - extra_moves;
  return first_moves(input, static_cast<std::uint64_t>(std::max<std::int64_t>(moves, 0)));
}

Case first_moves(Case input, std::uint64_t moves) {
  input.moves = std::min(input.moves, moves);
  if (!input.commands.empty()) input.commands.resize(input.moves);
  return input;
}

}  // namespace dicegrid
