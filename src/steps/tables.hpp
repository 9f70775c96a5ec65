// A program's arrays of two dimensions, such as its board and its marks.
#pragma once

#include <optional>
#include <vector>

#include "steps/turns.hpp"

namespace dicegrid {

struct Table {
  /// Locations, by their two indices.
  std::vector<std::vector<std::size_t>> elements;
  /// Any one of them.
  std::size_t location;
  int origin = 0;
  /// Its first index is the column.
  bool is_transposed = false;

  /// `no_index` beyond what is recorded.
  [[nodiscard]] std::size_t location_of(Position position) const;
  [[nodiscard]] Value at(const State& state, Position position) const;
};

std::vector<Table> tables_in(const std::vector<Location>& locations);

/// The table that is most like the input's board when the loop starts, if any is much like it.
/// Of two names for one table, it takes the one that the loop uses, which is never out of date.
std::optional<Table> board_in(const std::vector<Turns>& all, const RecordingReader& reader,
                              const Node& loop);

/// The first cell in which they differ.
std::optional<Position> misread_cell(const Table& table, const State& state, const Board& board);

/// Row by row.
std::vector<Position> cells_of(const Board& board);

}  // namespace dicegrid
