// Runs of a C or C++ copy that stops at undefined behaviour, or makes it show.
#pragma once

#include <optional>

#include "judge/run_log.hpp"

namespace dicegrid {

/// The first of the log's tests that the checked copy does not pass. A checked build is slow, so a
/// walk that scores is cut off after `most_moves`.
std::optional<Case> failed_when_checked(Runner& checked, const RunLog& log,
                                        std::uint64_t most_moves);

/// Whether it ends otherwise than the plain copy did in this run.
bool differs_when_checked(Runner& checked, const RunLog& log, const Run& run);

}  // namespace dicegrid
