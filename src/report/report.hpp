// What `check` shows of a report.
#pragma once

#include <string>
#include <vector>

#include "check/check.hpp"
#include "render/layout.hpp"

namespace dicegrid {

std::string text_report(const Report& report, const Style& style);

/// A line for each of several solutions.
std::string summary_table(const std::vector<Report>& reports, const Style& style);

/// One line.
std::string json_report(const Report& report, Language language);

/// Writes the counterexample as NAME.in, NAME.out and NAME.html, under a name that replaces
/// nothing else, and returns their path without the extension. The report must have a failure.
Path save_case(const Report& report, const Path& folder, Language language);

}  // namespace dicegrid
