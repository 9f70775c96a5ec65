// The runs of one traced copy.
#pragma once

#include <vector>

#include "judge/run_log.hpp"
#include "observe/moves.hpp"
#include "problems/rules.hpp"

namespace dicegrid {

struct Traces {
  /// The outline must outlive it.
  explicit Traces(const Outline& outline) : reader(outline) {}

  RecordingReader reader;
  /// The counterexample comes first, if it could be traced.
  std::vector<TracedRun> runs;
  bool has_counterexample = false;
  /// A check ended some run, which a copy without checks may follow further.
  bool was_stopped_early = false;

  [[nodiscard]] const TracedRun* counterexample() const {
    return has_counterexample ? runs.data() : nullptr;
  }
};

/// Tiny cases in which every roll, edge and turn is seen several times.
std::vector<Case> cases_to_trace(ProblemId problem);

/// `judged` are runs of the plain copy, the counterexample first. If the traced copy mostly ends
/// otherwise than they did, only the counterexample is kept. Where `model`, if there is one, meets
/// undefined behaviour, two builds may differ, though they agree until then.
Traces trace(const Outline& outline, Runner& traced, const std::vector<const Run*>& judged,
             const RunLog& log, const Rules* model);

}  // namespace dicegrid
