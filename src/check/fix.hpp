// From a mended text to what the report says of it.
#pragma once

#include "check/report.hpp"
#include "observe/difference.hpp"
#include "workspace/workspace.hpp"

namespace dicegrid {

Fix fix_of(const Solution& solution, const std::string& before, const std::string& after,
           std::size_t tests);

/// One for each place that the fix edits, starting with the one that first matters. `stops` are the
/// places at which the original was seen to stop.
std::vector<Finding> findings_of_a_fix(const Outline& outline, const std::string& mended,
                                       const std::optional<Difference>& difference,
                                       const std::vector<Finding>& stops);

}  // namespace dicegrid
