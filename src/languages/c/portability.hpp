// Where the compiler at hand, or the one that a program was written with, is not a judge's.
#pragma once

#include <optional>
#include <string>

#include "languages/language.hpp"

namespace dicegrid {

ReportNote not_portable(const Node& place, const Text& advice);

/// Lets what only Microsoft's compiler takes build, with a note for each such habit.
void allow_visual_studio(Recipe& recipe, const Node& root, Patch& patch);

/// Whether it stands under an #if or #ifdef that is false on a judge.
bool is_left_out_by_a_judge(const Node& node);

/// Makes tmpfile use the folder that the program runs in.
void keep_temporary_files_inside(Recipe& recipe, const Node& root, Patch& patch);

/// A judge's long has 8 bytes. On Windows and in a browser it has 4, so it becomes long long.
void widen_long(const Node& root, Patch& patch);

/// The text with "for(;;)" in place of each use of a macro that stands for a loop's head, which
/// would otherwise parse as a call. Nothing if it has none.
std::optional<std::string> with_plain_loops(const SyntaxTree& tree);

}  // namespace dicegrid
