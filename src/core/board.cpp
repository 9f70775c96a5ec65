#include <dicegrid/board.hpp>
#include <stdexcept>
#include <utility>

namespace dicegrid {

Board::Board(int rows, int cols, std::vector<std::uint8_t> cells)
    : rows_(rows), cols_(cols), cells_(std::move(cells)) {
  if (rows < 1 || cols < 1 || rows > max_cells / cols) {
    throw std::invalid_argument("a board has 1 to 10^8 cells");
  }
  if (std::cmp_not_equal(cells_.size(), rows * cols)) {
    throw std::invalid_argument("a board needs rows * cols cells");
  }
}

}  // namespace dicegrid
