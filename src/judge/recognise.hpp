// Which problem a program is meant to solve.
#pragma once

#include <optional>
#include <string_view>

#include "judge/run_log.hpp"

namespace dicegrid {

/// The one problem that a file's name mentions.
std::optional<ProblemId> problem_in_name(std::string_view file_name);

struct Recognition {
  /// Nothing if it is unclear.
  std::optional<ProblemId> problem;
  /// How the first try ended, which may be why it is unclear.
  Outcome first_outcome;
};

/// By how the program answers tiny cases of each, mistakes and all.
Recognition recognise(Runner& runner);

/// A problem other than the trials' own that the program answers rightly.
std::optional<ProblemId> other_problem_solved(RunLog& log);

}  // namespace dicegrid
