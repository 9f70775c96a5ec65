#pragma once

#include "check/report.hpp"
#include "system/files.hpp"

namespace dicegrid {

/// Writes the counterexample as NAME.in, NAME.out and NAME.html, under a name that replaces
/// nothing else, and returns their path without the extension. The report must have a run.
/// It writes all three or none, and throws Failure.
Path save_case(const Report& report, const Path& folder, Language language);

}  // namespace dicegrid
