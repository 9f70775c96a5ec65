// A recording, cut into the turns of one loop.
#pragma once

#include <vector>

#include "trace/traces.hpp"

namespace dicegrid {

struct Turns {
  const TracedRun* run;
  /// The execution at which each turn starts, and then the one at which the loop was left or the
  /// run ended. Empty if the loop never turned.
  std::vector<std::size_t> starts{};
  /// The program's state at each of those.
  std::vector<State> states{};
  /// The run ended badly in the last turn.
  bool is_cut = false;
  /// There were more turns than are recorded in full.
  bool has_more = false;
};

/// The loops, and the functions that may stand in for one, that turn about once for each move.
std::vector<std::size_t> possible_move_loops(const Traces& traces);

std::vector<Turns> turns_of(const Traces& traces, std::size_t loop);

}  // namespace dicegrid
