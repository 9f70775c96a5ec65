// The ways in which a program may hold a role, and the values that it then should and does have.
#pragma once

#include <map>
#include <optional>

#include "observe/moves.hpp"
#include "problems/role.hpp"

namespace dicegrid {

/// Where in the rules' cycle the program's loop starts a turn.
enum class Phase {
  after_move,
  /// The step, the exchange, the score or the turn is left for the top of the next.
  lagging,
  /// The next bounce has been made already.
  leading,
};

struct Binding {
  std::size_t location = no_index;
  /// What the program adds: 1 for a position that counts from 1, or for a padded board.
  Value offset = 0;
  Phase phase = Phase::after_move;
  /// A table's locations, row by row. Of a face: `location` is an index into these.
  std::vector<std::vector<std::size_t>> elements{};
  /// The program's own numbering of headings, taken modulo 4 if it `wraps`.
  std::map<Value, Direction> headings{};
  bool wraps = false;

  /// The location that holds a table's cell, or `no_index` beyond what is recorded.
  [[nodiscard]] std::size_t cell(Position at) const;
  /// For any role but a table: the location that holds its value now, or `no_index`.
  [[nodiscard]] std::size_t holder(const State& state) const;
};

using Bindings = std::map<Role, Binding>;

/// By the rules, or nothing where they cannot say. A table's value is a hash of its cells.
std::optional<Value> right_value(Role role, Phase phase, const Moves& moves, std::size_t move);

/// The board that a program in this phase should hold.
const Board& right_board(Phase phase, const Moves& moves, std::size_t move);

/// 1 in each cell of the region that the die is on, and 0 elsewhere.
Board region_under(const Scene& scene);

constexpr bool is_table(Role role) { return role == Role::board || role == Role::visited; }

/// In the same terms as `right_value`, or `unset`.
Value seen_value(Role role, const Binding& binding, const Moves& moves, std::size_t move);

}  // namespace dicegrid
