// The stages from a failed test to its cause: trace, observe, locate, mend.
#pragma once

#include "check/options.hpp"
#include "repair/repair.hpp"

namespace dicegrid {

/// Starts what `find_cause` needs of the source alone, while the failure is still being studied:
/// the traced copy's build, and the making of the mutants.
class Preparation {
 public:
  Preparation(Workspace& source, Reveal reveal);
  Preparation(const Preparation&) = delete;
  Preparation& operator=(const Preparation&) = delete;

  /// Nothing if there is to be no search.
  std::optional<Candidates> take_candidates();

 private:
  std::optional<Candidates> candidates_;
  /// Last, so that the work ends before what it makes is destroyed.
  std::function<void()> finish_;
};

/// It goes only as far as the options reveal. `source` is null without one. It adds some tiny runs
/// to the log, to compare the traced copy with.
Cause find_cause(const Solution& solution, Workspace* source, RunLog& log,
                 const FailureReport& failure, const CheckOptions& options, CheckProgress& progress,
                 std::optional<Candidates> candidates);

}  // namespace dicegrid
