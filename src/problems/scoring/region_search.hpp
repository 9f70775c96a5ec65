// The breadth-first search that learners write, with the ways it goes wrong. Under the default
// rules it is the plain twin of `Regions`.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "problems/scoring/scoring.hpp"
#include "problems/walk.hpp"

namespace dicegrid::scoring {

/// The cell that a program reaches with this position, if it reaches one.
inline std::optional<Position> cell_reached(const Board& board, Position position,
                                            Outside outside) {
  if (outside != Outside::zeros) {
    if (position.row < 0) position.row += board.rows();
    if (position.col < 0) position.col += board.cols();
  }
  return board.contains(position) ? std::optional(position) : std::nullopt;
}

class RegionSearch {
 public:
  RegionSearch(const Board& board, const RegionRules& rules, Outside outside);

  /// The position must reach a cell.
  std::uint64_t size_at(Position position);

  /// The worst that any search so far has met.
  [[nodiscard]] Undefined undefined() const { return undefined_; }
  [[nodiscard]] std::uint64_t cells_queued() const { return cells_queued_; }

 private:
  std::uint64_t search(Position first);
  std::uint64_t count_straight_lines(Position first);
  void measure_all();
  [[nodiscard]] std::size_t index_reached(Position position) const;
  /// Null unless the search takes this cell for one with that number.
  std::uint8_t* mark_if_joined(Position position, std::uint8_t number);

  const Board& board_;
  const RegionRules& rules_;
  Outside outside_;
  std::vector<std::uint8_t> marked_;
  std::vector<Position> queue_;
  std::vector<std::uint64_t> sizes_;
  Undefined undefined_ = Undefined::none;
  std::uint64_t cells_queued_ = 0;
};

}  // namespace dicegrid::scoring
