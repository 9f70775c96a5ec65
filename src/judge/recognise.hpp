// Which problem a program is meant to solve.
#pragma once

#include <optional>
#include <string_view>

#include "judge/run_log.hpp"

namespace dicegrid {

/// The one problem whose name, such as its number, is in this text.
std::optional<ProblemId> problem_in_name(std::string_view name);

/// The problem that a title or a name in the path suggests, the innermost first. It is only a hint:
/// a second try at one problem is often saved under the title of the next.
std::optional<ProblemId> problem_in_path(std::string_view path);

std::optional<ProblemId> problem_with_header_size(std::size_t numbers);

/// By how the program answers tiny cases of each, mistakes and all. Nothing if that is unclear.
/// The likeliest is tried first.
std::optional<ProblemId> recognise(Runner& runner, RunSettings settings,
                                   std::optional<ProblemId> likeliest);

/// A problem other than the log's own that the program answers rightly.
std::optional<ProblemId> other_problem_solved(RunLog& log);

}  // namespace dicegrid
