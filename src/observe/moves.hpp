// A recording cut into moves, and the same moves as some rules play them.
#pragma once

#include <vector>

#include "trace/recording.hpp"
#include "problems/walk.hpp"

namespace dicegrid {

struct TracedRun {
  Case input;
  Recording recording;
  /// It ended by itself, with status 0, and all of it was logged.
  bool finished;
  /// Its answer was right, and showed enough of the die for that to mean something.
  bool passed;
  /// The last number that it printed.
  Value answer;
  /// It ended as the run that was judged did. With undefined behaviour, two builds may differ.
  bool is_faithful = true;
};

/// The loop or function whose every turn is a move.
struct MoveLoop {
  std::size_t statement = no_index;
  /// It reverses at an edge and goes round again without counting that turn.
  bool bounce_takes_a_turn = false;
  /// The first move is made before it starts, so the state before that move is never seen.
  bool is_peeled = false;
  bool is_a_function = false;
};

struct Moves {
  const TracedRun* run;
  /// By the rules, from the start to the last move before any undefined behaviour.
  std::vector<Scene> scenes;
  /// The execution at which each move ends, and the program's state there. Move 0 is the set-up.
  std::vector<std::size_t> ends{};
  std::vector<State> states{};
  /// The first move whose state was seen.
  std::size_t first = 0;

  [[nodiscard]] std::size_t start_of(std::size_t move) const {
    return move == 0 ? 0 : ends[move - 1];
  }
  /// A move that never ended runs to the end of the recording.
  [[nodiscard]] std::size_t end_of(std::size_t move) const {
    return move < ends.size() ? ends[move] : run->recording.executions.size();
  }
};

/// Those that turn no more than about twice for each move.
std::vector<MoveLoop> possible_move_loops(const std::vector<TracedRun>& runs);

Moves moves_of(const TracedRun& run, MoveLoop loop, const Rules& rules, std::size_t locations);

/// Whether the rules ignore the command or bounce in this step.
bool meets_an_edge(const Step& step);

}  // namespace dicegrid
