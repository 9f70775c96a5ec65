// Where the compiler at hand, or the one that a program was written with, is not a judge's.
#pragma once

#include <optional>
#include <string>

#include "languages/language.hpp"

namespace dicegrid {

ReportNote not_portable(const Node& place, const Text& advice);

/// Lets what only Microsoft's compiler takes build, with a note for each such habit.
void allow_visual_studio(Recipe& recipe, const Node& root, Patch& patch);

/// A judge's long has 8 bytes. On Windows and in a browser it has 4, so it becomes long long.
void widen_long(const Node& root, Patch& patch);

/// The text with "for(;;)" in place of each use of a macro that stands for a loop's head, which
/// would otherwise parse as a call. Nothing if it has none.
std::optional<std::string> with_plain_loops(const SyntaxTree& tree);

}  // namespace dicegrid
