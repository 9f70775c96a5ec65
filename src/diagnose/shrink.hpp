// From a failing input to one that a person can follow on paper.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "diagnose/search.hpp"
#include "judge/run_log.hpp"

namespace dicegrid {

using RunTest = std::function<bool(const Run&)>;

/// A few tiny inputs that the hypothesis says must fail, easiest first. It runs no program.
std::vector<Case> shrink_against_model(const Hypothesis& hypothesis, const RunLog& log);

/// Shrinks greedily by running the program, until no step helps or the log's budget runs out.
const Run& shrink_on_program(const Run& failing, RunLog& log, const RunTest& fails);

struct Shortest {
  const Run* run;
  /// Whether the program was seen to be right with fewer moves.
  bool last_move_is_first_wrong;
};

/// Runs the same case with fewer moves, to find where it first goes wrong. A run may do neither
/// of `fails` and `passes`, by failing in some other way.
Shortest fewest_moves(const Run& failing, RunLog& log, const RunTest& fails, const RunTest& passes);

}  // namespace dicegrid
