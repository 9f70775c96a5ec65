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
  /// In the order of their paths. A folder that cannot be read is among them, so that it gets a
  /// row.
  std::vector<std::string> names;
  /// The source files whose paths name no problem, or another than the one that was asked for.
  std::vector<std::string> passed_over;
  std::size_t other_files = 0;
};

/// The source files below a folder whose paths name one of the problems, or this one.
FoundSolutions find_solutions(const Path& folder, std::optional<ProblemId> problem);

}  // namespace dicegrid
