// The path of the program's own die. Its position is the pair of numbers that walks one cell at a
// time, from one turn of a loop to the next. It need not be right.
#pragma once

#include <optional>
#include <vector>

#include "steps/turns.hpp"

namespace dicegrid {

/// One guess at how a program keeps its position.
struct Tracking {
  enum class Timing {
    usual,
    /// The first move is made before the loop.
    peeled,
    /// Each turn ends by stepping to the cell of the next.
    leading,
    /// Each turn starts by taking the cell that the last one left in a queue.
    lagging,
  };

  /// Locations. The row is `no_index` for a die that never leaves the first.
  std::size_t row;
  std::size_t col;
  int origin = 0;
  Timing timing = Timing::usual;
  /// By the way that it really steps: the way that its rolls and turns take that for.
  std::array<Direction, 4> meant = all_directions;
};

/// Nothing unless the two are neighbours.
std::optional<Direction> way_between(Position from, Position to);

struct Move {
  /// From 1.
  std::size_t number;
  /// Its executions, and the program's state on either side of them.
  std::size_t begin;
  std::size_t end;
  const State* before;
  const State* after;
  Position from;
  Position to;
  /// The run ended badly in it.
  bool is_cut = false;
  /// Turns of the loop just before it, in which the die neither moved nor scored.
  std::size_t idle_turns = 0;

  // The checks fill in the rest, as far as they see it.
  /// The way that the program meant to go, before any bounce.
  std::optional<Direction> set_out{};
  bool meets_an_edge = false;
  /// The face that it compared with its cell, and the one that it printed.
  std::optional<Value> bottom{};
  std::optional<Value> top{};

  [[nodiscard]] std::optional<Direction> way() const { return way_between(from, to); }
  /// Whether it got far enough to show where the die went.
  [[nodiscard]] bool shows_its_step() const { return !is_cut || from != to; }
};

struct Path {
  const Turns* turns;
  Position start;
  /// They end with the first that leaves the board.
  std::vector<Move> moves{};
  /// Those are all the moves of a run that ended well.
  bool is_whole = false;

  [[nodiscard]] const TracedRun& run() const { return *turns->run; }
  [[nodiscard]] const Case& input() const { return run().input; }
  [[nodiscard]] const Board& board() const { return input().board; }
  [[nodiscard]] const State& first_state() const { return turns->states.front(); }
};

/// The likeliest pairs of locations, each in both orders, from both origins and with each timing.
/// With `are_set`, they have values when the loop starts. One that waits in a queue has none.
std::vector<Tracking> possible_trackings(const std::vector<Turns>& all,
                                         const std::vector<Location>& locations, bool are_set);

/// Nothing if the loop never turned. `total` is the location of the
/// points, or `no_index`.
std::optional<Path> path_of(const Turns& turns, const Tracking& tracking, std::size_t total);

}  // namespace dicegrid
