// Watches a failing program's own variables, to find the first wrong value and the lines behind it.
// docs/inspection.md has the method.
#pragma once

#include <functional>
#include <vector>

#include "observe/timeline.hpp"
#include "judge/run_log.hpp"
#include "problems/mistake.hpp"
#include "source/finding.hpp"
#include "source/outline.hpp"

namespace dicegrid {

/// One mistake, or two that act together.
using Explanation = std::vector<Mistake>;

struct Subject {
  const Outline& outline;
  /// Waits for the traced copy. Null if it does not build.
  std::function<Runner*()> traced;
  const Run& counterexample;
  /// What its behaviour suggests, the likeliest first.
  std::vector<Explanation> explanations{};
  /// The rules that it seems to follow, if any.
  const Rules* model = nullptr;
  /// The deepest line of the user's file in its stack trace, or 0.
  std::size_t crash_line = 0;
  bool copies_objects = false;
};

struct Inspection {
  /// Those that the variables bear out, the likeliest first.
  std::vector<Explanation> explanations;
  Observation observed{};
  /// The likeliest first. A line may come more than once.
  std::vector<LineFinding> lines{};
};

/// It adds some tiny runs to the log, to compare the traced copy with.
Inspection inspect(const Subject& subject, RunLog& log);

}  // namespace dicegrid
