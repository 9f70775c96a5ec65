// From a failed run to all that is said about it.
#pragma once

#include <cstdint>
#include <dicegrid/step.hpp>
#include <optional>

#include "diagnose/diagnose.hpp"
#include "judge/run_log.hpp"
#include "problems/walk.hpp"

namespace dicegrid {

/// The first step after which the program's state, as the model has it, is not the right one.
struct Divergence {
  std::uint64_t move;
  Scene right;
  Scene program;
  Undefined undefined;
};

struct FailureReport {
  /// Within the judge's limits, and really failed.
  Run counterexample;
  /// The fewest moves of the counterexample on which the output is wrong.
  std::optional<std::uint64_t> first_wrong_move;
  /// Its mistakes are empty if no known one fits.
  Diagnosis diagnosis;
  std::optional<Divergence> divergence;
  bool passed_small_tests = false;
};

std::optional<Divergence> divergence_of(const Rules& model, const Case& input);

/// The log must hold a failure.
FailureReport explain_failure(RunLog& log);

}  // namespace dicegrid
