// The rules as data. The right rules are the default values, and a mistake changes one of them.
#pragma once

#include <array>
#include <cstdint>
#include <dicegrid/case.hpp>
#include <dicegrid/die.hpp>
#include <memory>

namespace dicegrid {

class Walk;

/// Stands for a number that a model cannot know, such as one read from off the board.
inline constexpr std::uint8_t unknown = 255;

/// A die whose faces hold their own places. Rolled, it tells where each face came from.
inline constexpr Die face_places{{0, 1, 2, 3, 4, 5}};

struct EdgeTest {
  /// Cells allowed past each edge, by direction. -1 stops one short.
  std::array<int, 4> slack{};
  bool rows_use_width = false;
  bool cols_use_height = false;
  /// Only the edge ahead is tested, as when each direction has an `if` of its own.
  bool ahead_only = false;
  /// It is tested with ==, so a die that is already past the edge goes on.
  bool by_equality = false;

  [[nodiscard]] bool allows(const Board& board, Position target, Direction heading) const {
    const int rows = rows_use_width ? board.cols() : board.rows();
    const int cols = cols_use_height ? board.rows() : board.cols();
    // How far the target lies past what is allowed, at each edge.
    const int east = target.col - (cols - 1) - slack[0];
    const int west = -target.col - slack[1];
    const int north = -target.row - slack[2];
    const int south = target.row - (rows - 1) - slack[3];
    if (!by_equality && !ahead_only) return east <= 0 && west <= 0 && north <= 0 && south <= 0;
    const int ahead = std::array{east, west, north, south}[index_of(heading)];
    return by_equality ? ahead != 1 : ahead <= 0;
  }

  friend bool operator==(const EdgeTest&, const EdgeTest&) = default;
};

/// What a program that does not crash may find off the board.
enum class Outside {
  zeros,          // a C array with room to spare
  wrapped,        // Python's negative indices
  wrapped_table,  // the same, with region sizes looked up in a table
};

/// What every problem's rules have.
struct Rules {
  /// By direction: for each face, the place of the face that it takes its number from.
  std::array<Die, 4> rolls{face_places.rolled(Direction::east), face_places.rolled(Direction::west),
                           face_places.rolled(Direction::north),
                           face_places.rolled(Direction::south)};
  Die start_faces;
  EdgeTest edges;
  int extra_moves = 0;
  Outside outside = Outside::zeros;

  virtual ~Rules() = default;

  [[nodiscard]] virtual std::unique_ptr<Rules> clone() const = 0;

  /// The case and these rules must outlive the walk.
  [[nodiscard]] virtual std::unique_ptr<Walk> walk(const Case& input) const = 0;

  /// The case, changed so that a program with these rules stops before its undefined move.
  [[nodiscard]] virtual Case before_undefined(const Case& input,
                                              std::uint64_t undefined_move) const;

  void roll(Die& die, Direction direction) const {
    const Die before = die;
    for (const Face face : all_faces) {
      const std::uint8_t source = rolls[index_of(direction)][face];
      die[face] = source == unknown ? unknown : before.faces[source];
    }
  }
};

/// The case cut down to its first moves.
Case first_moves(Case input, std::uint64_t moves);

}  // namespace dicegrid
