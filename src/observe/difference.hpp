// The first thing that a program does otherwise than its mended form, on the counterexample. It is
// wrong by construction, and it is in the learner's own names whatever shape their die has.
#pragma once

#include <optional>

#include "observe/alignment.hpp"
#include "trace/traces.hpp"

namespace dicegrid {

struct Difference {
  /// The original's statement that did it, or after which something was not done.
  std::size_t statement;
  /// As said of that statement, and as said of an edit elsewhere that leads to it.
  Text here;
  Text elsewhere;
};

/// Nothing if the two differ only in what they print, or in what cannot be watched.
std::optional<Difference> first_difference(const Traces& original, const Traces& mended,
                                           const Alignment& alignment);

}  // namespace dicegrid
