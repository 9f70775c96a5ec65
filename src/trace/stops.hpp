// Where a recording ends, if its run did not end well.
#pragma once

#include "trace/recording.hpp"

namespace dicegrid {

/// The innermost statement that had begun and not ended, or `no_index`.
std::size_t last_begun(const Outline& outline, const Recording& recording);

struct Endless {
  /// `no_index` if nothing was repeated so often.
  std::size_t statement = no_index;
  /// The turns of a loop, or the depth of a call.
  std::size_t count = 0;
};

/// The loop or the call that kept going until the log was full.
Endless endless_in(const Outline& outline, const Recording& recording);

}  // namespace dicegrid
