// Makes cases. The same seed gives the same case on every platform.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "core/format.hpp"
#include "core/random.hpp"

namespace dicegrid {

struct Size {
  int rows;
  /// Ignored where the board is square.
  int cols;
  std::uint64_t moves;
};

/// Asks for the cells row by row.
Board board_of(const Format& format, Size size, const std::function<int(Position)>& cell);

/// Cells, start and commands are all as the judge could send them. Boards vary in kind: a few
/// numbers make large regions, and empty cells make the die stamp.
Case random_case(const Format& format, Random& random, Size size);

/// The same, with each side and the moves drawn up to the given ones.
Case random_case_up_to(const Format& format, Random& random, int side, std::uint64_t moves);

/// Tiny cases whose answers survive most mistakes, and that a solution of another problem, which
/// misreads the header, does not hit by chance.
std::vector<Case> telling_cases(const Format& format);

}  // namespace dicegrid
