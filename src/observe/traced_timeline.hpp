// Tells a traced run in the learner's own names.
#pragma once

#include "observe/fault.hpp"
#include "steps/timeline.hpp"

namespace dicegrid {

/// `moves` are by the right rules, and `fault` is their first.
Timeline timeline_of(const Roles& roles, const Moves& moves, const std::optional<Fault>& fault,
                     const RecordingReader& reader);

}  // namespace dicegrid
