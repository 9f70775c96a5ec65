// The one place that decides what a failure is called. It runs no program.
#pragma once

#include "check/report.hpp"

namespace dicegrid {

/// A name that the output suggests stands unless its step was seen to be right. Each other wrong
/// step then gets the name of what was seen there.
Cause cause_of(const FailureReport& failure, Checklist checklist);

/// The checklist of a program whose output shows that it solves another problem.
Checklist checklist_of_a_misreader(const Mistake& mistake, const Case& counterexample,
                                   const Outline& outline);

}  // namespace dicegrid
