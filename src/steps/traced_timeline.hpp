// Tells a traced run in the learner's own names.
#pragma once

#include "steps/evidence.hpp"

namespace dicegrid {

/// Up to the given move. `fault` may be null.
Timeline timeline_of(const Evidence& evidence, const Path& path, std::uint64_t moves,
                     const Fault* fault);

}  // namespace dicegrid
