// The stages from a failed test to its cause: trace, observe, locate, mend.
#pragma once

#include "check/options.hpp"
#include "workspace/workspace.hpp"

namespace dicegrid {

/// It goes only as far as the options reveal. `source` is null without one. It adds some tiny runs
/// to the log, to compare the traced copy with.
Cause find_cause(const Solution& solution, Workspace* source, RunLog& log,
                 const FailureReport& failure, const CheckOptions& options,
                 CheckProgress& progress);

}  // namespace dicegrid
