// The stages from a failed test to its cause: check each step, name the mistakes, and mend them.
#pragma once

#include "check/options.hpp"
#include "workspace/workspace.hpp"

namespace dicegrid {

/// Adds the cause to a report that has its verdict, as far as the options reveal it.
void explain(Report& report, const Solution& solution, Workspace& source, RunLog& log,
             const FailureReport& failure, const CheckOptions& options, CheckProgress& progress);

}  // namespace dicegrid
