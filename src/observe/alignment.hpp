// Which statements and locations of a mended program are which of the original's.
#pragma once

#include <vector>

#include "trace/recording.hpp"

namespace dicegrid {

struct Alignment {
  Alignment(const RecordingReader& original, const RecordingReader& mended);

  /// For each of the mended program's, the original's, or `no_index`.
  std::vector<std::size_t> statements;
  std::vector<std::size_t> locations;
  /// For each of the original's statements: whether it is still there, and whether as it was.
  std::vector<bool> is_kept;
  std::vector<bool> is_edited;
};

}  // namespace dicegrid
