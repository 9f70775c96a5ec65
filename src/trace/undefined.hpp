// Finds the line at which a checked C or C++ build shows undefined behaviour.
#pragma once

#include <optional>

#include "judge/run_log.hpp"
#include "source/finding.hpp"
#include "source/outline.hpp"

namespace dicegrid {

/// A check ends the program with a trap, or by aborting. On Windows the recorder then exits with 3.
bool has_failed_a_check(const Outcome& outcome);

/// `traced` is the run of a checked copy. If only large inputs fail, an
/// array's size is to blame, and not the line that indexes it. `warnings` are the compiler's.
std::optional<Finding> locate_undefined(const Outline& outline, const Outcome& traced,
                                        bool only_when_large, const std::vector<Finding>& warnings);

}  // namespace dicegrid
