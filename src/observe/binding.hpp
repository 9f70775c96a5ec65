// The things that the rules keep track of, and the ways in which a program may hold one.
#pragma once

#include <array>
#include <map>
#include <optional>

#include "observe/moves.hpp"

namespace dicegrid {

/// In the order in which a move settles them. The faces are in the order of `all_faces`.
enum class Role { row, col, top, bottom, north, south, east, west, board, total, heading };

inline constexpr std::array all_roles{Role::row,   Role::col,   Role::top,    Role::bottom,
                                      Role::north, Role::south, Role::east,   Role::west,
                                      Role::board, Role::total, Role::heading};

constexpr bool is_face(Role role) { return role >= Role::top && role <= Role::west; }
constexpr Face face_of(Role role) { return static_cast<Face>(static_cast<int>(role) - 2); }
constexpr Role role_of(Face face) { return static_cast<Role>(index_of(face) + 2); }

/// Where in the rules' cycle the program's loop starts a turn.
enum class Phase {
  after_move,
  /// The step, the exchange, the score or the turn is left for the top of the next.
  lagging,
  /// The next bounce has been made already.
  leading,
};

struct Reading {
  std::size_t location = no_index;
  /// What the program adds: 1 for a position that counts from 1, or for a padded board.
  Value offset = 0;
  Phase phase = Phase::after_move;
  /// A board's locations, row by row. Of a face: `location` is an index into these.
  std::vector<std::vector<std::size_t>> elements{};
  /// The program's own numbering of headings, taken modulo 4 if it `wraps`.
  std::map<Value, Direction> headings{};
  bool wraps = false;

  /// The location that holds a board's cell, or `no_index` beyond what is recorded.
  [[nodiscard]] std::size_t cell(Position at) const;
  /// For any role but the board: the location that holds its value now, or `no_index`.
  [[nodiscard]] std::size_t holder(const State& state) const;
};

/// By the rules, or nothing where they cannot say. A board's value is a hash of its cells.
std::optional<Value> right_value(Role role, Phase phase, const Moves& moves, std::size_t move);

/// The board that a program in this phase should hold.
const Board& right_board(Phase phase, const Moves& moves, std::size_t move);

/// In the same terms as `right_value`, or `unset`.
Value seen_value(Role role, const Reading& reading, const Moves& moves, std::size_t move);

}  // namespace dicegrid
