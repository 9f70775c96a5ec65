// From a failing input to one that a person can follow on paper.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "diagnose/search.hpp"
#include "judge/run_log.hpp"

namespace dicegrid {

using Fails = std::function<bool(const Run&)>;

/// A few tiny inputs that the explanation says must fail, easiest first. It runs no program.
std::vector<Case> shrink_against_model(const Hypothesis& hypothesis, const RunLog& log);

/// Shrinks by running the program, until no step helps or the trials' budget runs out.
const Run& shrink_on_program(const Run& failing, RunLog& log, const Fails& fails);

struct Shortest {
  const Run* run;
  /// Whether the program was seen to be right with one move fewer.
  bool last_move_is_first_wrong;
};

/// Runs the same case with fewer moves, to find where it first goes wrong.
Shortest fewest_moves(const Run& failing, RunLog& log, const Fails& fails);

}  // namespace dicegrid
