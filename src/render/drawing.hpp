// The board and the die's net, in characters.
#pragma once

#include <dicegrid/board.hpp>
#include <dicegrid/die.hpp>
#include <functional>

#include "render/layout.hpp"

namespace dicegrid {

/// A face or cell, or a blank where it is not known.
std::string number_text(int number);

/// The customary net. A star marks each face that differs from `other`'s.
Lines draw_net(const Die& die, const Die& other, std::size_t digits, const Style& style);

struct BoardView {
  /// The number of the first row and column.
  int origin;
  std::size_t digits;
  std::size_t most_columns;
  int most_rows;
};

/// The die's cell is [n], and a marked one (n). A board too large for the view shows the part
/// around the die, and says which part that is.
Lines draw_board(const Board& board, Position die, const std::function<bool(Position)>& is_marked,
                 const BoardView& view, const Style& style);

}  // namespace dicegrid
