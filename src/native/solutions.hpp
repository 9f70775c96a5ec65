// Solutions as they are kept on disk.
#pragma once

#include <string>
#include <vector>

#include "check/check.hpp"
#include "system/files.hpp"

namespace dicegrid {

/// A source file or an executable. Throws Failure.
Solution read_solution(const std::string& name);

struct FoundSolutions {
  /// In the order of their paths.
  std::vector<std::string> names;
  std::size_t passed_over = 0;
};

/// The source files below a folder whose paths name one of the problems. Throws Failure if there
/// are none.
FoundSolutions find_solutions(const Path& folder);

}  // namespace dicegrid
