// Tries each guess at a program's loop and position, and keeps the one under which most is right.
#pragma once

#include <deque>

#include "steps/evidence.hpp"

namespace dicegrid {

struct Followed {
  /// For each loop that was tried. The evidence points into them.
  std::deque<std::vector<Turns>> turns;
  Evidence evidence;
  /// The counterexample's path, which may be too large to be among the evidence's.
  std::optional<Path> first_path{};
};

/// The traces must outlive the result, and hold a run. It has no paths if no position was found.
Followed follow(const Traces& traces);

}  // namespace dicegrid
