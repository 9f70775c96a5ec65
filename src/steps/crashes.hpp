// A crash or a hang belongs to the step whose statement it was in. The moves before it still count.
#pragma once

#include "steps/owners.hpp"

namespace dicegrid {

void check_crashes(Evidence& evidence, const Owners& owners);

/// What a run that filled its log kept doing. Nothing unless it was one loop or one call.
std::optional<Finding> endless_finding(const Outline& outline, const Recording& recording);

}  // namespace dicegrid
