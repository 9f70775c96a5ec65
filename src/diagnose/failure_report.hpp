// From a failed run to all that is said about it.
#pragma once

#include <cstdint>
#include <optional>

#include "diagnose/diagnose.hpp"
#include "judge/run_log.hpp"

namespace dicegrid {

struct FailureReport {
  /// Within the judge's limits, and really failed.
  Run counterexample;
  /// The fewest moves of the counterexample on which the output is wrong.
  std::optional<std::uint64_t> first_wrong_move;
  /// Its mistakes are empty if no known one fits.
  Diagnosis diagnosis;
  bool passed_small_tests = false;
};

/// The log must hold a failure. If one is `chosen`, it is the counterexample, and is not shrunk.

FailureReport explain_failure(RunLog& log, const Run* chosen = nullptr);

}  // namespace dicegrid
