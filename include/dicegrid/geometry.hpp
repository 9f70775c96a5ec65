#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace dicegrid {

/// The values are the commands of 14499.
enum class Direction : std::uint8_t { east = 1, west, north, south };

inline constexpr std::array all_directions{Direction::east, Direction::west, Direction::north,
                                           Direction::south};

/// The place of a direction in `all_directions`.
constexpr std::size_t index_of(Direction direction) {
  return static_cast<std::size_t>(direction) - 1;
}

constexpr Direction clockwise(Direction direction) {
  constexpr std::array turned{Direction::south, Direction::north, Direction::east, Direction::west};
  return turned[index_of(direction)];
}

constexpr Direction opposite(Direction direction) { return clockwise(clockwise(direction)); }

constexpr Direction counter_clockwise(Direction direction) {
  return opposite(clockwise(direction));
}

/// E, W, N or S.
constexpr char letter(Direction direction) { return "EWNS"[index_of(direction)]; }

/// Counts from 0 in every problem. Rows run south, columns east.
struct Position {
  int row = 0;
  int col = 0;

  friend constexpr bool operator==(Position, Position) = default;
};

constexpr Position neighbour(Position position, Direction direction) {
  constexpr std::array<Position, 4> offsets{{{0, 1}, {0, -1}, {-1, 0}, {1, 0}}};
  const Position offset = offsets[index_of(direction)];
  return {position.row + offset.row, position.col + offset.col};
}

}  // namespace dicegrid
