// Gathers the lines of the user's file that a report points at.
#pragma once

#include "workspace/workspace.hpp"

namespace dicegrid {

/// Sets the verdict, the compiler's words and its line.
void describe_compile_error(Builds& builds, Report& report);

/// For a report that has its verdict. It may build and run other copies, and add notes.
void find_lines(Builds& builds, RunLog& log, Report& report);

}  // namespace dicegrid
