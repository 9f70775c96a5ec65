// From what was seen in the counterexample's trace to the statements that may be at fault.
#pragma once

#include <vector>

#include "locate/slice.hpp"
#include "observe/observe.hpp"

namespace dicegrid {

struct Suspects {
  /// Where the run was seen to go wrong, and then the nearest statements behind that.
  std::vector<Finding> findings;
  /// For each statement: its distance in the slice, or `no_index`, and whether it ran at all.
  /// Both are empty without a trace.
  std::vector<std::size_t> distances;
  std::vector<bool> has_run;
};

/// The slice starts from the first wrong value, or else from where the program stopped, or else
/// from what it printed.
Suspects locate(const Traces& traces, const Observation& observed, const Outcome& judged);

}  // namespace dicegrid
