#include "problems/rules.hpp"

#include <algorithm>

namespace dicegrid {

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
