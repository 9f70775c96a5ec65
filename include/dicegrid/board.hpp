#pragma once

#include <cassert>
#include <cstddef>
#include <cstdint>
#include <dicegrid/geometry.hpp>
#include <span>
#include <vector>

namespace dicegrid {

inline constexpr int max_cells = 100'000'000;
inline constexpr int max_cell_number = 99;

/// A rectangle of numbers, one byte a cell.
class Board {
 public:
  Board() = default;

  /// `cells` holds the rows one after another. Throws std::invalid_argument unless there are
  /// rows * cols of them, at least one and at most `max_cells`.
  Board(int rows, int cols, std::vector<std::uint8_t> cells);

  [[nodiscard]] int rows() const { return rows_; }
  [[nodiscard]] int cols() const { return cols_; }
  [[nodiscard]] std::span<const std::uint8_t> cells() const { return cells_; }
  [[nodiscard]] std::span<std::uint8_t> cells() { return cells_; }

  [[nodiscard]] bool contains(Position position) const {
    return position.row >= 0 && position.row < rows_ && position.col >= 0 && position.col < cols_;
  }

  /// The place of a cell in `cells()`. The board must contain the position.
  [[nodiscard]] std::size_t index_of(Position position) const;

  std::uint8_t& operator[](Position position) { return cells_[index_of(position)]; }
  std::uint8_t operator[](Position position) const { return cells_[index_of(position)]; }

  friend bool operator==(const Board&, const Board&) = default;

 private:
  int rows_ = 0;
  int cols_ = 0;
  std::vector<std::uint8_t> cells_;
};

inline std::size_t Board::index_of(Position position) const {
  assert(contains(position));
  return static_cast<std::size_t>(position.row) * static_cast<std::size_t>(cols_) +
         static_cast<std::size_t>(position.col);
}

}  // namespace dicegrid
