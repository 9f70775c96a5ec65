// Judges one solution from start to end.
#pragma once

#include "check/options.hpp"
#include "workspace/workspace.hpp"

namespace dicegrid {

/// If the machine is at fault, the verdict is `not_judged`.
Report check(const Solution& solution, Toolchain& toolchain, const CheckOptions& options,
             CheckProgress& progress);

/// The report of a solution that could not be read, built or run.
Report not_judged(const std::string& solution, const CheckOptions& options, Text cause);

}  // namespace dicegrid
